#include "toolkit/imgui/painter.h"

#include <imgui.h>

#include "toolkit/imgui/imgui_version.h"

namespace raystep::app {
namespace {

struct Painter {
  ImDrawList& list;
  double scale;
  FontAtlas& fonts;
  Host& host;

  float pixels(double units) const { return static_cast<float>(units * scale); }
  ImVec2 point(Vec2 at) const { return {pixels(at.x), pixels(at.y)}; }

  /// On the pixel grid, so that an upright line of this many pixels is sharp.
  ImVec2 sharp(Vec2 at, float width = 0) const {
    const float half = static_cast<int>(width) % 2 == 1 ? 0.5F : 0;
    return {std::round(pixels(at.x) - half) + half, std::round(pixels(at.y) - half) + half};
  }
  float wholeWidth(const Stroke& stroke) const {
    return std::max(1.0F, std::round(pixels(stroke.width)));
  }

  void operator()(const Line& line) const {
    const Vec2 span = line.segment.to - line.segment.from;
    const bool upright = span.x == 0 || span.y == 0;
    const float width = upright ? wholeWidth(line.stroke) : pixels(line.stroke.width);
    const auto draw = [&](Segment piece) {
      list.PathLineTo(upright ? sharp(piece.from, width) : point(piece.from));
      list.PathLineTo(upright ? sharp(piece.to, width) : point(piece.to));
      list.PathStroke(packed(line.stroke.color), 0, width);
    };
    if (line.stroke.dash == 0) return draw(line.segment);
    for (const Segment dash : dashesOf(line)) draw(dash);
  }
  void operator()(const Polyline& line) const {
    for (const Vec2 corner : line.points) list.PathLineTo(point(corner));
    list.PathStroke(packed(line.stroke.color), line.closed ? ImDrawFlags_Closed : 0,
                    pixels(line.stroke.width));
  }
  void operator()(const Polygon& polygon) const {
    for (const Vec2 corner : polygon.points) list.PathLineTo(point(corner));
    list.PathFillConvex(packed(polygon.fill));
  }
  void operator()(const Disc& disc) const {
    list.AddCircleFilled(point(disc.centre), pixels(disc.radius), packed(disc.fill));
    // ImGui draws an outline half a pixel inside its radius.
    list.AddCircle(point(disc.centre), pixels(disc.radius) + 0.5F, packed(disc.stroke.color), 0,
                   pixels(disc.stroke.width));
  }
  void operator()(const Box& box) const {
    const ImVec2 min = sharp(box.rect.min());
    const ImVec2 max = sharp(box.rect.max());
    list.AddRectFilled(min, max, packed(box.fill), pixels(box.radius));
    if (!box.stroke.color.visible()) return;
    const float width = wholeWidth(box.stroke);
    list.PathRect(sharp(box.rect.min(), width), sharp(box.rect.max(), width), pixels(box.radius));
    list.PathStroke(packed(box.stroke.color), ImDrawFlags_Closed, width);
  }
  void operator()(const Text& text) const {
    fonts.need(text.text);
    ImFont* font = fonts.fontFor(text.style);
    const float height = fonts.heightOf(text.style);
    const ImVec2 baseline = sharp({text.at.x, text.at.y + baselineDrop * text.style.size});
    list.AddText(font, height, {baseline.x, baseline.y - std::round(ascentOf(font, height))},
                 packed(text.color), text.text.data(), text.text.data() + text.text.size());
  }
  void operator()(const TintedMask& raster) const {
    addImage(list, host.textureOf(raster.mask), point(raster.rect.min()), point(raster.rect.max()),
             packed(raster.color));
  }
  void operator()(const PlacedImage& picture) const {
    addImage(list, host.textureOf(picture.image), sharp(picture.rect.min()),
             sharp(picture.rect.max()), IM_COL32_WHITE);
  }

  void operator()(const Clip& clip) const {
    list.PopClipRect();
    list.PushClipRect(sharp(clip.rect.min()), sharp(clip.rect.max()));
  }
};

}  // namespace

std::uint32_t packed(Color color) {
  return IM_COL32(color.red, color.green, color.blue, color.alpha);
}

void paint(const Figure& figure, double scale, FontAtlas& fonts, Host& host) {
  const Painter painter{*ImGui::GetBackgroundDrawList(), scale, fonts, host};
  painter.list.PushClipRectFullScreen();
  for (const Shape& shape : figure.shapes()) std::visit(painter, shape);
  painter.list.PopClipRect();
}

}  // namespace raystep::app
