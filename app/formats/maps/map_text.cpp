#include <bit>

#include "base/language/text.h"
#include "formats/maps/map_builder.h"
#include "formats/maps/map_readers.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

constexpr std::size_t tabStop = 4;
constexpr std::string_view noBreakSpace = "\u00a0";  // What a web page or a PDF gives for a space.

bool isFirstRow(std::string_view line) {
  while (line.starts_with(noBreakSpace)) line = trimmed(line.substr(noBreakSpace.size()));
  const char first = line.empty() ? ' ' : line[0];
  if (first != '0' && first != '1' && first != '#' && first != '.') return false;
  int lowerCaseRun = 0;
  for (const char character : line) {
    lowerCaseRun = character >= 'a' && character <= 'z' ? lowerCaseRun + 1 : 0;
    if (character == '/' || character == ',' || lowerCaseRun == 3) return false;
  }
  return true;
}

/// The character that a text starts with; a byte that is not UTF-8 is one of its own.
std::string_view firstCharacter(std::string_view text) {
  const auto isTail = [](char byte) { return (byte & 0xC0) == 0x80; };
  const int announced = std::countl_one(static_cast<unsigned char>(text[0]));
  std::size_t length = 1;
  while (static_cast<int>(length) < announced && length < text.size() && isTail(text[length])) {
    ++length;
  }
  return {text.data(), length};
}

/// Calls `visit(column, character)` for all but the blanks, until it returns false.
template <typename Visit>
bool everyMark(std::string_view row, Visit visit) {
  std::size_t column = 0;
  while (!row.empty()) {
    const std::string_view character = firstCharacter(row);
    if (!isBlank(row[0]) && character != noBreakSpace && !visit(column, character)) return false;
    column += row[0] == '\t' ? tabStop - column % tabStop : 1;
    row.remove_prefix(character.size());
  }
  return true;
}

/// Whether the map is written "1 0 1": no two marks touch, and some are one space apart.
bool isSpaced(std::string_view firstRow, Lines rest) {
  bool anyPair = false;
  for (std::optional<std::string_view> row = firstRow; row; row = rest.next()) {
    if (row->empty()) continue;
    std::optional<std::size_t> previous;
    const bool apart = everyMark(*row, [&](std::size_t column, std::string_view /*character*/) {
      const std::size_t gap = previous ? column - *previous : 0;
      anyPair = anyPair || gap == 2;
      previous = column;
      return gap != 1;
    });
    if (!apart) return false;
  }
  return anyPair;
}

std::optional<MapBuilder> readRows(std::string_view text, std::string_view walls,
                                   const Overrides& overrides) {
  Lines lines(text);
  std::optional<std::string_view> row = lines.next();
  while (row && !isFirstRow(trimmed(*row))) row = lines.next();
  if (!row) return std::nullopt;

  const bool spaced = isSpaced(*row, lines);
  MapBuilder map({walls, "0."}, overrides);
  for (std::size_t y = 0; row; row = lines.next(), ++y) {
    map.atLine(lines.number());
    everyMark(*row, [&](std::size_t column, std::string_view character) {
      map.put(spaced ? column / 2 : column, y, character);
      return true;
    });
    if (map.hopeless()) break;
  }
  if (map.mostlyUnknown()) return std::nullopt;
  return map;
}

}  // namespace

std::optional<Loaded> readCub(std::string_view text, const Overrides& overrides) {
  const std::optional<MapBuilder> map = readRows(text, "1D", overrides);
  if (!map) return std::nullopt;
  Loaded loaded = map->finish();
  loaded.scenery = readScenery(text);
  return loaded;
}

std::optional<Loaded> readTextGrid(std::string_view text, const Overrides& overrides) {
  const std::optional<MapBuilder> map = readRows(text, "1D#", overrides);
  if (!map) return std::nullopt;
  Loaded loaded = map->finish();
  loaded.scenery = readScenery(text);
  // A lone line such as "1.5" is more likely a copied number than a map.
  if (loaded.document.scene.grid.height() == 1 && map->anyUnknown()) return std::nullopt;
  return loaded;
}

}  // namespace raystep::app
