#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/maps/map_readers.h"
#include "formats/text_file.h"
#include "raystep/grid.h"

namespace raystep::app {
namespace {

constexpr std::size_t mostHeaderLines = 100;

/// Reads "type octile", "height 32", "width 32" and "map", and gives the size.
std::optional<Vec2> readHeader(LineReader& lines) {
  std::optional<double> width;
  std::optional<double> height;
  while (const auto line = lines.next()) {
    const std::string_view text = trimmed(*line);
    if (text == "map") break;
    if (lines.number() > mostHeaderLines) return std::nullopt;
    if (text.starts_with("width")) {
      width = parseNumber(text.substr(5));
    } else if (text.starts_with("height")) {
      height = parseNumber(text.substr(6));
    } else if (!text.empty() && !text.starts_with("type")) {
      return std::nullopt;
    }
  }
  if (!width || !height) return std::nullopt;
  return Vec2{*width, *height};
}

}  // namespace

FoundTables findMovingAiMap(std::string_view text) {
  LineReader lines(text);
  const std::optional<Vec2> size = readHeader(lines);
  if (!size && trimmed(text).starts_with("type octile")) throw UserError({"map.notMovingAi"});
  if (!size) return {};
  Grid::checkSize(size->x, size->y);

  const auto require = [&lines](const char* key, std::size_t found, double expected) {
    if (static_cast<double>(found) == expected) return;
    throw UserError({key, {{"found", found}, {"expected", exactNumber(expected)}}}, lines.number());
  };
  MapTable map({.walls = "@OT", .empties = ".", .certain = true, .fixed = true}, {},
               lines.number() + 1);
  std::size_t y = 0;
  while (const auto line = lines.next()) {
    const std::string_view row = trimmed(*line);
    if (row.empty()) continue;
    require("map.wrongWidth", row.size(), size->x);

    for (std::size_t x = 0; x < row.size(); ++x) map.put(x, y, row.substr(x, 1), lines.number());
    ++y;
  }
  require("map.wrongHeight", y, size->y);
  FoundTables found;
  found.add(std::move(map));
  return found;
}

}  // namespace raystep::app
