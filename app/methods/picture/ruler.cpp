#include "methods/picture/ruler.h"

#include <algorithm>

#include "base/language/numbers.h"
#include "methods/explain/annotation.h"

namespace raystep::app {
namespace {

constexpr double leftInset = 52;
constexpr double rightInset = 30;
/// With three axes each has a row of its own, and its numbers above it.
constexpr PerAxis3<double> rowOffsets{-32, 0, 32};
constexpr double labelOffset = 22;
constexpr double pixelsPerMark = 34;

double trackWidth(const Rect& panel) {
  return std::max(1.0, panel.width() - leftInset - rightInset);
}

/// Writes above and below the ruler, skipping a text that would touch an earlier one.
class RulerTexts {
 public:
  RulerTexts(Figure& figure, const RulerScale& scale) : figure_(figure), scale_(scale) {}

  void write(double distance, double offset, std::string text, TextStyle style, Color color,
             std::optional<Symbol> symbol) {
    if (distance > scale_.to) text += " →";
    const Vec2 at = scale_.pointAt(keepWithin(distance, scale_.from, scale_.to)) + Vec2{0, offset};
    const Rect room{scale_.panel.left + 34, scale_.panel.top, scale_.panel.right - 4,
                    scale_.panel.bottom};
    const Rect rect = Rect::around(at, {textWidth(text, style) + 9, 16}).keptInside(room);
    const auto touches = [&rect](const Rect& other) { return rect.overlaps(other); };
    if (!room.contains(rect) || anyWhere(taken_, touches)) return;
    taken_.push_back(rect);
    figure_.text(rect.centre(), std::move(text), style, color, Align::Centre, symbol);
  }

 private:
  Figure& figure_;
  const RulerScale& scale_;
  std::vector<Rect> taken_;
};

void drawMarks(Figure& figure, const Moment& moment, const RulerScale& scale, RulerTexts& texts) {
  const Run& run = moment.run;
  const RulerSpec spec = run.rulerSpec(moment.index);
  const double travelled = run.travelled(moment);
  const Digits digits = moment.digits();
  std::vector<RayMark> visits = run.visits(moment, scale.from, scale.to);
  // The head's number has the first claim to room, then those ahead, then the latest.
  std::reverse(visits.begin(), visits.end());
  std::stable_partition(visits.begin(), visits.end(), [travelled](const RayMark& visit) {
    return visit.cell && visit.distance == travelled;
  });
  for (const RayMark& visit : visits) {
    if ((moment.asksWhereTo() && !visit.cell) || visit.distance < scale.from ||
        (visit.distance == 0 && !visit.axis))
      continue;
    const double side = visit.axis == Axis::Y ? 1 : -1;
    const Color color = visit.axis ? figure.theme().of(*visit.axis) : figure.theme().text;
    const double row = spec.hasZ ? rowOffsets[visit.axis.value_or(Axis::X).axis] : 4 * side;
    texts.write(visit.distance, spec.hasZ ? row - 17 : side * labelOffset,
                digits.show(visit.distance / spec.unit),
                styles::small.bold(visit.cell && visit.distance == travelled), color, visit.symbol);
    // X sits a little above the line and Y below, so that both show at a corner.
    if (visit.distance <= scale.to)
      figure.marker(scale.pointAt(visit.distance) + Vec2{0, visit.axis ? row : 0}, visit.axis, 6.5,
                    visit.cell.has_value());
  }
}

}  // namespace

RulerScale RulerScale::of(const Moment& moment, const Rect& panel) {
  const RulerSpec spec = moment.run.rulerSpec(moment.index);
  // Its marks lie wide apart, so it holds the range only where that is near or is being tested.
  const bool spread = !spec.checksRange;
  const double longest =
      spec.spacing *
      std::max(4.0, trackWidth(panel) / (spread ? 2 * pixelsPerMark : pixelsPerMark));
  const double head = moment.run.travelled(moment);
  const double travelled = std::isfinite(head) ? std::max(0.0, head) : 0;
  // Room past the range lets its handle be dragged outwards.
  const double whole = std::max({moment.run.range(), travelled, spec.spacing}) * 1.12;
  const double lineFromBottom = spec.hasZ ? 44 : 34;
  if (whole <= longest) return {panel, 0, whole, lineFromBottom};
  // Turns a page at a time, so that the marks stay put from one click to the next.
  const double span = longest * 0.7;
  const double from = std::max(0.0, (std::floor(travelled / (0.6 * span) - 0.3)) * 0.6 * span);
  return {panel, from, from + span, lineFromBottom};
}

Vec2 RulerScale::pointAt(double distance) const {
  return {panel.left + leftInset + (distance - from) / (to - from) * trackWidth(panel),
          panel.bottom - lineFromBottom};
}

double RulerScale::distanceAt(double x) const {
  return from + (x - panel.left - leftInset) / trackWidth(panel) * (to - from);
}

void drawRuler(Figure& figure, const Moment& moment, const RulerScale& scale) {
  const Theme& theme = figure.theme();
  const Run& run = moment.run;
  const RulerSpec spec = run.rulerSpec(moment.index);
  const Rect& panel = scale.panel;
  const Vec2 start = scale.pointAt(scale.from);
  const double range = run.range();
  const Vec2 handle = scale.rangeHandle(range);
  const double travelled = run.travelled(moment);
  const Vec2 head = scale.pointAt(keepWithin(travelled, scale.from, scale.to));

  RulerTexts texts(figure, scale);
  const Symbol rangeSymbol = symbolOf(Variable::MaxRayLength);
  const bool isHidden = spec.rangeIsTarget && contains(hiddenAt(moment), rangeSymbol);
  const std::string rangeText = std::string(spec.rangeName) + ' ' +
                                (isHidden ? "?" : moment.digits().show(range / spec.unit));
  if (spec.checksRange) {
    const std::vector<RayMark> last = run.visits(moment, travelled, travelled);
    const bool headIsAbove = last.empty() || last.front().axis != Axis::Y;
    texts.write(range, headIsAbove ? labelOffset - (spec.hasZ ? 6 : 0) : -labelOffset, rangeText,
                styles::small.bold(), theme.accent, rangeSymbol);
  }
  if (spec.hasZ) {
    for (const Axis3 axis : allAxes) {
      const Vec2 row{0, rowOffsets[axis]};
      figure.text({panel.left + 16, start.y + row.y}, PerAxis3<const char*>{"X", "Y", "Z"}[axis],
                  styles::small.bold(), theme.of(axis));
      if (axis == Axis3::Y) continue;
      figure.line({start + row, scale.pointAt(scale.to) + row}, {theme.border, 3});
      figure.line({start + row, head + row}, {theme.text, 4});
    }
  } else if (spec.hasAxes) {
    figure.text({panel.left + 16, start.y - labelOffset}, "X", styles::small.bold(), theme.x);
    figure.text({panel.left + 16, start.y + labelOffset}, "Y", styles::small.bold(), theme.y);
  }

  figure.line({start, scale.pointAt(scale.to)}, {theme.border, 1.5, 3});
  figure.line({start, handle}, spec.checksRange ? Stroke{theme.panel.mixed(theme.accent, 0.35), 16}
                                                : Stroke{theme.border, 3});
  const Color verdict = travelled >= range && !spec.rangeIsTarget ? theme.bad : theme.good;
  figure.line({start, head},
              spec.checksRange && !moment.concealed ? Stroke{verdict, 9} : Stroke{theme.text, 4});
  if (scale.from == 0) {
    figure.disc(start, 4.5, theme.text);
  } else {
    figure.line({start - Vec2{20, 0}, start}, {theme.text, 4, 3});
  }
  if (range <= scale.to || spec.checksRange)
    figure.disc(handle, 11, theme.panel, {theme.accent, 3});
  drawMarks(figure, moment, scale, texts);
}

}  // namespace raystep::app
