#include "base/language/numbers.h"
#include "formats/load.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/file_dialog.h"
#include "window/panels.h"
#include "workspace/editor/edits.h"

namespace raystep::app {

void menuEntry(Context& c, Stack& stack, const std::string& key, const std::string& shortcut,
               const std::function<void()>& act) {
  if (!listRow(c.gui, key, stack.take(), c.say(key), shortcut)) return;
  c.show({});
  c.attempt(act);
}

Popup fileMenu(const Rect& anchor) {
  return [anchor](Context& c) {
    return dropDown(c.gui, "fileMenu", anchor, 380, [&c](Stack& stack) {
      menuEntry(c, stack, "file.new", "", [&c] { c.workspace.open(loadDefaultScene(), {}); });
      menuEntry(c, stack, "file.open", "Ctrl+O", [&c] { openScene(c); });
      Browser* const browser = c.host.browser();
      if (browser == nullptr) {
        menuEntry(c, stack, "file.recent", "", [&c] { c.show(openDialog(c, Shelf::Recent)); });
      }
      menuEntry(c, stack, "file.unsavedWork", "", [&c] { c.show(openDialog(c, Shelf::Unsaved)); });
      menuEntry(c, stack, "file.paste", "Ctrl+V", [&c] { c.host.requestPaste(); });
      separator(stack);
      menuEntry(c, stack, "file.save", "Ctrl+S", [&c] { saveOpenScene(c); });
      if (browser == nullptr) {
        menuEntry(c, stack, "file.saveAs", "", [&c] { saveSceneAs(c); });
      } else {
        menuEntry(c, stack, "file.copyLink", "", [&c, browser] {
          browser->copyLink();
          c.toast({"toast.copied"});
        });
      }
      menuEntry(c, stack, "file.export", "", [&c] { c.show(exportDialog()); });
      separator(stack);
      menuEntry(c, stack, "scene.clearWalls", "", [&c] { clearWalls(c.editor()); });
      menuEntry(c, stack, "scene.reset", "", [&c] { c.workspace.resetScene(); });
    });
  };
}

Popup viewMenu(const Rect& anchor) {
  return [anchor](Context& c) {
    return dropDown(c.gui, "viewMenu", anchor, 400, [&c](Stack& stack) {
      Settings& settings = c.settings();
      Rect row = stack.take(sizes::button, 4);
      const Rect larger = row.cutRight(48, sizes::gap);
      const Rect smaller = row.cutRight(48);
      c.gui.figure.text({row.left + 12, row.centre().y},
                        c.say("view.textSize", {{"percent", showNumber(settings.textSize * 100)}}),
                        styles::small, c.theme().text);
      if (button(c.gui, "textSmaller", smaller, "A−",
                 {.enabled = settings.textSize > textSizes.front()})) {
        settings.stepTextSize(-1);
      }
      if (button(c.gui, "textLarger", larger, "A+",
                 {.enabled = settings.textSize < textSizes.back()})) {
        settings.stepTextSize(1);
      }
      const auto check = [&](const char* key, bool& value) {
        checkRow(c.gui, key, stack.take(), c.say(key), value);
      };
      check("view.dark", settings.dark);
      check("view.bothLanguages", settings.bothLanguages);
      check("view.animation", settings.animation);
      separator(stack);
      menuEntry(c, stack, "view.fit", "F", [&c] { c.ui.grid.viewport.fit(); });
      menuEntry(c, stack, "view.present", "F5", [&c] { setPresenting(c, true); });
    });
  };
}

}  // namespace raystep::app
