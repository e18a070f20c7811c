#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/panels/panels.h"

namespace raystep::app {
namespace {

constexpr double groupGap = 16;

Item menuButton(const Frame& f, const std::string& key, Popup (*menu)(const Rect&)) {
  Item item = f.command(key, {});
  item.draw = [&f, key, menu](const Rect& rect) {
    if (button(f.gui, key, rect, f.say(key))) f.post(showing(menu(rect)));
  };
  return item;
}

}  // namespace

std::vector<Item> undoItems(const Frame& f) {
  const auto undo = [](const Controller& c) { c.editor().undo(); };
  const auto redo = [](const Controller& c) { c.editor().redo(); };
  return {{"undo", "↶", f.does(undo), {false, f.editor().canUndo(), styles::title}, groupGap, 44},
          {"redo", "↷", f.does(redo), {false, f.editor().canRedo(), styles::title}, 0, 44}};
}

std::vector<Item> toolbarItems(const Frame& f) {
  const auto tool = [&f](const char* key, Tool which) {
    return f.command(key, choosing(which), {f.window.tool == which});
  };
  std::vector<Item> items = undoItems(f);
  items.insert(items.begin(), {spaced(tool("tool.move", Tool::Move), groupGap),
                               tool("tool.paint", Tool::Paint), tool("tool.erase", Tool::Erase)});

  const auto language = [&f](const char* label, Language which) {
    const auto choose = [which](const Controller& c) { c.workspace.setLanguage(which); };
    return Item{label, label, f.does(choose), {f.workspace.language() == which}, 0, 44};
  };
  const auto predict = [](const Controller& c) { togglePredicting(c.workspace); };
  const auto present = [](const Controller& c) { setPresenting(c, true); };
  const bool snapping = f.settings().snapping;
  const Item snap{"bar.snap", (snapping ? "✓ " : "✗ ") + f.say("bar.snap"),
                  f.does([snapping](const Controller& c) { c.settings().snapping = !snapping; })};
  items.insert(items.begin(),
               {menuButton(f, "bar.file", fileMenu), menuButton(f, "bar.lessons", lessonsMenu),
                menuButton(f, "bar.view", viewMenu)});
  items.insert(items.end(),
               {spaced(snap, groupGap),
                spaced(f.command("bar.predict", predict, {f.workspace.rules().predicts}), -1),
                f.command("bar.present", present),
                spaced(language("TR", Language::Turkish), groupGap),
                language("EN", Language::English),
                {"help", "?", f.does(showing(helpDialog())), {}, 4}});
  return items;
}

}  // namespace raystep::app
