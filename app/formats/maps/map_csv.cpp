#include <algorithm>
#include <cstdint>
#include <limits>
#include <set>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/csv.h"
#include "formats/maps/map_readers.h"
#include "raystep/refusal.h"

namespace raystep::app {
namespace {

using Fields = std::vector<std::string_view>;

/// A longer row is past the limit anyway; stopping here keeps the refusal quick.
constexpr std::size_t mostFields = limits::maxGridSide + 2;
/// More lines of words than this above the cells are prose, not a title.
constexpr std::size_t mostTitleLines = 20;

/// The field with "1.0", "1,00" or NumPy's "1.0e+00" as "1".
std::string_view symbolOf(std::string_view field) {
  if (field.size() <= 1) return field;
  constexpr std::string_view noBreakSpace = "\u00a0";
  if (field.starts_with(noBreakSpace)) field.remove_prefix(noBreakSpace.size());
  if (field.ends_with(noBreakSpace)) field.remove_suffix(noBreakSpace.size());
  if (field.size() <= 2 || field[0] < '0' || field[0] > '9') return field;

  std::string_view rest = field.substr(1);
  const auto skip = [&rest](char one, char other) {
    if (rest.starts_with(one) || rest.starts_with(other)) rest.remove_prefix(1);
    while (rest.starts_with('0')) rest.remove_prefix(1);
  };
  if (rest[0] == '0') return field;
  skip('.', ',');
  skip('e', 'E');
  skip('+', '+');
  return rest.empty() ? field.substr(0, 1) : field;
}

/// Tiled's CSV keeps a tile's flips in the top four bits of a signed number.
std::optional<std::string> unflippedTile(std::string_view field) {
  constexpr std::uint32_t withoutFlips = 0x0FFFFFFF;
  constexpr std::uint32_t mostTiles = 1 << 20;
  if (field.size() < 9) return std::nullopt;
  const std::optional<int> number =
      parseWhole(field, std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
  const std::uint32_t tile =
      number ? static_cast<std::uint32_t>(*number) & withoutFlips : mostTiles;
  return tile < mostTiles ? std::optional(std::to_string(tile)) : std::nullopt;
}

/// The rows that are not empty lines, as symbols.
class CsvRows {
 public:
  CsvRows(std::string_view text, char separator) : reader_(text, separator, mostFields) {}

  bool next() {
    do {
      if (!reader_.next()) return false;
    } while (reader_.row().empty());
    fields_.clear();
    for (const std::string_view field : reader_.fields()) fields_.push_back(symbolOf(field));
    fieldsRead_ += fields_.size();
    return true;
  }

  const Fields& fields() const { return fields_; }
  std::string_view line() const { return reader_.row(); }
  std::size_t number() const { return reader_.line(); }
  /// Whether what was read so far, padding included, is more than any map holds.
  bool pastLargestMap() const {
    return fieldsRead_ > limits::maxGridCells || number() > 4 * limits::maxGridSide;
  }

 private:
  CsvReader reader_;
  Fields fields_;
  std::size_t fieldsRead_ = 0;
};

std::string_view lastLineOf(std::string_view text) {
  const auto endsLine = [](char c) { return c == '\r' || c == '\n'; };
  while (!text.empty() && (endsLine(text.back()) || text.back() == ' ')) text.remove_suffix(1);
  return text.substr(text.rend() - std::find_if(text.rbegin(), text.rend(), endsLine));
}

/// Semicolon and tab come first: with those, a comma is a decimal comma or part of a title.
std::optional<char> separatorOf(std::string_view text) {
  const std::string_view lastLine = lastLineOf(text);
  for (const std::string_view where : {trimmed(lastLine), lastLine, text}) {
    for (const char separator : {';', '\t', ','}) {
      if (contains(where, separator)) return separator;
    }
  }
  return std::nullopt;
}

/// A text grid may hold tabs, and commas in its header, but its last row has cells side by side.
bool endsAsTextGrid(std::string_view text) {
  const std::string_view row = trimmed(lastLineOf(trimmedEnd(text))).substr(0, mostFields);
  return containsOnly(row, "01# \t") &&
         (contains(row, "11") || contains(row, "##") || contains(row, "1 1"));
}

std::size_t filledWidth(const Fields& fields) {
  std::size_t width = fields.size();
  while (width > 0 && fields[width - 1].empty()) --width;
  return width;
}

/// The column numbers "0,1,2,3" that pandas writes, from the field `first` on.
bool countsUp(const Fields& fields, std::size_t first) {
  for (std::size_t x = first; x < fields.size(); ++x) {
    if (fields[x] != std::to_string(x - first)) return false;
  }
  return fields.size() >= 4;
}

/// Whether it is a title, headings or column letters. A row of named tiles repeats its words.
bool isWordy(const Fields& fields) {
  int lead = 0;
  std::set<std::string_view> letters;
  std::set<std::string_view> words;
  for (const std::string_view field : fields) {
    if (field.empty()) continue;
    const bool isLetter = field.size() == 1 && field[0] >= 'A';
    if (isLetter) letters.insert(field);
    const bool isWord = field.size() > 1 && !parseNumber(field);
    if (field == "-1" || (isWord && !words.insert(field).second)) return false;
    lead += isWord ? 1 : -1;
  }
  return lead > 0 || (letters.size() >= 3 && letters.size() + 1 >= filledWidth(fields) &&
                      letters.contains("A") && letters.contains("B"));
}

struct CsvBody {
  CsvRows rows;
  bool numbered = false;  ///< Whether the first column holds row numbers.
};

bool writesOutEmptyCells(CsvBody body) {
  const auto isZero = [](std::string_view field) {
    return field == "0" || field == "." || field == "-1";
  };
  while (body.rows.next() && !body.rows.pastLargestMap()) {
    const Fields& fields = body.rows.fields();
    if (std::any_of(fields.begin() + (body.numbered ? 1 : 0), fields.end(), isZero)) return true;
  }
  return false;
}

/// A size or a start on a line of its own. A spreadsheet pads it to the table's width.
bool isLoneNumber(const CsvRows& rows) {
  const Fields& fields = rows.fields();
  return filledWidth(fields) == 1 && parseNumber(fields[0]) &&
         (fields.size() == 1 || writesOutEmptyCells({rows}));
}

/// Skips the title, and gives the rows from the first with cells on.
std::optional<CsvBody> skipTitle(CsvRows rows, Notices& notices) {
  CsvBody body{rows};
  std::size_t titleLines = 0;
  while (rows.next() && !rows.pastLargestMap()) {
    const Fields& fields = rows.fields();
    if (filledWidth(fields) == 0) continue;
    const bool numbered = fields[0].empty() && countsUp(fields, 1);
    if (!numbered && !countsUp(fields, 0) && !isWordy(fields) && !isLoneNumber(rows)) return body;
    if (++titleLines > mostTitleLines) break;
    notices.push_back({{"map.titleSkipped", {{"title", excerpt(rows.line())}}}, rows.number()});
    body = {rows, numbered};
  }
  return std::nullopt;
}

}  // namespace

FoundTables findCsvTable(std::string_view text) {
  const std::optional<char> separator = separatorOf(text);
  if (!separator || endsAsTextGrid(text)) return {};
  MapTable map({.walls = "#xX", .empties = ".", .hasStarts = true, .numbers = true}, {}, 0);
  std::optional<CsvBody> body = skipTitle({text, *separator}, map.notices);
  if (!body) return {};

  // Where empty cells are written as 0, blank fields around the table are only padding.
  const bool blankIsPadding = writesOutEmptyCells(*body);
  const std::size_t first = body->numbered ? 1 : 0;
  bool separated = false;
  std::size_t y = 0;
  std::set<std::size_t> earlierWidths;
  std::optional<std::pair<std::size_t, std::size_t>> lastWidthAndLine;
  for (CsvRows& rows = body->rows; rows.next();) {
    const Fields& fields = rows.fields();
    const std::size_t filled = filledWidth(fields);
    if (filled == 0 && (fields.size() == 1 || (blankIsPadding && y == 0))) continue;
    if (filled > 0 && y > 0 && isWordy(fields) && map.notices.size() < mostTitleLines) {
      map.notices.push_back(
          {{"map.titleSkipped", {{"title", excerpt(rows.line())}}}, rows.number()});
      continue;
    }
    separated = separated || fields.size() > 1;
    const std::size_t width = blankIsPadding ? filled : fields.size();
    for (std::size_t x = first; x < width; ++x) {
      const std::optional<std::string> tile = unflippedTile(fields[x]);
      map.put(x - first, y, tile ? std::string_view(*tile) : fields[x], rows.number());
    }
    ++y;
    if (filled == 0) continue;
    if (lastWidthAndLine) earlierWidths.insert(lastWidthAndLine->first);
    lastWidthAndLine = {width, rows.number()};
  }
  FoundTables found;
  if (y > 2 && earlierWidths.size() == 1 && lastWidthAndLine->first < *earlierWidths.begin())
    found.cutOff = {{"map.rowCutOff",
                     {{"found", lastWidthAndLine->first}, {"expected", *earlierWidths.begin()}}},
                    lastWidthAndLine->second};
  if (separated) found.add(std::move(map));
  return found;
}

}  // namespace raystep::app
