#include "methods/picture/ruler.h"

#include "base/language/numbers.h"
#include "methods/picture/layers.h"

namespace raystep::app {
namespace {

constexpr double leftInset = 58;
constexpr double rightInset = 34;
constexpr double lineFromTop = 60;
constexpr double labelOffset = 23;
constexpr double pixelsPerCrossing = 34;

double trackWidth(const Rect& panel) {
  return std::max(1.0, panel.width() - leftInset - rightInset);
}

/// Writes the numbers above and below the ruler, skipping one that would touch an earlier one.
class RulerNumbers {
 public:
  RulerNumbers(Figure& figure, const RulerScale& scale, int decimals)
      : figure_(figure), scale_(scale), decimals_(decimals) {}

  void write(double distance, Axis axis, bool bold, std::optional<Variable> variable) {
    const std::string text = showNumber(distance, decimals_) + (distance > scale_.to ? " →" : "");
    const TextStyle style = styles::code.bold(bold);
    const Vec2 at = scale_.pointAt(std::min(distance, scale_.to)) +
                    Vec2{0, axis == Axis::X ? -labelOffset : labelOffset};
    const Rect room{scale_.panel.left + 36, scale_.panel.top, scale_.panel.right - 6,
                    scale_.panel.bottom};
    const Rect rect = Rect::around(at, {textWidth(text, style) + 9, 16}).keptInside(room);
    const auto touches = [&rect](const Rect& other) { return rect.overlaps(other); };
    if (std::any_of(taken_.begin(), taken_.end(), touches)) return;
    taken_.push_back(rect);
    figure_.text(rect.centre(), text, style, figure_.theme().of(axis), Align::Centre, variable);
  }

 private:
  Figure& figure_;
  const RulerScale& scale_;
  int decimals_;
  std::vector<Rect> taken_;
};

void drawCrossings(Figure& figure, const Moment& moment, const RulerScale& scale) {
  const State& state = moment.state;
  if (state.stepNumber < 3) return;
  RulerNumbers numbers(figure, scale, moment.decimals());
  if (state.iteration > 0) {
    numbers.write(state.rayTravelDistance, state.side, true, Variable::RayTravelDistance);
  }
  // X sits a little above the line and Y below, so that both show at a corner.
  const auto mark = [&](double distance, Axis axis, bool reached) {
    if (distance < scale.from || distance > scale.to) return;
    figure.marker(scale.pointAt(distance) + Vec2{0, axis == Axis::X ? -4.0 : 4.0}, axis, 6.5,
                  reached);
  };
  for (const Axis axis : bothAxes) {
    numbers.write(state.sideDist[axis], axis, false, onAxis(Variable::SideDistX, axis));
    mark(state.sideDist[axis], axis, false);
  }
  const int first = firstIterationReaching(moment.trace, scale.from, state.iteration);
  for (int iteration = state.iteration; iteration >= first; --iteration) {
    const State crossing = moment.trace.afterAdvance(iteration);
    mark(crossing.rayTravelDistance, crossing.side, true);
    if (iteration < state.iteration)
      numbers.write(crossing.rayTravelDistance, crossing.side, false, {});
  }
}

}  // namespace

RulerScale RulerScale::of(const Moment& moment, const Rect& panel) {
  const Vec2 deltaDist = moment.trace.result().deltaDist;
  const double spacing = std::min(deltaDist.x, deltaDist.y);
  const double longest = spacing * std::max(4.0, trackWidth(panel) / pixelsPerCrossing);
  const double travelled = moment.state.rayTravelDistance;
  // Room past the range lets its handle be dragged outwards.
  const double whole = std::max({moment.inputs.maxRayLength, travelled, spacing}) * 1.12;
  if (whole <= longest) return {panel, 0, whole};

  // Turns a page at a time, so that the marks stay put from one click to the next.
  const double span = longest * 0.7;
  const double from = std::max(0.0, (std::floor(travelled / (0.6 * span) - 0.3)) * 0.6 * span);
  return {panel, from, from + span};
}

Vec2 RulerScale::pointAt(double distance) const {
  return {panel.left + leftInset + (distance - from) / (to - from) * trackWidth(panel),
          panel.top + lineFromTop};
}

double RulerScale::distanceAt(double x) const {
  return from + (x - panel.left - leftInset) / trackWidth(panel) * (to - from);
}

void drawRuler(Figure& figure, const Moment& moment, const Catalogue& words,
               const RulerScale& scale) {
  const Theme& theme = figure.theme();
  const Rect& panel = scale.panel;
  const Vec2 start = scale.pointAt(scale.from);
  const double range = moment.inputs.maxRayLength;
  const Vec2 handle = scale.rangeHandle(range);

  const std::string rangeText =
      "maxRayLength " + showNumber(range, moment.decimals()) + (range > scale.to ? " →" : "");
  const Rect rangeLabel = figure.text({panel.right - 14, panel.top + 15}, rangeText, styles::code,
                                      theme.accent, Align::Right, Variable::MaxRayLength);
  const std::string caption = words.say("figure.ruler");
  if (panel.left + 30 + textWidth(caption, styles::small) < rangeLabel.left) {
    figure.text({panel.left + 16, panel.top + 15}, caption, styles::small, theme.muted);
  }
  figure.text({panel.left + 16, start.y - labelOffset}, "X", styles::small.bold(), theme.x);
  figure.text({panel.left + 16, start.y + labelOffset}, "Y", styles::small.bold(), theme.y);

  figure.line({start, scale.pointAt(scale.to)}, {theme.border, 1.5, 3});
  figure.line({start, handle}, {theme.border, 3});
  const double travelled = keepWithin(moment.state.rayTravelDistance, scale.from, scale.to);
  figure.line({start, scale.pointAt(travelled)}, {theme.text, 4});
  if (scale.from == 0) {
    figure.disc(start, 4.5, theme.text);
  } else {
    figure.line({start - Vec2{20, 0}, start}, {theme.text, 4, 3});
  }
  figure.disc(handle, 11, theme.panel, {theme.accent, 3});
  drawCrossings(figure, moment, scale);
}

}  // namespace raystep::app
