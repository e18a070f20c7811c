#include <utf8.h>

#include "formats/map_builder.h"
#include "formats/map_readers.h"
#include "formats/text_file.h"
#include "i18n/text.h"

namespace raystep::app {
namespace {

constexpr std::size_t tabStop = 4;
constexpr std::string_view noBreakSpace = "\u00a0";  // What a web page or a PDF gives for a space.

bool isFirstRow(std::string_view line) {
  while (line.starts_with(noBreakSpace)) line = trimmed(line.substr(noBreakSpace.size()));
  if (line.empty() || std::string_view("01#.").find(line[0]) == std::string_view::npos)
    return false;
  int lowerCaseRun = 0;
  for (const char character : line) {
    lowerCaseRun = character >= 'a' && character <= 'z' ? lowerCaseRun + 1 : 0;
    if (character == '/' || character == ',' || lowerCaseRun == 3) return false;
  }
  return true;
}

/// Calls `visit(column, character)` for all but the blanks, until it returns false.
template <typename Visit>
bool everyMark(std::string_view row, Visit visit) {
  std::size_t column = 0;
  for (const auto* at = row.begin(); at != row.end();) {
    const auto* const start = at;
    utf8::unchecked::next(at);
    const std::string_view character(start, static_cast<std::size_t>(at - start));
    const bool blank =
        *start == ' ' || (*start >= '\t' && *start <= '\r') || character == noBreakSpace;
    if (!blank && !visit(column, character)) return false;
    column += *start == '\t' ? tabStop - column % tabStop : 1;
  }
  return true;
}

/// Whether the map is written "1 0 1": no two marks touch, and some are one space apart.
bool isSpaced(std::string_view firstRow, Lines rest) {
  bool anyPair = false;
  for (std::optional<std::string_view> row = firstRow; row; row = rest.next()) {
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

std::optional<MapBuilder> readRows(std::string_view bytes, std::string_view walls,
                                   const Overrides& overrides) {
  // Headers are skipped, so their encoding does not matter.
  const std::string text = utf8::replace_invalid(bytes);
  Lines lines(text);
  std::optional<std::string_view> row = lines.next();
  while (row && !isFirstRow(trimmed(*row))) row = lines.next();
  if (!row) return std::nullopt;

  const std::size_t columnsPerCell = isSpaced(*row, lines) ? 2 : 1;
  MapBuilder map({walls, "0."}, overrides);
  for (std::size_t y = 0; row; row = lines.next(), ++y) {
    map.atLine(lines.number());
    everyMark(*row, [&](std::size_t column, std::string_view character) {
      map.put(column / columnsPerCell, y, character);
      return true;
    });
  }
  if (map.mostlyUnknown()) return std::nullopt;
  return map;
}

}  // namespace

std::optional<Loaded> readCub(std::string_view text, const Overrides& overrides) {
  const std::optional<MapBuilder> map = readRows(text, "1D", overrides);
  return map ? std::optional(map->finish()) : std::nullopt;
}

std::optional<Loaded> readTextGrid(std::string_view text, const Overrides& overrides) {
  const std::optional<MapBuilder> map = readRows(text, "1D#", overrides);
  if (!map) return std::nullopt;
  Loaded loaded = map->finish();
  // A lone line such as "1.5" is more likely a copied number than a map.
  if (loaded.document.scene.grid.height() == 1 && map->anyUnknown()) return std::nullopt;
  return loaded;
}

}  // namespace raystep::app
