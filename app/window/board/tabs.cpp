#include <sstream>

#include "base/language/numbers.h"
#include "export/trace_data.h"
#include "teaching/starter/program.h"
#include "window/actions.h"
#include "window/board/board_panel.h"
#include "window/dialogs/dialogs.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/editor/edits.h"

namespace raystep::app {
namespace {

void copyTable(const Controller& c) {
  // A Turkish spreadsheet would read 1.25 as a date.
  const bool turkish = c.workspace.language() == Language::Turkish;
  std::ostringstream text;
  writeTraceTable(text, c.editor().run(),
                  turkish ? TableStyle{'\t', ',', tidyNumber, c.words().say("table.iteration")}
                          : TableStyle{'\t', '.', tidyNumber});
  copying(text.str())(c);
}

void copyProgram(const Controller& c) {
  const Editor& editor = c.editor();
  copying(programOf(editor.world(), editor.options(), codeLanguageOf(editor.view(), editor.run()),
                    c.workspace.language()))(c);
}

std::vector<Item> codeItems(const Frame& f) {
  std::vector<Item> items;
  for (const bool python : {false, true}) {
    if (!hasPythonListing(f.run().outline())) break;
    items.push_back({python ? "code:Python" : "code:C",
                     python ? "Python" : "C",
                     f.does(changingView([python](ViewState& view) { view.python = python; })),
                     {f.shown.view.python == python}});
  }
  if (!f.window.presenting) items.push_back(atRight(f.command("tab.copy", copyProgram)));
  return items;
}

std::vector<Item> walkingItems(const Frame& f) {
  // They stretch to fill their row, and are narrow enough to share one on a small phone.
  constexpr double leastWidth = 30;
  const auto key = [&f](const char* id, const char* label, Action action) {
    return Item{id, label, f.does(std::move(action)), {.style = styles::body}, 0, leastWidth, 1};
  };
  return {key("turnLeft", "↺", [](const Controller& c) { turnRay(c, -1); }),
          key("walkAhead", "↑", [](const Controller& c) { walkCamera(c, 1, 0); }),
          key("walkBack", "↓", [](const Controller& c) { walkCamera(c, -1, 0); }),
          key("turnRight", "↻", [](const Controller& c) { turnRay(c, 1); }),
          key("largeView", "⇄",
              changingView([](ViewState& view) { view.largeView = !view.largeView; })),
          key("camera", "…", showing(cameraDialog()))};
}

std::vector<Item> tableItems(const Frame& f) {
  const auto drawNote = [&f](const Rect& rect) {
    if (f.run().summary().iterations == 0) return;
    const Placeholders step{{"step", f.run().placeOf(f.run().rowIndex(1)).step}};
    const std::string note = f.say(f.run().outline().tableNote, step);
    const double height = wrappedHeight(note, styles::small, rect.width());
    if (height <= rect.height() + 4)
      f.gui.figure.paragraph({rect.left, rect.centre().y - height / 2}, rect.width(), note,
                             styles::small, f.theme().muted);
  };
  return {{.id = "tableNote", .width = 60, .stretch = 1, .draw = drawNote},
          f.command("tab.copy", copyTable)};
}

Item stripSlider(const Frame& f) {
  static constexpr std::array counts{8, 12, 16, 24, 32, 48, 64, 96, 160, 320, 640};
  const auto draw = [&f](Rect rect) {
    Lens lens = f.editor().options().lens;
    const int now = lens.screen.x;
    f.gui.figure.textIn(rect.cutRight(44), std::to_string(now), styles::small.bold(),
                        f.theme().text);
    const auto last = static_cast<int>(counts.size()) - 1;
    const auto place = std::lower_bound(counts.begin(), counts.end(), now) - counts.begin();
    const auto moved =
        slider(f.gui, "rayCount", rect, std::min(last, static_cast<int>(place)), last);
    f.gui.describeSlider(counts.front(), now, counts.back());
    if (!moved) return;
    lens.screen.x = counts.at(*moved);
    f.post([lens](const Controller& c) { setLens(c.editor(), lens); });
  };
  return {.id = "rayCount", .width = 120, .stretch = 1, .draw = draw};
}

}  // namespace

bool showsTabBar(const Frame& f, const Rect& panel) {
  if (f.window.presenting || f.isLocked() || panel.height() < 400 || panel.width() < 340)
    return false;
  if (f.shown.narration.isPuzzle()) return false;
  // A lesson looks the same at home as in the room.
  if (const auto* lesson = f.workspace.doing<InLesson>(); lesson != nullptr && !lesson->onDetour())
    return f.editor().view().tab != lesson->page().show.tab;
  return !f.shown.isProblem() || f.shown.view.tab != Tab::Known;
}

std::vector<Item> tabItems(const Frame& f) {
  std::vector<Item> items;
  for (const auto& [tab, key] : {std::pair{Tab::Variables, "tab.values"},
                                 {Tab::Code, "tab.code"},
                                 {Tab::Table, "tab.table"},
                                 {Tab::FirstPerson, "tab.firstPerson"},
                                 {Tab::Scene, "tab.scene"}}) {
    if (offersTab(f.shown.view, tab))
      items.push_back(f.command(key, toggling(tab), {f.shown.view.tab == tab}));
  }
  return items;
}

std::vector<Item> footItems(const Frame& f) {
  const ViewState& view = f.shown.view;
  if (view.diagram == Diagram::Strips) return {stripSlider(f)};
  if (view.tab == Tab::Code) return codeItems(f);
  if (view.tab == Tab::Table && !f.window.presenting) return tableItems(f);
  // A lesson's page about one column has no use for walking.
  const bool mayWalk = f.workspace.doing<InLesson>() == nullptr || !view.run.column;
  return view.tab == Tab::FirstPerson && mayWalk ? walkingItems(f) : std::vector<Item>();
}
}  // namespace raystep::app
