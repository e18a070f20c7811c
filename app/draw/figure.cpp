#include "draw/figure.h"

namespace raystep::app {
namespace {

/// Shapes are cut this far outside the clip, so that the cut never shows.
constexpr double bleed = 24;
constexpr std::size_t usualShapeCount = 512;

}  // namespace

std::vector<Segment> dashesOf(const Line& line) {
  if (line.stroke.dash == 0) return {line.segment};
  const double total = length(line.segment.to - line.segment.from);
  const Vec2 direction = unit(line.segment.to - line.segment.from);
  const double period = line.stroke.dash + line.stroke.dashGap();
  std::vector<Segment> dashes;
  for (int dash = 0; dash * period < total; ++dash) {
    const double end = std::min(dash * period + line.stroke.dash, total);
    dashes.push_back(
        {line.segment.from + direction * (dash * period), line.segment.from + direction * end});
  }
  return dashes;
}

Figure::ClipScope::ClipScope(Figure& figure, const Rect& rect)
    : figure_(figure), outer_(figure.clip_) {
  figure_.setClip(rect.within(outer_));
}

Figure::ClipScope::~ClipScope() { figure_.setClip(outer_); }

Figure::Figure(Vec2 size, const Theme& theme, std::optional<Symbol> lit)
    : size_(size), theme_(&theme), lit_(lit), clip_(Rect::at({}, size)) {
  if (!clip_.empty()) shapes_.reserve(usualShapeCount);
}

void Figure::setClip(const Rect& rect) {
  clip_ = rect.empty() ? Rect{} : rect;
  shapes_.emplace_back(Clip{clip_});
}

void Figure::line(Segment segment, Stroke stroke, std::optional<Symbol> measures) {
  const std::optional<Segment> visible = clipped(segment, clip_.inset(-bleed));
  if (visible && !clip_.empty()) shapes_.emplace_back(Line{*visible, stroke, measures});
}

void Figure::polyline(std::vector<Vec2> points, Stroke stroke, bool closed) {
  const auto near = [this](Vec2 point) { return clip_.inset(-bleed).contains(point); };
  if (clip_.empty()) return;
  if (allWhere(points, near)) {
    shapes_.emplace_back(Polyline{std::move(points), stroke, closed});
    return;
  }
  for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i)
    line({points[(i + points.size() - 1) % points.size()], points[i]}, stroke);
}

void Figure::polygon(std::vector<Vec2> points, Color fill) {
  points = clippedPolygon(std::move(points), clip_.inset(-bleed));
  const double area = signedArea(points);
  if (clip_.empty() || !(std::abs(area) > 0.01)) return;
  if (area < 0) std::reverse(points.begin(), points.end());
  shapes_.emplace_back(Polygon{std::move(points), fill});
}

void Figure::disc(Vec2 centre, double radius, Color fill, Stroke stroke) {
  if (clip_.empty() || !clip_.inset(-radius - stroke.width).contains(centre)) return;
  shapes_.emplace_back(Disc{centre, radius, fill, stroke});
}

void Figure::box(const Rect& rect, double radius, Color fill, Stroke stroke) {
  if (rect.empty() || !rect.overlaps(clip_)) return;
  const Rect visible = rect.within(clip_.inset(-bleed));
  radius = std::min({radius, visible.width() / 2, visible.height() / 2});
  shapes_.emplace_back(Box{visible, radius, fill, stroke});
}

Rect Figure::text(Vec2 at, std::string text, TextStyle style, Color color, Align align,
                  std::optional<Symbol> symbol) {
  const double width = textWidth(text, style);
  if (align != Align::Left) at.x -= align == Align::Centre ? width / 2 : width;
  const Rect bounds = Rect::at({at.x, at.y - style.size / 2}, {width, style.size});
  if (!bounds.overlaps(clip_)) return bounds;
  if (symbol) {
    symbolAreas_.push_back({bounds.inset(-4).within(clip_), *symbol});
    if (symbol == lit_) box(bounds.inset(-2), 4, theme_->lit, {theme_->good, 1.5});
  }
  shapes_.emplace_back(Text{at, std::move(text), style, color});
  return bounds;
}

void Figure::blank(const Rect& rect, double textSize, Color color) {
  box(rect, 5, theme_->panel.mixed(color, 0.12), {color, 1.2});
  text(rect.centre(), "?", {Face::SansBold, textSize}, color, Align::Centre);
}

double Figure::paragraph(Vec2 corner, double width, std::string_view content, TextStyle style,
                         Color color) {
  double height = 0;
  for (std::string& row : wrapText(content, style, width)) {
    text({corner.x, corner.y + height + style.lineHeight() / 2}, std::move(row), style, color);
    height += style.lineHeight();
  }
  return height;
}

void Figure::arrowhead(Vec2 tip, Vec2 direction, double size, Color color) {
  const Vec2 base = tip - direction * size;
  const Vec2 half = perpendicular(direction) * (size * 0.42);
  polygon({tip, base + half, base - half}, color);
}

void Figure::arrow(Segment segment, Stroke stroke, std::optional<Symbol> measures) {
  const Vec2 span = segment.to - segment.from;
  const double head = std::min(8 + 2 * stroke.width, length(span));
  // A hairline carries the true length; the shaft stops short so that the point stays sharp.
  if (measures) line(segment, {stroke.color, 1}, measures);
  line({segment.from, segment.to - unit(span) * (head * 0.8)}, stroke);
  arrowhead(segment.to, unit(span), head, stroke.color);
}

void Figure::marker(Vec2 centre, std::optional<AnyAxis> axis, double radius, bool reached) {
  const Color color = axis ? theme_->of(*axis) : theme_->text;
  const Color fill = reached ? color : theme_->panel;
  const Stroke rim = reached ? Stroke{theme_->panel, 1} : Stroke{color, 2.2};
  if (axis == Axis3::Z) return box(Rect::around(centre, Vec2{1.8, 1.8} * radius), 0, fill, rim);
  if (axis != Axis::Y) {
    disc(centre, radius, fill, rim);
    return;
  }
  const double reach = radius * 1.25;
  const std::vector<Vec2> corners{centre + Vec2{0, -reach}, centre + Vec2{reach, 0},
                                  centre + Vec2{0, reach}, centre + Vec2{-reach, 0}};
  polygon(corners, fill);
  polyline(corners, rim, true);
}

Stroke Figure::strokeOf(AnyAxis axis, double width) const {
  return {theme_->of(axis), width, PerAxis3<double>{0, 5 + width, 1 + width}[axis.axis]};
}

Color Figure::colorOf(Symbol symbol) const {
  const std::optional<AnyAxis> axis = symbol.axis;
  if (symbol.name.starts_with("uRayDir")) return theme_->accent;
  return axis ? theme_->of(*axis) : theme_->text;
}

void Figure::forgetSymbolsIn(const Rect& rect) {
  std::erase_if(symbolAreas_, [&rect](const SymbolArea& spot) { return spot.rect.overlaps(rect); });
}

}  // namespace raystep::app
