#include "window/panels/coach.h"

namespace raystep::app {
namespace {

std::optional<CoachPanel> dueCoach(const Frame& f, double width) {
  if (const auto* predicting = f.workspace.doing<Predicting>())
    return quizPanel(f, predicting->quiz);
  if (const auto* checking = f.workspace.doing<CheckingLog>())
    return reportPanel(f, checking->diagnosis, width);
  if (const auto* lesson = f.workspace.doing<InLesson>();
      lesson != nullptr && f.window.presenting && lesson->page().question)
    return pageQuestionPanel(f, *lesson, width);
  if (f.window.presenting) return std::nullopt;  // There the card speaks for the others.
  if (const auto* lesson = f.workspace.doing<InLesson>()) return lessonPanel(f, *lesson, width);
  if (const auto* shown = f.workspace.doing<ShowingMistake>())
    return mistakePanel(f, *shown->mistake);
  if (f.workspace.doing<Comparing>() != nullptr) return comparingPanel(f);
  return std::nullopt;
}

}  // namespace

void drawCoach(const Frame& f, Rect& column) {
  std::optional<CoachPanel> coach = dueCoach(f, column.width() - 2 * sizes::padding);
  f.memory.coachShapes = {};
  if (!coach) return;
  Gui& gui = f.gui;
  constexpr double barHeight = sizes::button + sizes::gap;
  if (f.stepped) gui.memory.scrolls["coach"].offset = 0;
  Rect panel =
      column.cutTop(std::min(barHeight + coach->textHeight + 7, column.height() * 0.5), sizes::gap);
  gui.figure.box(panel, sizes::radius, f.theme().panel, {f.theme().accent, 2});

  Rect bar = panel.cutTop(barHeight);
  bar = {bar.left + sizes::padding, bar.top + sizes::gap, bar.right - sizes::gap, bar.bottom};
  panel.cutBottom(2);
  const std::size_t firstShape = gui.figure.shapes().size();
  scrollStack(gui, "coach", panel, {sizes::padding, 2}, coach->fill);
  f.memory.coachShapes = {firstShape, gui.figure.shapes().size()};

  coach->buttons.push_back(
      {"closeCoach", "✗", f.does([](const Controller& c) { c.workspace.endActivity(); })});
  double width = 0;
  for (const Item& item : coach->buttons)
    width += std::max(sizes::button, textWidth(item.label, item.look.style) + 22) + 5;
  const Rect buttons = bar.cutRight(std::min(width - 5, bar.width()), sizes::gap);
  gui.figure.text({bar.left, bar.centre().y},
                  fitText(coach->title, styles::body.bold(), bar.width()), styles::body.bold(),
                  coach->titleColor);
  flow(gui, coach->buttons, buttons.min(), buttons.width());
}

}  // namespace raystep::app
