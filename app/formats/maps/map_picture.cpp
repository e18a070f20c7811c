#include <fmt/format.h>
#include <utility>

#include "formats/appearance/picture_file.h"
#include "formats/maps/map_readers.h"

namespace raystep::app {

FoundTables findPixels(std::string_view bytes) {
  constexpr std::size_t mostColours = 64;
  const Image image = readPngOrBmp(bytes, Transparency::Kept);
  MapTable table({.certain = true}, {}, 0);
  std::optional<Pixel> last;
  std::string symbol;
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 0; x < image.size.x; ++x) {
      if (std::exchange(last, image.at(x, y)) != image.at(x, y)) {
        const Color colour = colorOfPixel(image.at(x, y));
        symbol = last == transparentPixel
                     ? ""
                     : fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
      }
      table.put(static_cast<std::size_t>(x), static_cast<std::size_t>(y), symbol, 0);
    }
    if (table.symbols().size() > mostColours + 1)
      throw UserError({"map.manyColours", {{"high", mostColours}}});
  }
  FoundTables found;
  found.add(std::move(table));
  return found;
}

}  // namespace raystep::app
