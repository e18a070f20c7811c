#include "draw/formula/math_layout.h"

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
constexpr double conditionGap = 9;

/// Lays a formula out. With no figure it only measures.
struct Pen {
  Figure* figure;
  double size;
  Math::Stress stress = Math::Stress::Normal;

  Extent put(const Math& math, Vec2 at) const {
    Pen pen = *this;
    if (math.stress != Math::Stress::Normal) pen.stress = math.stress;
    switch (math.kind) {
      case Kind::Row: return pen.row(math, at);
      case Kind::Fraction: return pen.fraction(math, at);
      case Kind::Root: return pen.root(math, at);
      case Kind::Abs:
      case Kind::Floor: return pen.fenced(math, at);
      case Kind::Cases: return pen.cases(math, at);
      default: return pen.text(math, at);
    }
  }

  Extent measure(const Math& math) const { return Pen{nullptr, size, stress}.put(math, {}); }

  Stroke rule() const {
    return {stress == Math::Stress::Dim ? figure->theme().muted : figure->theme().text, 1.3};
  }

  Extent text(const Math& math, Vec2 at) const {
    const bool isWords = math.kind == Kind::Words;
    const TextStyle style = TextStyle{isWords ? Face::Sans : Face::Mono, size}.bold(
        stress == Math::Stress::Strong && !isWords);
    const double space = math.kind == Kind::Operator ? operatorSpace * size : 0;
    if (figure != nullptr) {
      const bool tinted = math.symbol && stress != Math::Stress::Dim;
      figure->text({at.x + space, at.y}, math.text, style,
                   tinted ? figure->colorOf(*math.symbol) : rule().color, Align::Left, math.symbol);
    }
    return {textWidth(math.text, style) + 2 * space, halfLine * size, halfLine * size};
  }

  Extent row(const Math& math, Vec2 at) const {
    Extent whole;
    for (const Math& part : math.parts) {
      const Extent extent = put(part, {at.x + whole.width, at.y});
      whole = {whole.width + extent.width, std::max(whole.above, extent.above),
               std::max(whole.below, extent.below)};
    }
    return whole;
  }

  Extent fraction(const Math& math, Vec2 at) const {
    const Extent top = measure(math.parts[0]);
    const Extent bottom = measure(math.parts[1]);
    const double width = std::max(top.width, bottom.width) + 2 * barInset;
    if (figure != nullptr) {
      put(math.parts[0], {at.x + (width - top.width) / 2, at.y - 1.5 - top.below});
      put(math.parts[1], {at.x + (width - bottom.width) / 2, at.y + 0.5 + bottom.above});
      figure->line({{at.x + 1, at.y}, {at.x + width - 1, at.y}}, rule());
    }
    return {width, top.height() + 1.5, bottom.height() + 0.5};
  }

  Extent root(const Math& math, Vec2 at) const {
    const Extent inner = put(math.parts[0], {at.x + rootWidth, at.y});
    const double top = at.y - inner.above - 2;
    if (figure != nullptr) {
      figure->polyline({{at.x + 1, at.y + 2},
                        {at.x + 4, at.y},
                        {at.x + 8, at.y + inner.below - 1},
                        {at.x + rootWidth - 1, top},
                        {at.x + rootWidth + inner.width + 1, top}},
                       rule());
    }
    return {inner.width + rootWidth + 2, inner.above + 3, inner.below};
  }

  Extent fenced(const Math& math, Vec2 at) const {
    const Extent inner = put(math.parts[0], {at.x + fenceWidth, at.y});
    const double width = inner.width + 2 * fenceWidth;
    for (const double inward : {1.0, -1.0}) {
      if (figure == nullptr) break;
      const double x = inward > 0 ? at.x + 3 : at.x + width - 3;
      const Vec2 foot{x, at.y + inner.below - 1};
      figure->line({{x, at.y - inner.above + 2}, foot}, rule());
      if (math.kind == Kind::Floor) figure->line({foot, foot + Vec2{6 * inward, 0}}, rule());
    }
    return {width, inner.above, inner.below};
  }

  void brace(Vec2 at, double half) const {
    const double x = at.x + 6;
    std::vector<Vec2> points{{x + 4, at.y - half}, {x + 1, at.y - half + 1.5}, {x, at.y - half + 5},
                             {x, at.y - 5},        {x - 1.5, at.y - 1.5},      {x - 5, at.y}};
    figure->polyline(points, rule());
    for (Vec2& point : points) point.y = 2 * at.y - point.y;
    figure->polyline(std::move(points), rule());
  }

  Extent cases(const Math& math, Vec2 at) const {
    const Extent first = measure(math.parts[0]);
    const Extent second = measure(math.parts[2]);
    const double conditionX = braceWidth + std::max(first.width, second.width) + conditionGap;
    const double width =
        conditionX + std::max(measure(math.parts[1]).width, measure(math.parts[3]).width) + 4;
    const double half = (first.height() + caseGap + second.height()) / 2;
    for (const std::size_t branch : {0U, 2U}) {
      if (figure == nullptr) break;
      const Extent& extent = branch == 0 ? first : second;
      const double y = branch == 0 ? at.y - half + extent.above : at.y + half - extent.below;
      if (math.parts[branch].stress == Math::Stress::Strong) {
        figure->box({at.x + braceWidth - 2, y - extent.above, at.x + width, y + extent.below + 1},
                    4, figure->theme().visited);
      }
      put(math.parts[branch], {at.x + braceWidth, y});
      put(math.parts[branch + 1], {at.x + conditionX, y});
    }
    if (figure != nullptr) brace(at, half - 1);
    return {width, half, half};
  }
};

}  // namespace

Extent measureMath(const Math& math, double size) { return Pen{nullptr, size}.put(math, {}); }

void drawMath(Figure& figure, const Math& math, Vec2 at, double size) {
  Pen{&figure, size}.put(math, at);
}

}  // namespace raystep::app
