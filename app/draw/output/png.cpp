#include "draw/output/png.h"

#include <stb_image_write.h>
#include <stb_truetype.h>
#include <utf8.h>

#include <numbers>
#include <span>

namespace raystep::app {
namespace {

using Contour = std::vector<Vec2>;

Contour roundedContour(const Rect& rect, double radius) {
  radius = keepWithin(radius, 0, std::min(rect.width(), rect.height()) / 2);
  const Rect inner = rect.inset(radius);
  const int pieces = radius > 0 ? 12 : 0;
  Contour contour;
  int quarter = 0;
  for (const Vec2 centre :
       {inner.max(), Vec2{inner.left, inner.bottom}, inner.min(), Vec2{inner.right, inner.top}}) {
    for (int i = 0; i <= pieces; ++i) {
      const double angle = (quarter + i / std::max(1.0, 1.0 * pieces)) * std::numbers::pi / 2;
      contour.push_back(centre + Vec2{std::cos(angle), std::sin(angle)} * radius);
    }
    ++quarter;
  }
  return contour;
}

Contour thickContour(Segment segment, double width) {
  const Vec2 half = perpendicular(unit(segment.to - segment.from)) * (width / 2);
  return {segment.from - half, segment.to - half, segment.to + half, segment.from + half};
}

class Rasteriser {
 public:
  Rasteriser(Vec2 size, double scale) : scale_(scale), clip_(Rect::at({}, size * scale)) {
    bitmap_.size = {static_cast<int>(std::lround(size.x * scale)),
                    static_cast<int>(std::lround(size.y * scale))};
    bitmap_.rgb.resize(std::size_t{3} * bitmap_.size.x * bitmap_.size.y, 255);
  }

  Bitmap take() { return std::move(bitmap_); }

  void operator()(const Line& line) {
    for (const Segment dash : dashesOf(line))
      fill({thickContour(dash, line.stroke.width)}, line.stroke.color);
  }
  void operator()(const Polyline& line) {
    const std::size_t count = line.points.size();
    for (std::size_t i = line.closed ? 0 : 1; i < count; ++i) {
      const Vec2 from = line.points[(i + count - 1) % count];
      const Vec2 overlap = unit(line.points[i] - from) * (line.stroke.width / 4);
      (*this)(Line{{from - overlap, line.points[i] + overlap}, line.stroke});
    }
  }
  void operator()(const Polygon& polygon) { fill({polygon.points}, polygon.fill); }
  void operator()(const Disc& disc) {
    const Rect square = Rect::around(disc.centre, {2 * disc.radius, 2 * disc.radius});
    (*this)(Box{square, disc.radius, disc.fill, disc.stroke});
  }
  void operator()(const Box& box) {
    fill({roundedContour(box.rect, box.radius)}, box.fill);
    const double half = box.stroke.width / 2;
    Contour hole = roundedContour(box.rect.inset(half), box.radius - half);
    std::reverse(hole.begin(), hole.end());
    fill({roundedContour(box.rect.inset(-half), box.radius > 0 ? box.radius + half : 0), hole},
         box.stroke.color);
  }
  void operator()(const Text& text) {
    double x = text.at.x * scale_;
    const auto baseline =
        static_cast<int>(std::lround((text.at.y + baselineDrop * text.style.size) * scale_));
    for (const char32_t character : utf8::utf8to32(text.text)) {
      const stbtt_fontinfo* font = &fontInfo(text.style.face, character);
      const float size =
          stbtt_ScaleForMappingEmToPixels(font, static_cast<float>(text.style.size * scale_));
      Cell extent;
      Cell offset;
      unsigned char* glyph = stbtt_GetCodepointBitmapSubpixel(
          font, size, size, static_cast<float>(x - std::floor(x)), 0, static_cast<int>(character),
          &extent.x, &extent.y, &offset.x, &offset.y);
      blend(glyph, {static_cast<int>(std::floor(x)) + offset.x, baseline + offset.y}, extent,
            text.color);
      stbtt_FreeBitmap(glyph, nullptr);
      x += advanceOf(character, text.style) * scale_;
    }
  }
  void operator()(const TintedMask& raster) {
    const Mask& mask = *raster.mask;
    stretch(raster.rect, mask.size, [&](Cell from, Cell to) {
      blend(&mask.coverage[static_cast<std::size_t>(from.y) * mask.size.x + from.x], to, {1, 1},
            raster.color);
    });
  }
  void operator()(const PlacedImage& picture) {
    const unsigned char opaque = 255;
    stretch(picture.rect, picture.image->size, [&](Cell from, Cell to) {
      blend(&opaque, to, {1, 1}, colorOfPixel(picture.image->at(from.x, from.y)));
    });
  }

  void operator()(const Clip& clip) { clip_ = scaled(clip.rect); }

 private:
  Rect scaled(const Rect& rect) const {
    return Rect::spanning(rect.min() * scale_, rect.max() * scale_);
  }

  /// Gives `copy` each pixel of `rect`, and the one that it shows of an image of this size.
  template <typename Copy>
  void stretch(const Rect& rect, Cell size, Copy copy) const {
    const Rect whole = scaled(rect);
    const Rect seen = whole.within(clip_);
    for (auto y = static_cast<int>(std::ceil(seen.top)); y + 1 <= seen.bottom; ++y) {
      const auto row = static_cast<int>((y + 0.5 - whole.top) / whole.height() * size.y);
      for (auto x = static_cast<int>(std::ceil(seen.left)); x + 1 <= seen.right; ++x)
        copy({static_cast<int>((x + 0.5 - whole.left) / whole.width() * size.x), row}, {x, y});
    }
  }

  void fill(const std::vector<Contour>& contours, Color color) {
    if (!color.visible() || contours.empty()) return;
    Rect bounds = Rect::at(contours[0][0], {});
    for (const Contour& contour : contours) {
      for (const Vec2 point : contour) bounds = bounds.including(point);
    }
    bounds = scaled(bounds);
    const Cell corner{static_cast<int>(std::floor(bounds.left)) - 1,
                      static_cast<int>(std::floor(bounds.top)) - 1};
    const Cell size{static_cast<int>(bounds.width()) + 4, static_cast<int>(bounds.height()) + 4};

    // stb takes 16-bit points, so they are given in the finest unit that still fits.
    const double fine = std::floor(32000.0 / std::max(size.x, size.y));
    std::vector<stbtt_vertex> vertices;
    for (const Contour& contour : contours) {
      for (std::size_t i = 0; i <= contour.size(); ++i) {
        const Vec2 point = contour[i % contour.size()] * scale_;
        stbtt_vertex vertex{};
        vertex.x = static_cast<short>(std::lround((point.x - corner.x) * fine));
        vertex.y = static_cast<short>(std::lround((point.y - corner.y) * fine));
        vertex.type = i == 0 ? STBTT_vmove : STBTT_vline;
        vertices.push_back(vertex);
      }
    }
    std::vector<unsigned char> coverage(static_cast<std::size_t>(size.x) * size.y);
    stbtt__bitmap target{size.x, size.y, size.x, coverage.data()};
    const auto unitSize = static_cast<float>(1 / fine);
    stbtt_Rasterize(&target, 0.35F, vertices.data(), static_cast<int>(vertices.size()), unitSize,
                    unitSize, 0, 0, 0, 0, 0, nullptr);
    blend(coverage.data(), corner, size, color);
  }

  void blend(const unsigned char* coverage, Cell corner, Cell size, Color color) {
    const int left = std::max(corner.x, static_cast<int>(clip_.left));
    const int right = std::min({corner.x + size.x, static_cast<int>(clip_.right), bitmap_.size.x});
    const int bottom =
        std::min({corner.y + size.y, static_cast<int>(clip_.bottom), bitmap_.size.y});
    for (int y = std::max(corner.y, static_cast<int>(clip_.top)); y < bottom; ++y) {
      for (int x = left; x < right; ++x) {
        const int share = coverage[(y - corner.y) * size.x + x - corner.x] * color.alpha / 255;
        if (share == 0) continue;
        std::uint8_t* pixel = &bitmap_.rgb[3 * (static_cast<std::size_t>(y) * bitmap_.size.x + x)];
        for (const int channel : {color.red, color.green, color.blue}) {
          *pixel =
              static_cast<std::uint8_t>((*pixel * (255 - share) + channel * share + 127) / 255);
          ++pixel;
        }
      }
    }
  }

  double scale_;
  Rect clip_;
  Bitmap bitmap_;
};

}  // namespace

Bitmap toBitmap(const Figure& figure, double scale) {
  Rasteriser rasteriser(figure.size(), scale);
  for (const Shape& shape : figure.shapes()) std::visit(rasteriser, shape);
  return rasteriser.take();
}

std::string toPng(const Image& image) {
  Bitmap bitmap{image.size, {}};
  bitmap.rgb.reserve(3 * image.pixels.size());
  for (const Pixel pixel : image.pixels) {
    const Color color = colorOfPixel(pixel);
    bitmap.rgb.insert(bitmap.rgb.end(), {color.red, color.green, color.blue});
  }
  return toPng(bitmap);
}

std::string toPng(const Bitmap& bitmap) {
  std::string bytes;
  const auto append = [](void* target, void* data, int size) {
    static_cast<std::string*>(target)->append(static_cast<char*>(data),
                                              static_cast<std::size_t>(size));
  };
  stbi_write_png_to_func(append, &bytes, bitmap.size.x, bitmap.size.y, 3, bitmap.rgb.data(), 0);
  return bytes;
}

}  // namespace raystep::app
