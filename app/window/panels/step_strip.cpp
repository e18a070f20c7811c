#include "methods/mistakes/mistakes.h"
#include "window/actions.h"
#include "window/panels/panels.h"

namespace raystep::app {
namespace {

constexpr double discRadius = 16;

/// A step that the ray never gets to looks like any other until the ray is seen to have ended.
std::optional<std::size_t> targetOfTap(const Frame& f, std::optional<std::size_t> found) {
  return found || f.moment().isEnd() ? found : f.run().last();
}

}  // namespace

void drawStepStrip(const Frame& f, const Rect& rect) {
  Figure& figure = f.gui.figure;
  const Theme& theme = f.theme();
  const Outline& outline = f.run().outline();
  const double pitch = rect.width() / static_cast<double>(outline.steps.size());
  const double radius = std::min({discRadius, pitch / 2 - 1, rect.height() * 0.4});
  const auto centreOf = [&](int step) {
    return Vec2{rect.left + pitch * (static_cast<double>(outline.indexOf(step).value_or(0)) + 0.5),
                rect.top + radius - 1};
  };
  const Moment& moment = f.moment();
  const int now = moment.scope == Moment::Scope::Problem ? -1 : f.run().placeOf(moment.index).step;
  figure.line({centreOf(outline.steps.front().number), centreOf(outline.steps.back().number)},
              {theme.border, 3});

  for (const Outline::Loop loop : outline.loops) {
    const bool looping = now == loop.last && !moment.concealed && !moment.isEnd() &&
                         f.run().placeOf(moment.index + 1).step == loop.first;
    const Stroke stroke{looping ? theme.accent : theme.muted, looping ? 3 : 1.5};
    const double low = rect.bottom + 1;
    const Vec2 from = centreOf(loop.last);
    const Vec2 to = centreOf(loop.first);
    figure.polyline({from, {from.x, low}, {to.x, low}, to}, stroke);
    figure.arrowhead(to + Vec2{0, radius + 1}, {0, -1}, 7, stroke.color);
  }

  const Mistake* mistake = moment.concealed ? nullptr : findMistake(f.shown.view.mistake);
  for (const Outline::Step& step : outline.steps) {
    const Vec2 centre = centreOf(step.number);
    const Rect reach = Rect::around(centre, {pitch, sizes::button});
    const Response response = f.gui.interact("step" + std::to_string(step.number), reach);
    const std::optional<std::size_t> found = f.editor().findStep(step.number);
    const bool current = found && moment.covers(*found);
    const std::optional<std::size_t> index = targetOfTap(f, found);
    if (response.clicked && index) {
      f.post(goingTo(*index));
      f.post([](const Controller& c) { c.window.wentForward = true; });
    }
    const Color fill = response.hovered && index ? theme.wash : theme.panel;
    figure.disc(centre, radius, current ? theme.primary : fill,
                {step.number <= now ? theme.primary : theme.border, 2});
    const Color ink = index ? theme.text : theme.disabled;
    figure.text(centre, std::to_string(step.number), styles::small.bold(),
                current ? theme.onPrimary : ink, Align::Centre);
    if (mistake != nullptr && mistake->isIn(step))
      figure.disc(centre, radius + 1, {}, {theme.bad, 4});
    drawFocus(f.gui, response, reach);
  }
}

}  // namespace raystep::app
