#include "draw/formula/math_layout.h"

#include <numeric>

#include "draw/formula/line_breaks.h"

namespace raystep::app {
namespace {

using Kind = Math::Kind;

constexpr double operatorSpace = 0.27;  // Of the size, on each side.
constexpr double halfLine = 0.6;
constexpr double barInset = 3;
constexpr double rootWidth = 14;
constexpr double fenceWidth = 8;
constexpr double braceWidth = 13;
constexpr double caseGap = 3;
constexpr double conditionGap = 14;

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// Lays a formula out. With no figure it only measures.
struct MathSetter {
  Figure* figure;
  double size;
  double room;
  Math::Stress stress = Math::Stress::Normal;
  Color Theme::*ink = &Theme::text;

  static MathSetter of(Figure* figure, const MathStyle& style) {
    return {figure, style.size, style.room,
            style.bold ? Math::Stress::Strong : Math::Stress::Normal, style.ink};
  }
  MathSetter narrowed(double by) const { return {figure, size, room - by, stress, ink}; }

  MathExtent put(const Math& math, Vec2 at) const {
    MathSetter setter = *this;
    if (math.stress != Math::Stress::Normal) setter.stress = math.stress;
    switch (math.kind) {
      case Kind::Row: return setter.row(math, at);
      case Kind::Fraction: return setter.fraction(math, at);
      case Kind::Root: return setter.root(math, at);
      case Kind::Abs:
      case Kind::Ceiling:
      case Kind::Floor: return setter.fenced(math, at);
      case Kind::Accent: return setter.accent(math, at);
      case Kind::Matrix: return setter.matrix(math, at);
      case Kind::Cases: return setter.cases(math, at);
      case Kind::Scripts: return setter.scripts(math, at);
      default: return setter.text(math, at);
    }
  }

  MathExtent measure(const Math& math) const {
    return MathSetter{nullptr, size, room, stress}.put(math, {});
  }

  Stroke rule() const {
    return {stress == Math::Stress::Dim ? figure->theme().muted : figure->theme().*ink,
            std::max(1.3, size / 14)};
  }

  MathExtent text(const Math& math, Vec2 at) const {
    const TextStyle style = TextStyle{Face::Sans, size}.bold(stress == Math::Stress::Strong);
    const double space = math.kind == Kind::Operator ? operatorSpace * size : 0;
    const double width = math.kind == Kind::Blank ? 2 * size : textWidth(math.text, style);
    if (figure != nullptr && math.kind == Kind::Blank) {
      figure->blank(Rect::around({at.x + width / 2, at.y}, {width, 1.15 * size}), size,
                    figure->colorOf(*math.symbol));
    } else if (figure != nullptr) {
      const bool tinted = math.symbol && stress != Math::Stress::Dim;
      figure->text({at.x + space, at.y}, math.text, style,
                   tinted ? figure->colorOf(*math.symbol) : rule().color, Align::Left, math.symbol);
    }
    return {width + 2 * space, halfLine * size, halfLine * size};
  }

  MathExtent run(std::span<const Math> parts, Vec2 at) const {
    MathExtent whole;
    for (const Math& part : parts) {
      const MathExtent extent = narrowed(whole.width).put(part, {at.x + whole.width, at.y});
      whole = {whole.width + extent.width, std::max(whole.above, extent.above),
               std::max(whole.below, extent.below)};
    }
    return whole;
  }

  double naturalWidth(std::span<const Math> parts) const {
    return MathSetter{nullptr, size, unbounded, stress}.run(parts, {}).width;
  }

  MathExtent row(const Math& math, Vec2 at) const {
    if (room == unbounded || naturalWidth(math.parts) <= room)
      return MathSetter{figure, size, unbounded, stress, ink}.run(math.parts, at);
    MathExtent whole;
    for (const Math& line : breakIntoLines(math, {size, room, stress == Math::Stress::Strong})) {
      const bool first = whole.height() == 0;
      const MathExtent extent = MathSetter{nullptr, size, room, stress}.run(line.parts, {});
      const double drop = first ? 0 : whole.below + extent.above;
      if (figure != nullptr) run(line.parts, at + Vec2{0, drop});
      whole = {std::max(whole.width, extent.width), first ? extent.above : whole.above,
               drop + extent.below};
    }
    return whole;
  }

  MathExtent fraction(const Math& math, Vec2 at) const {
    const MathSetter inner = narrowed(2 * barInset);
    const MathExtent top = inner.measure(math.parts[0]);
    const MathExtent bottom = inner.measure(math.parts[1]);
    const double width = std::max(top.width, bottom.width) + 2 * barInset;
    if (figure != nullptr) {
      inner.put(math.parts[0], {at.x + (width - top.width) / 2, at.y - 1.5 - top.below});
      inner.put(math.parts[1], {at.x + (width - bottom.width) / 2, at.y + 0.5 + bottom.above});
      figure->line({{at.x + 1, at.y}, {at.x + width - 1, at.y}}, rule());
    }
    return {width, top.height() + 1.5, bottom.height() + 0.5};
  }

  MathExtent root(const Math& math, Vec2 at) const {
    const MathExtent inner = narrowed(rootWidth + 2).put(math.parts[0], {at.x + rootWidth, at.y});
    const double top = at.y - inner.above - 2;
    if (figure != nullptr)
      figure->polyline({{at.x + 1, at.y + 2},
                        {at.x + 4, at.y},
                        {at.x + 8, at.y + inner.below - 1},
                        {at.x + rootWidth - 1, top},
                        {at.x + rootWidth + inner.width + 1, top}},
                       rule());
    return {inner.width + rootWidth + 2, inner.above + 3, inner.below};
  }

  MathExtent fenced(const Math& math, Vec2 at) const {
    const MathExtent inner = narrowed(2 * fenceWidth).put(math.parts[0], {at.x + fenceWidth, at.y});
    const double width = inner.width + 2 * fenceWidth;
    for (const double inward : {1.0, -1.0}) {
      if (figure == nullptr) break;
      const double x = inward > 0 ? at.x + 3 : at.x + width - 3;
      const Vec2 foot{x, at.y + inner.below - 1};
      const Vec2 top{x, at.y - inner.above + 2};
      figure->line({top, foot}, rule());
      const Vec2 hook = math.kind == Kind::Floor ? foot : top;
      if (math.kind != Kind::Abs) figure->line({hook, hook + Vec2{6 * inward, 0}}, rule());
    }
    return {width, inner.above, inner.below};
  }

  MathExtent accent(const Math& math, Vec2 at) const {
    const MathExtent inner = put(math.parts[0], at);
    const Vec2 left{at.x + 1, at.y - inner.above};
    const Vec2 right{at.x + inner.width - 1, left.y};
    if (figure != nullptr && math.text == "^") {
      figure->polyline({left, between(left, right, 0.5) - Vec2{0, 0.22 * size}, right}, rule());
    } else if (figure != nullptr) {
      figure->line({left, right}, rule());
      if (math.text == "→")
        figure->arrowhead(right + Vec2{1, 0}, {1, 0}, 0.35 * size, rule().color);
    }
    return {inner.width, inner.above + 0.25 * size, inner.below};
  }

  MathExtent matrix(const Math& math, Vec2 at) const {
    std::vector<double> widths;
    std::vector<double> heights;
    for (const Math& entries : math.parts) {
      widths.resize(std::max(widths.size(), entries.parts.size()));
      double& height = heights.emplace_back();
      for (std::size_t column = 0; column < entries.parts.size(); ++column) {
        const MathExtent entry = measure(entries.parts[column]);
        widths[column] = std::max(widths[column], entry.width + size);
        height = std::max(height, 2 * std::max(entry.above, entry.below));
      }
    }
    const double width = std::accumulate(widths.begin(), widths.end(), fenceWidth);
    const double half = std::accumulate(heights.begin(), heights.end(), 0.0) / 2;
    if (figure == nullptr) return {width, half, half};
    double top = at.y - half;
    for (std::size_t line = 0; line < heights.size(); top += heights[line++]) {
      double left = at.x + fenceWidth / 2;
      for (std::size_t column = 0; column < math.parts[line].parts.size();
           left += widths[column++]) {
        const Math& entry = math.parts[line].parts[column];
        put(entry, {left + (widths[column] - measure(entry).width) / 2, top + heights[line] / 2});
      }
    }
    for (const double inward : {1.0, -1.0}) {
      std::vector<Vec2> bow;
      for (const double share : {-1.0, -0.8, -0.4, 0.0, 0.4, 0.8, 1.0})
        bow.push_back({at.x + width / 2 - inward * (width / 2 - 2 - 5 * share * share),
                       at.y + share * (half - 1)});
      figure->polyline(std::move(bow), rule());
    }
    return {width, half, half};
  }

  MathExtent scripts(const Math& math, Vec2 at) const {
    const MathSetter small{figure, size * 0.72, unbounded, stress, ink};
    const double rise = 0.1 * size + std::max(0.3 * size, small.measure(math.parts[0]).below * 0.7);
    const double drop = std::max(0.36 * size, small.measure(math.parts[1]).above * 0.8);
    const MathExtent raised = small.put(math.parts[0], at - Vec2{0, rise});
    const MathExtent lowered = small.put(math.parts[1], at + Vec2{0, drop});
    return {std::max(raised.width, lowered.width), raised.width > 0 ? rise + raised.above : 0,
            lowered.width > 0 ? drop + lowered.below : 0};
  }

  void brace(Vec2 at, double half) const {
    const double x = at.x + 6;
    std::vector<Vec2> points{{x + 4, at.y - half}, {x + 1, at.y - half + 1.5}, {x, at.y - half + 5},
                             {x, at.y - 5},        {x - 1.5, at.y - 1.5},      {x - 5, at.y}};
    figure->polyline(points, rule());
    for (Vec2& point : points) point.y = 2 * at.y - point.y;
    figure->polyline(std::move(points), rule());
  }

  /// A condition stands to the right of its case, which breaks over lines if it must.
  MathExtent cases(const Math& math, Vec2 at) const {
    const MathSetter conditions{figure, size, room / 2, stress, ink};
    double conditionsWidth = 0;
    for (std::size_t part = 1; part < math.parts.size(); part += 2)
      conditionsWidth = std::max(conditionsWidth, conditions.measure(math.parts[part]).width);
    const MathSetter inner = narrowed(braceWidth + 4 + conditionGap + conditionsWidth);
    std::vector<MathExtent> values;
    double valuesWidth = 0;
    double height = -caseGap;
    for (std::size_t part = 0; part < math.parts.size(); part += 2) {
      MathExtent& value = values.emplace_back(inner.measure(math.parts[part]));
      const MathExtent condition = conditions.measure(math.parts[part + 1]);
      value = {value.width, std::max(value.above, condition.above),
               std::max(value.below, condition.below)};
      valuesWidth = std::max(valuesWidth, value.width);
      height += value.height() + caseGap;
    }
    const double width = braceWidth + 4 + valuesWidth + conditionGap + conditionsWidth;
    const double half = height / 2;
    if (figure == nullptr) return {width, half, half};
    double top = at.y - half;
    for (std::size_t branch = 0; branch < values.size(); ++branch) {
      const double y = top + values[branch].above;
      inner.put(math.parts[2 * branch], {at.x + braceWidth, y});
      conditions.put(math.parts[2 * branch + 1],
                     {at.x + braceWidth + valuesWidth + conditionGap, y});
      top = y + values[branch].below + caseGap;
    }
    brace(at, half - 1);
    return {width, half, half};
  }
};

}  // namespace

MathExtent measureMath(const Math& math, const MathStyle& style) {
  return MathSetter::of(nullptr, style).put(math, {});
}

void drawMath(Figure& figure, const Math& math, Vec2 at, const MathStyle& style) {
  MathSetter::of(&figure, style).put(math, at);
}

}  // namespace raystep::app
