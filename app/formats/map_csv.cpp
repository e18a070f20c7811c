#include <algorithm>
#include <array>

#include "formats/map_builder.h"
#include "formats/map_readers.h"
#include "formats/text_file.h"
#include "i18n/numbers.h"
#include "i18n/text.h"

namespace raystep::app {
namespace {

using Fields = std::vector<std::string_view>;

/// A longer row is past the limit anyway; stopping here keeps the refusal quick.
constexpr std::size_t mostFields = limits::maxGridSide + 2;
/// More lines of words than this above the cells are prose, not a title.
constexpr std::size_t mostTitleLines = 20;

/// The field without quotes and blanks, and with a spreadsheet's "1.0" or "1,00" as "1".
std::string_view symbolOf(std::string_view field) {
  if (field.size() == 1 && field[0] > ' ') return field;
  field = trimmed(field);
  if (field.size() >= 2 && field.front() == '"' && field.back() == '"') {
    field = trimmed(field.substr(1, field.size() - 2));
  }
  constexpr std::string_view noBreakSpace = "\u00a0";
  if (field.starts_with(noBreakSpace)) field.remove_prefix(noBreakSpace.size());
  if (field.ends_with(noBreakSpace)) field.remove_suffix(noBreakSpace.size());
  const bool wholeDigit = field.size() > 2 && (field[1] == '.' || field[1] == ',') &&
                          field.find_first_not_of('0', 2) == std::string_view::npos;
  return wholeDigit ? field.substr(0, 1) : field;
}

Fields fieldsOf(std::string_view line, char separator) {
  Fields fields;
  bool quoted = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= line.size() && fields.size() < mostFields; ++at) {
    if (at < line.size() && line[at] == '"') quoted = !quoted;
    if (at == line.size() || (line[at] == separator && !quoted)) {
      fields.push_back(symbolOf(line.substr(start, at - start)));
      start = at + 1;
    }
  }
  return fields;
}

/// Semicolon and tab come first: with those, a comma is a decimal comma or part of a title.
std::optional<char> separatorOf(std::string_view text) {
  const std::string_view tail = text.substr(0, text.find_last_not_of("\r\n ") + 1);
  const std::string_view lastLine = tail.substr(tail.find_last_of("\r\n") + 1);
  for (const std::string_view where : {trimmed(lastLine), lastLine, text}) {
    for (const char separator : {';', '\t', ','}) {
      if (where.find(separator) != std::string_view::npos) return separator;
    }
  }
  return std::nullopt;
}

std::size_t filledWidth(const Fields& fields) {
  std::size_t width = fields.size();
  while (width > 0 && fields[width - 1].empty()) --width;
  return width;
}

/// Words, column letters, or the column numbers "0,1,2,3" that pandas writes.
bool isTitle(const Fields& fields, const MapBuilder& map) {
  int unknownLead = 0;
  bool countsUp = fields.size() >= 4;
  for (std::size_t x = 0; x < fields.size(); ++x) {
    if (!fields[x].empty()) unknownLead += map.knows(fields[x]) ? -1 : 1;
    countsUp = countsUp && fields[x] == std::to_string(x);
  }
  return unknownLead > 0 || countsUp;
}

/// Skips the title, and gives the lines from the first row of cells on.
std::optional<Lines> skipTitle(std::string_view text, char separator, const MapBuilder& map,
                               Notices& notices) {
  Lines lines(text);
  Lines body = lines;
  std::size_t titleLines = 0;
  while (const auto line = lines.next()) {
    const Fields fields = fieldsOf(*line, separator);
    if (filledWidth(fields) == 0) continue;
    if (!isTitle(fields, map)) return body;
    if (++titleLines > mostTitleLines) break;
    if (titleLines == 1) {
      notices.push_back({{"map.titleSkipped", {{"title", excerpt(*line)}}}, lines.number()});
    }
    body = lines;
  }
  return std::nullopt;
}

bool writesOutEmptyCells(Lines lines, char separator) {
  for (std::size_t rows = 0; rows <= limits::maxGridSide; ++rows) {
    const auto line = lines.next();
    if (!line) break;
    for (const std::string_view field : fieldsOf(*line, separator)) {
      if (field == "0" || field == ".") return true;
    }
  }
  return false;
}

}  // namespace

std::optional<Loaded> readCsvMap(std::string_view text, const Overrides& overrides) {
  const std::optional<char> separator = separatorOf(text);
  if (!separator) return std::nullopt;
  MapBuilder map({"123456789#x", "0."}, overrides);
  Notices notices;
  std::optional<Lines> lines = skipTitle(text, *separator, map, notices);
  if (!lines) return std::nullopt;

  // Where empty cells are written as 0, blank fields around the table are only padding.
  const bool blankIsPadding = writesOutEmptyCells(*lines, *separator);
  bool separated = false;
  std::size_t y = 0;
  while (const auto line = lines->next()) {
    if (line->empty()) continue;
    const Fields fields = fieldsOf(*line, *separator);
    const std::size_t filled = filledWidth(fields);
    if (filled == 0 && (fields.size() == 1 || (blankIsPadding && y == 0))) continue;
    separated = separated || fields.size() > 1;
    map.atLine(lines->number());
    const std::size_t width = blankIsPadding ? filled : fields.size();
    for (std::size_t x = 0; x < width; ++x) map.put(x, y, fields[x]);
    ++y;
  }
  if (!separated || map.mostlyUnknown()) return std::nullopt;
  return map.finish(std::move(notices));
}

}  // namespace raystep::app
