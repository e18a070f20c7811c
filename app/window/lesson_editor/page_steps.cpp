#include "window/lesson_editor/page_steps.h"

#include <numeric>

#include "teaching/lessons/beats.h"
#include "teaching/lessons/lessons.h"
#include "workspace/activities/making_lesson.h"

namespace raystep::app {
namespace {

/// Shows the page afterwards, since its picture has changed.
Action reshowing(std::function<void(LessonPage&)> edit) {
  return [edit = std::move(edit)](const Controller& c) {
    changePages(c.workspace, [&edit](LessonEditor& made) {
      made.change([&edit](LessonEditor::State& state) { edit(state.pages[state.current].page); });
    });
  };
}

void setDiagram(LessonPage& page, Diagram diagram) {
  page.show.diagram = diagram;
  page.show.problem = false;
  page.parts.assign(diagram == Diagram::Ladders ? ladderParts : 0, 0);
  std::iota(page.parts.begin(), page.parts.end(), 0);
  page.rays.clear();
  if (diagram != Diagram::Step) page.start = page.stop;
  if (diagram == Diagram::Lamp) page.show.fan = std::max(page.show.fan, fewestFanRays);
  if (diagram == Diagram::Strips && !page.show.run.column) page.show.run.lens.screen.x = 8;
}

void drawDiagramRow(const Frame& f, Stack& stack, const LessonPage& page, const Run& run) {
  const Abilities& can = methodNamed(page.show.run.method).can;
  const bool isFlat = run.onGrid() != nullptr;
  std::vector<Item> items;
  for (const auto& [diagram, key, possible] :
       {std::tuple{Diagram::Step, "diagram.step", true},
        {Diagram::Ladders, "diagram.ladders", isFlat},
        {Diagram::OtherChoice, "diagram.otherChoice", isFlat},
        {Diagram::Strips, "diagram.strips", can.column},
        {Diagram::Lamp, "diagram.lamp", can.fan},
        {Diagram::WrongLine, "mistaken.whichLine", !page.show.mistake.empty()},
        {Diagram::Recap, "presenter.flow", true},
        {Diagram::BlankPage, "presenter.blankPage", true}}) {
    const auto choose = [chosen = diagram](LessonPage& edited) { setDiagram(edited, chosen); };
    if (possible)
      items.push_back(f.command(key, reshowing(choose), {page.show.diagram == diagram}));
  }
  stack.text(f.say("lessonEditor.picture"), styles::small, f.theme().muted, 2);
  stack.row(items);
}

/// Buttons that each put a number into a sorted list of the page's, or take it out.
void drawListRow(const Frame& f, Stack& stack, const char* key, const LessonPage& page,
                 std::vector<int> LessonPage::*list, const std::vector<int>& offered,
                 int shownFrom) {
  const auto itemOf = [&](int number) {
    const auto toggle = [list, number](LessonPage& edited) {
      std::vector<int>& numbers = edited.*list;
      if (std::erase(numbers, number) == 0 && numbers.size() < maxRayCounts)
        numbers.insert(std::upper_bound(numbers.begin(), numbers.end(), number), number);
    };
    return Item{key + std::to_string(number),
                std::to_string(number + shownFrom),
                f.does(reshowing(toggle)),
                {contains(page.*list, number)}};
  };
  stack.text(f.say(key), styles::small, f.theme().muted, 2);
  stack.row(mapped(offered, itemOf));
}

}  // namespace

Action changingPage(std::function<void(LessonPage&)> edit, const std::string& run) {
  return [edit = std::move(edit), run](const Controller& c) {
    LessonEditor& lessonEditor = *c.workspace.lessonEditor();
    lessonEditor.change(
        [&edit](LessonEditor::State& state) { edit(state.pages[state.current].page); },
        run.empty() ? run : run + std::to_string(lessonEditor.state().current));
  };
}

void drawStepsPart(const Frame& f, Stack& stack, const LessonEditor::State& state, const Run& run) {
  const LessonEditor::Page& current = state.pages[state.current];
  const LessonPage& page = current.page;
  drawDiagramRow(f, stack, page, run);
  const Diagram diagram = page.show.diagram;
  std::vector<int> parts(partCountOf(page, run));
  std::iota(parts.begin(), parts.end(), 0);
  if (diagram == Diagram::Strips || diagram == Diagram::Lamp) {
    drawListRow(f, stack, "lessonEditor.rays", page, &LessonPage::rays, {12, 16, 32, 64, 160, 360},
                0);
  } else if (parts.size() > 1) {
    drawListRow(f, stack, "lessonEditor.parts", page, &LessonPage::parts, parts, 1);
  }

  const auto option = [&](const char* key, bool value, void (*set)(LessonPage&, bool)) {
    if (checkRow(f.gui, key, stack.take(), f.say(key), value))
      f.post(changingPage([set, value](LessonPage& edited) { set(edited, value); }));
  };
  const bool follows = state.current > 0 && *state.pages[state.current - 1].scene == *current.scene;
  option(follows ? "lessonEditor.playsThrough" : "lessonEditor.playsFromStart", !page.start,
         [](LessonPage& edited, bool on) {
           edited.start = on ? std::nullopt : std::optional(edited.stop);
         });
  option("view.cellPace", page.byCell, [](LessonPage& edited, bool on) { edited.byCell = on; });
  option("lessonEditor.anyRay", page.anyRay,
         [](LessonPage& edited, bool on) { edited.anyRay = on; });
  option("lessonEditor.textOnly", page.textOnly,
         [](LessonPage& edited, bool on) { edited.textOnly = on; });
}
}  // namespace raystep::app
