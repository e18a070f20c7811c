#include "window/actions.h"
#include "window/panels.h"

namespace raystep::app {
namespace {

constexpr double groupGap = 16;

Item menuButton(Context& c, const std::string& key, Popup (*menu)(const Rect&)) {
  Item item = command(c.gui, key, {});
  item.draw = [&c, key, menu](const Rect& rect) {
    if (button(c.gui, key, rect, c.say(key))) c.show(menu(rect));
  };
  return item;
}

Item spaced(Item item, double gapBefore) {
  item.gapBefore = gapBefore;
  return item;
}

std::vector<Item> editingItems(Context& c) {
  const auto tool = [&c](const char* key, Tool which) {
    return command(c.gui, key, [&c, which] { c.ui.tool = which; }, {c.ui.tool == which});
  };
  const TextStyle icon{Face::SansBold, 24};
  return {
      spaced(tool("tool.move", Tool::Move), groupGap),
      tool("tool.paint", Tool::Paint),
      tool("tool.erase", Tool::Erase),
      {"undo", "↶", [&c] { c.editor().undo(); }, {false, c.editor().canUndo(), icon}, groupGap, 44},
      {"redo", "↷", [&c] { c.editor().redo(); }, {false, c.editor().canRedo(), icon}, 0, 44}};
}

}  // namespace

std::vector<Item> toolbarItems(Context& c) {
  std::vector<Item> items = editingItems(c);
  const Item predict =
      command(c.gui, "bar.predict", [&c] { togglePredicting(c); }, {c.ui.study.quiz.has_value()});
  if (c.ui.presenting) {
    items.push_back(
        spaced(command(c.gui, "bar.leavePresenting", [&c] { setPresenting(c, false); }), -1));
    return items;
  }
  const auto language = [&c](const char* label, Language which) {
    return Item{label,
                label,
                [&c, which] { c.workspace.setLanguage(which); },
                {c.workspace.language() == which},
                0,
                44};
  };
  bool& snapping = c.settings().snapping;
  const Item snap{"bar.snap", (snapping ? "✓ " : "✗ ") + c.say("bar.snap"),
                  [&snapping] { snapping = !snapping; }};
  items.insert(items.begin(),
               {menuButton(c, "bar.file", fileMenu), menuButton(c, "bar.lessons", lessonsMenu),
                menuButton(c, "bar.view", viewMenu)});
  items.insert(items.end(), {spaced(snap, groupGap),
                             spaced(predict, -1),
                             command(c.gui, "bar.present", [&c] { setPresenting(c, true); }),
                             spaced(language("TR", Language::Turkish), groupGap),
                             language("EN", Language::English),
                             {"help", "?", [&c] { c.show(helpDialog()); }, {}, 4}});
  return items;
}

}  // namespace raystep::app
