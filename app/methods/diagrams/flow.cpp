#include "methods/diagrams/flow.h"

namespace raystep::app {

void drawFlow(Figure& figure, const Rect& rect, const Outline& outline, int currentStep,
              const Catalogue& words) {
  constexpr double loopRoom = 34;
  const Theme& theme = figure.theme();
  const double pitch = rect.height() / static_cast<double>(outline.steps.size());
  const double radius = std::min(19.0, pitch / 2 - 3);
  const auto centreOf = [&](int step) {
    return Vec2{rect.left + loopRoom + radius,
                rect.top + pitch * (static_cast<double>(outline.indexOf(step).value_or(0)) + 0.5)};
  };
  const double left = rect.left + loopRoom + 2 * radius + 14;
  const double width = rect.right - left - 8;

  TextStyle style = styles::large;
  const auto overflows = [&](const Outline::Step& step) {
    return wrappedHeight(words.say("flow." + step.key), style, width) > pitch;
  };
  while (style.size > styles::small.size && anyWhere(outline.steps, overflows)) style.size -= 2;

  figure.line({centreOf(outline.steps.front().number), centreOf(outline.steps.back().number)},
              {theme.muted, 2.5});
  for (const Outline::Loop loop : outline.loops) {
    const Vec2 from = centreOf(loop.last);
    const Vec2 to = centreOf(loop.first) - Vec2{radius + 1, 0};
    figure.polyline({from, {rect.left + 4, from.y}, {rect.left + 4, to.y}, to - Vec2{8, 0}},
                    {theme.accent, 3});
    figure.arrowhead(to, {1, 0}, 14, theme.accent);
  }
  for (const Outline::Step& step : outline.steps) {
    const Vec2 centre = centreOf(step.number);
    const bool current = step.number == currentStep;
    figure.disc(centre, radius, current ? theme.primary : theme.panel, {theme.primary, 2});
    figure.text(centre, std::to_string(step.number), styles::body.bold(),
                current ? theme.onPrimary : theme.text, Align::Centre);
    const std::string text = words.say("flow." + step.key);
    figure.paragraph({left, centre.y - wrappedHeight(text, style, width) / 2}, width, text, style,
                     theme.text);
  }
}

}  // namespace raystep::app
