#include "window/panels/coach.h"

namespace raystep::app {
namespace {

/// Three lines of text, so that the grid does not jump from one page or question to the next.
constexpr double usualCoachText = 84;

std::optional<CoachPanel> dueCoach(const Frame& f) {
  if (const auto* lesson = f.workspace.doing<InLesson>()) return lessonPanel(f, *lesson);
  if (const auto* predicting = f.workspace.doing<Predicting>())
    return quizPanel(f, predicting->quiz);
  if (const auto* checking = f.workspace.doing<CheckingLog>())
    return reportPanel(f, checking->diagnosis);
  return std::nullopt;
}

}  // namespace

void drawCoach(const Frame& f, Rect& column) {
  std::optional<CoachPanel> coach = dueCoach(f);
  if (!coach) return;
  Gui& gui = f.gui;
  constexpr double barHeight = sizes::button + sizes::gap;
  GuiMemory::Scroll& scroll = gui.memory.scrolls["coach"];
  if (f.stepped) scroll.offset = 0;
  const double known = scroll.contentHeight;
  Rect panel = column.cutTop(
      std::min(barHeight + std::max(known, usualCoachText) + 2, column.height() * 0.5), sizes::gap);
  gui.figure.box(panel, sizes::radius, f.theme().panel, {f.theme().accent, 2});

  Rect bar = panel.cutTop(barHeight);
  bar = {bar.left + sizes::padding, bar.top + sizes::gap, bar.right - sizes::gap, bar.bottom};
  panel.cutBottom(2);
  scrollStack(gui, "coach", panel, {sizes::padding, 2}, coach->fill);
  if (scroll.contentHeight != known) gui.redraw();

  const auto close = f.does([](const Controller& c) { c.workspace.endActivity(); });
  coach->buttons.push_back({"closeCoach", "✗", close});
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
