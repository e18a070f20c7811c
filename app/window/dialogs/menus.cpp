#include "base/language/numbers.h"
#include "formats/load.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/board/board_panel.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/file_dialog.h"
#include "window/file_actions.h"
#include "workspace/editor/world_edits.h"
#include "workspace/opening.h"
#include "workspace/sharing.h"

namespace raystep::app {
namespace {

void copyLink(const Controller& c) {
  c.host.browser()->copyLink();
  c.window.onceCopied = {c.editor().options().appearance.hasPictures()
                             ? "toast.copiedWithoutPictures"
                             : "toast.linkCopied",
                         {{"contents", c.words().say(sharedContents(c.workspace))}}};
}

Action browsing(Shelf shelf) {
  return [shelf](const Controller& c) { c.show(openDialog(c.workspace, shelf)); };
}

/// Where a menu hangs. Once the text size changes it keeps the pressed button under the pointer.
struct MenuAnchor {
  Rect anchor;
  std::optional<Vec2> pressedPixel{};
  Vec2 pressedFromAnchor{};

  Rect place(double scale) const {
    return pressedPixel ? Rect::at(*pressedPixel * (1 / scale) - pressedFromAnchor, {}) : anchor;
  }
};

void drawTextSizeRow(const Frame& f, Stack& stack, MenuAnchor& anchor) {
  const double size = f.settings().textSize;
  Rect row = stack.take(sizes::button, 4);
  const auto stepper = [&](const char* id, const char* label, int direction, bool enabled) {
    const Rect rect = row.cutLeft(48, sizes::gap);
    if (!button(f.gui, id, rect, label, {.enabled = enabled})) return;
    anchor.pressedFromAnchor = rect.centre() - (stack.corner - Vec2{sizes::gap, sizes::gap + 4});
    anchor.pressedPixel = rect.centre() * f.gui.scale;
    f.post([direction](const Controller& c) { c.settings().stepTextSize(direction); });
  };
  stepper("textSmaller", "A−", -1, size > textSizes.front());
  stepper("textLarger", "A+", 1, size < textSizes.back());
  f.gui.figure.text({row.left + 6, row.centre().y},
                    f.say("view.textSize", {{"percent", showNumber(size * 100)}}), styles::small,
                    f.theme().text);
}

void drawSwitch(const Frame& f, Stack& stack, const char* key, bool Settings::*setting) {
  bool value = f.settings().*setting;
  if (!checkRow(f.gui, key, stack.take(), f.say(key), value)) return;
  f.post([setting, value](const Controller& c) {
    c.settings().*setting = value;
    c.settings().darkChosen = c.settings().darkChosen || setting == &Settings::dark;
    c.settings().animationChosen = c.settings().animationChosen || setting == &Settings::animation;
  });
}

}  // namespace

void menuEntry(const Frame& f, Stack& stack, const std::string& key, const std::string& shortcut,
               const Action& action) {
  if (listRow(f.gui, key, stack.take(), f.say(key), shortcut)) f.closeAndPost(action);
}

void menuRow(const Frame& f, Stack& stack, std::vector<Item> items, bool closes) {
  for (Item& item : items) {
    item.stretch = 1;
    item.gapBefore = 0;
    if (closes)
      item.act = [&f, act = item.act] {
        f.post(showing({}));
        act();
      };
  }
  if (!items.empty()) stack.row(items);
}

Popup fileMenu(const Rect& anchor) {
  return [anchor](const Frame& f) {
    return dropDown(f.gui, "fileMenu", anchor, 380, [&f](Stack& stack) {
      menuEntry(f, stack, "file.new", "", [](const Controller& c) {
        open(c.workspace, loadDefaultScene());
        c.editor().showProblem();
      });
      menuEntry(f, stack, "file.open", "Ctrl+O", openScene);
      if (!f.inBrowser) menuEntry(f, stack, "file.recent", "", browsing(Shelf::Recent));
      menuEntry(f, stack, "file.unsavedWork", "", browsing(Shelf::Unsaved));
      menuEntry(f, stack, "file.paste", "Ctrl+V",
                [](const Controller& c) { c.host.requestPaste(); });
      separator(stack);
      menuEntry(f, stack, "file.save", "Ctrl+S", saveOpenScene);
      if (!f.inBrowser) menuEntry(f, stack, "file.saveAs", "", saveSceneAs);
      if (f.inBrowser) menuEntry(f, stack, "file.copyLink", "", copyLink);
      menuEntry(f, stack, "file.share", "", [](const Controller& c) { c.show(linkDialog(c)); });
      menuEntry(f, stack, "file.export", "", showing(exportDialog()));
      separator(stack);
      if (f.editor().document().mapImport)
        menuEntry(f, stack, "import.again", "", showing(importDialog()));
      menuEntry(f, stack, "scene.clearWalls", "",
                [](const Controller& c) { editsOf(c.editor()).clearWalls(c.editor()); });
      menuEntry(f, stack, "scene.reset", "",
                [](const Controller& c) { editsOf(c.editor()).reset(c.editor()); });
    });
  };
}

Popup viewMenu(const Rect& anchor) {
  return [held = MenuAnchor{anchor}](const Frame& f) mutable {
    return dropDown(f.gui, "viewMenu", held.place(f.gui.scale), 400, [&](Stack& stack) {
      drawTextSizeRow(f, stack, held);
      drawSwitch(f, stack, "bar.snap", &Settings::snapping);
      drawSwitch(f, stack, "view.cellPace", &Settings::cellPace);
      drawSwitch(f, stack, "view.dark", &Settings::dark);
      drawSwitch(f, stack, "view.bothLanguages", &Settings::bothLanguages);
      drawSwitch(f, stack, "view.animation", &Settings::animation);
      separator(stack);
      if (!f.isLocked()) menuRow(f, stack, tabItems(f));
      menuEntry(f, stack, f.memory.picture.viewport.showsWhole() ? "view.follow" : "view.fit", "F",
                toggleWholeGrid);
      if (!f.shown.view.markup.ink.empty()) menuEntry(f, stack, "view.clearInk", "", clearInk);
      menuEntry(f, stack, "view.present", "F5",
                [](const Controller& c) { setPresenting(c, true); });
      menuEntry(f, stack, "help.title", "F1", showing(helpDialog()));
    });
  };
}

Popup closingDialog() {
  return [](const Frame& f) {
    return dialog(
        f.gui, "closing", f.say("closing.title"), 620,
        [&f](Stack& stack) { stack.text(f.say("closing.text")); },
        {f.command("closing.stay", showing({}), {true}),
         f.command("closing.anyway", [](const Controller& c) { c.window.closeAnyway = true; })});
  };
}

}  // namespace raystep::app
