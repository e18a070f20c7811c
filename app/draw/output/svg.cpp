#include "draw/output/svg.h"

#include <fmt/format.h>

#include <cmath>
#include <iterator>

#include "base/base64.h"
#include "base/language/text.h"
#include "draw/output/png.h"

namespace raystep::app {
namespace {

std::string paint(const char* attribute, Color color) {
  if (!color.visible()) return fmt::format(R"( {}="none")", attribute);
  std::string text =
      fmt::format(R"( {}="#{:02x}{:02x}{:02x}")", attribute, color.red, color.green, color.blue);
  if (color.alpha < 255)
    text += fmt::format(R"( {}-opacity="{:.2f}")", attribute, color.alpha / 255.0);
  return text;
}

std::string paint(const Stroke& stroke) {
  if (!stroke.color.visible()) return "";
  std::string text =
      paint("stroke", stroke.color) + fmt::format(R"( stroke-width="{:g}")", stroke.width);
  if (stroke.dash > 0)
    text += fmt::format(R"( stroke-dasharray="{:g} {:g}")", stroke.dash, stroke.dashGap());
  return text;
}

std::string pointList(const std::vector<Vec2>& points) {
  std::string text;
  for (const Vec2 point : points) text += fmt::format("{:.2f},{:.2f} ", point.x, point.y);
  return std::string(trimmedEnd(text));
}

std::string rectAttributes(const Rect& rect) {
  return fmt::format(R"(x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}")", rect.left, rect.top,
                     rect.width(), rect.height());
}

struct SvgWriter {
  std::string_view idPrefix;
  std::string out{};
  int clips = 0;

  template <typename... Values>
  void add(fmt::format_string<Values...> pattern, Values&&... values) {
    fmt::format_to(std::back_inserter(out), pattern, std::forward<Values>(values)...);
    out += '\n';
  }

  void operator()(const Line& line) {
    const Segment& s = line.segment;
    add(R"(<line x1="{:.2f}" y1="{:.2f}" x2="{:.2f}" y2="{:.2f}"{}/>)", s.from.x, s.from.y, s.to.x,
        s.to.y, paint(line.stroke));
  }
  void operator()(const Polyline& line) {
    add(R"(<{} points="{}" fill="none"{}/>)", line.closed ? "polygon" : "polyline",
        pointList(line.points), paint(line.stroke));
  }
  void operator()(const Polygon& polygon) {
    add(R"(<polygon points="{}"{}/>)", pointList(polygon.points), paint("fill", polygon.fill));
  }
  void operator()(const Disc& disc) {
    add(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}"{}{}/>)", disc.centre.x, disc.centre.y,
        disc.radius, paint("fill", disc.fill), paint(disc.stroke));
  }
  void operator()(const Box& box) {
    add(R"(<rect {} rx="{:g}"{}{}/>)", rectAttributes(box.rect), box.radius,
        paint("fill", box.fill), paint(box.stroke));
  }
  void operator()(const Text& text) {
    // textLength keeps the layout where the font is missing and another font stands in.
    add(R"(<text x="{:.2f}" y="{:.2f}" font-family="{}" font-size="{:g}"{}{} textLength="{:.2f}" )"
        R"(lengthAdjust="spacingAndGlyphs" xml:space="preserve">{}</text>)",
        text.at.x, text.at.y + baselineDrop * text.style.size,
        text.style.isMono() ? "DejaVu Sans Mono, Menlo, Consolas, monospace"
                            : "Inter, Helvetica, Arial, sans-serif",
        text.style.size, text.style.isBold() ? R"( font-weight="bold")" : "",
        paint("fill", text.color), text.bounds().width(), escapeMarkup(text.text));
  }
  void operator()(const TintedMask& raster) {
    // Runs of pixels in four shades: slide programs blur or drop an embedded image.
    const Mask& mask = *raster.mask;
    for (int shade = 1; shade <= 4; ++shade) {
      std::string path;
      for (int y = 0; y < mask.size.y; ++y) {
        const auto hasShade = [&](int x) {
          return (mask.coverage[static_cast<std::size_t>(y) * mask.size.x + x] + 63) / 64 == shade;
        };
        for (int x = 0; x < mask.size.x; ++x) {
          const int start = x;
          while (x < mask.size.x && hasShade(x)) ++x;
          if (x > start) path += fmt::format("M{} {}h{}v1H{}z", start, y, x - start, start);
        }
      }
      add(R"svg(<path transform="translate({:.2f} {:.2f}) scale({:g} {:g})" d="{}"{}/>)svg",
          raster.rect.left, raster.rect.top, raster.rect.width() / mask.size.x,
          raster.rect.height() / mask.size.y, path,
          paint("fill", raster.color.withOpacity(shade / 4.0)));
    }
  }
  void operator()(const PlacedImage& picture) {
    add(R"(<image {} preserveAspectRatio="none" style="image-rendering:pixelated" href="data:image/png;base64,{}"/>)",
        rectAttributes(picture.rect), toBase64(toPng(*picture.image)));
  }

  void operator()(const Clip& clip) {
    add(R"svg(</g><clipPath id="{0}{1}"><rect {2}/></clipPath><g clip-path="url(#{0}{1})">)svg",
        idPrefix, ++clips, rectAttributes(clip.rect));
  }
};

}  // namespace

std::string escapeMarkup(std::string_view text) {
  std::string escaped;
  for (const char character : excerpt(text, text.size())) {
    switch (character) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += character;
    }
  }
  return escaped;
}

std::string toSvg(const Figure& figure, std::string_view title, std::string_view idPrefix,
                  double scale) {
  SvgWriter writer{idPrefix};
  writer.add(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{3:g}" height="{4:g}" )"
             R"(viewBox="0 0 {0:g} {1:g}" role="img"><title>{2}</title><g>)",
             figure.size().x, figure.size().y, escapeMarkup(title), figure.size().x * scale,
             figure.size().y * scale);
  for (const Shape& shape : figure.shapes()) std::visit(writer, shape);
  return writer.out + "</g></svg>\n";
}

}  // namespace raystep::app
