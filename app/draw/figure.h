#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "draw/shapes.h"

namespace raystep::app {

enum class Align : std::uint8_t { Left, Centre, Right };

/// A picture as plain shapes, which the window, SVG and PNG all draw. What is out of sight is
/// dropped or cut as it is added, so no huge coordinate reaches them.
class Figure {
 public:
  /// A place that stands for a symbol.
  struct SymbolArea {
    Rect rect;
    Symbol symbol;
  };

  /// Limits drawing to a rectangle while it lives.
  class ClipScope {
   public:
    ClipScope(Figure& figure, const Rect& rect);
    ClipScope(const ClipScope&) = delete;
    ClipScope& operator=(const ClipScope&) = delete;
    ~ClipScope();

   private:
    Figure& figure_;
    Rect outer_;
  };

  /// Whatever stands for the `lit` symbol is highlighted.
  Figure(Vec2 size, const Theme& theme, std::optional<Symbol> lit = {});

  void line(Segment segment, Stroke stroke, std::optional<Symbol> measures = {});
  void polyline(std::vector<Vec2> points, Stroke stroke, bool closed = false);
  void polygon(std::vector<Vec2> points, Color fill);
  void disc(Vec2 centre, double radius, Color fill, Stroke stroke = {});
  void box(const Rect& rect, double radius, Color fill, Stroke stroke = {});
  void raster(TintedMask raster) { shapes_.emplace_back(std::move(raster)); }

  void picture(const Rect& rect, std::shared_ptr<const Image> image) {
    if (!rect.empty()) shapes_.emplace_back(PlacedImage{rect, std::move(image)});
  }
  /// `at.y` is the middle of the line. Returns the text's bounds.
  Rect text(Vec2 at, std::string text, TextStyle style, Color color, Align align = Align::Left,
            std::optional<Symbol> symbol = {});
  /// At the left of a row, and cut short if it is too wide for it.
  Rect textIn(const Rect& row, std::string_view content, TextStyle style, Color color) {
    return text({row.left, row.centre().y}, fitText(content, style, row.width()), style, color);
  }
  /// Wrapped to the width, from `corner` down. Returns the height.
  double paragraph(Vec2 corner, double width, std::string_view content, TextStyle style,
                   Color color);

  /// A "?" that stands for a result not yet shown.
  void blank(const Rect& rect, double textSize, Color color);
  void panel(const Rect& rect) { box(rect, sizes::radius, theme_->panel, {theme_->border}); }
  void arrowhead(Vec2 tip, Vec2 direction, double size, Color color);
  void arrow(Segment segment, Stroke stroke, std::optional<Symbol> measures = {});
  /// A crossing: round for X, a diamond for Y, a square for Z, a dot for neither, and hollow while
  /// it is still ahead.
  void marker(Vec2 centre, std::optional<AnyAxis> axis, double radius, bool reached);

  /// Solid orange for X, dashed blue for Y, dotted green for Z.
  Stroke strokeOf(AnyAxis axis, double width) const;
  Color colorOf(Symbol symbol) const;

  const Theme& theme() const { return *theme_; }
  Vec2 size() const { return size_; }
  const Rect& clip() const { return clip_; }
  std::optional<Symbol> lit() const { return lit_; }
  const std::vector<Shape>& shapes() const { return shapes_; }
  const std::vector<SymbolArea>& symbolAreas() const { return symbolAreas_; }
  /// For when something now covers the spots so far.
  void forgetSymbolsIn(const Rect& rect);

 private:
  void setClip(const Rect& rect);

  Vec2 size_;
  const Theme* theme_;
  std::optional<Symbol> lit_;
  Rect clip_;
  std::vector<Shape> shapes_;
  std::vector<SymbolArea> symbolAreas_;
};

}  // namespace raystep::app
