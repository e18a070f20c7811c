#include <algorithm>
#include <bit>
#include <bitset>
#include <span>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/maps/map_readers.h"
#include "formats/text_file.h"
#include "raystep/refusal.h"

namespace raystep::app {
namespace {

constexpr Legend characterLegend{.walls = "1D#", .empties = "0.", .hasStarts = true};
constexpr std::size_t tabStop = 4;
constexpr std::string_view noBreakSpace = "\u00a0";  // What a web page or a PDF gives for a space.

/// The character that a text starts with; a byte that is not UTF-8 is one of its own.
std::string_view firstCharacter(std::string_view text) {
  const auto isTail = [](char byte) { return (byte & 0xC0) == 0x80; };
  const int announced = std::countl_one(static_cast<unsigned char>(text[0]));
  std::size_t length = 1;
  while (static_cast<int>(length) < announced && length < text.size() && isTail(text[length]))
    ++length;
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

struct TextLine {
  std::string_view text;
  std::size_t number;
};
using TextLines = std::span<const TextLine>;

/// The first `most` words.
std::vector<std::string_view> wordsOf(std::string_view line, std::size_t most) {
  std::vector<std::string_view> words;
  for (line = trimmed(line); !line.empty() && words.size() < most;
       line = trimmed(line.substr(words.back().size())))
    words.push_back(line.substr(0, line.find_first_of(" \t")));
  return words;
}

bool isCubSetting(std::string_view line) {
  const std::vector<std::string_view> words = wordsOf(line.substr(0, 200), 2);
  const auto isKey = [&words](std::initializer_list<std::string_view> keys) {
    return words.size() == 2 && contains(keys, words[0]);
  };
  return isKey({"NO", "SO", "WE", "EA"}) ||
         (isKey({"F", "C"}) && (containsAnyOf(line, ",/") || words[1].size() > 1));
}

/// A header line that one game has added for itself: a key with a file's name, or with numbers.
bool isCubExtra(std::string_view line) {
  const std::vector<std::string_view> words = wordsOf(line.substr(0, 400), 2);
  if (words.size() < 2 || words[0].size() > 16 || containsAnyOf(words[0], "#/")) return false;
  const std::string_view value = trimmed(trimmed(line).substr(words[0].size()));
  const std::size_t dot = value.rfind('.');
  const bool isFile =
      contains(value, '/') || (dot != std::string_view::npos && hasWord(value.substr(dot), 'a'));
  return isFile || (words[0][0] >= 'A' && containsAnyOf(value, "23456789,") &&
                    containsOnly(value, "0123456789,. \t"));
}

/// Straight under a row, a line that starts and ends like one is a row whatever else it holds.
bool mayBeRow(std::string_view line, bool underRow) {
  line = trimmed(line);
  if (underRow && line.size() > 2 && line.find_first_of("01#") == 0 && line[1] != ' ' &&
      line.find_last_of("01#") == line.size() - 1 && !contains(line, ','))
    return true;
  const std::string_view start = line.substr(0, 400);
  return !containsAnyOf(start, "/,:") && !hasWord(start, 'a') && !isCubSetting(line) &&
         !(line.starts_with("R ") && line.size() < 14 && line.size() > 6 && line[3] != ' ');
}

/// Whether the map is written "1 0 1": no two marks touch, and some are one space apart.
bool isSpaced(TextLines rows) {
  bool anyPair = false;
  const auto isApart = [&anyPair](const TextLine& row) {
    std::optional<std::size_t> previous;
    return everyMark(row.text, [&](std::size_t column, std::string_view /*character*/) {
      const std::size_t gap = previous ? column - *previous : 0;
      anyPair = anyPair || gap == 2;
      previous = column;
      return gap != 1;
    });
  };
  return allWhere(rows, isApart) && anyPair;
}

/// Whether each row is as many numbers, which may be longer than a digit.
bool isRowsOfNumbers(TextLines rows) {
  const std::size_t width = wordsOf(rows[0].text, limits::maxGridSide + 1).size();
  bool anyFloor = false;
  const auto fits = [&](const TextLine& row) {
    const std::vector<std::string_view> words = wordsOf(row.text, width + 1);
    return words.size() == width && allWhere(words, [&anyFloor](std::string_view word) {
             anyFloor = anyFloor || word == "0" || word == "-1";
             return word.size() <= 4 && (word.size() == 1 || word[0] != '0') &&
                    containsOnly(word, "-0123456789");
           });
  };
  return width >= 3 && allWhere(rows, fits) && anyFloor;
}

/// Whether it is a few numbers, or blank.
bool isFewNumbers(std::string_view line) {
  const std::vector<std::string_view> words = wordsOf(line, 6);
  return words.size() < 6 && allWhere(words, [](std::string_view word) {
           return (word.size() <= 5 || contains(word, '.')) && parseNumber(word);
         });
}

/// Whether a short line is the wall that closes the row beside it, as in a ragged map.
bool closesRow(std::string_view line, std::string_view row) {
  if (trimmed(line).empty() || trimmed(row).find_first_of("0.") == 0) return false;
  const std::size_t first = std::min(line.find_first_not_of(" \t"), row.size());
  return containsAnyOf(row.substr(first, trimmed(line).size()), "0.@NSEW");
}

/// How many of the lines, from the outermost on, are sizes or a start, however they are laid out.
template <typename Iterator>
std::size_t countNumberLines(Iterator outermost, Iterator end, bool cub3d) {
  std::size_t width = 0;
  std::for_each(outermost, end, [&width](const TextLine& row) {
    width = std::max(width, trimmed(row.text).size());
  });
  Iterator mapEdge = std::find_if(outermost, end, [width](const TextLine& line) {
    return trimmed(line.text).size() == width || !isFewNumbers(line.text);
  });
  if (end - mapEdge < 2) return 0;
  while (mapEdge != outermost && closesRow((mapEdge - 1)->text, mapEdge->text)) --mapEdge;
  // Walls alone may be a ragged map's spare ones, so some line must be no piece of a map.
  const bool anyIsNoRow = std::any_of(outermost, mapEdge, [cub3d](const TextLine& line) {
    const std::string_view text = trimmed(line.text);
    return !text.empty() &&
           (!containsOnly(text, "01 \t") || text.ends_with('0') || (!cub3d && text.size() < 3));
  });
  return anyIsNoRow ? static_cast<std::size_t>(mapEdge - outermost) : 0;
}

/// Whether a line above or below the rows `rest` gives a size, a start or a title.
bool isCaption(std::string_view line, TextLines rest) {
  if (rest.size() < 2) return false;
  const std::string_view middle = rest[rest.size() / 2].text;
  const std::vector<std::string_view> words = wordsOf(line, 6);
  if (isFewNumbers(line) &&
      trimmed(line).size() < trimmed(middle).size() + (words.size() > 1 ? 1 : 0)) {
    const std::size_t spaced = wordsOf(middle, limits::maxGridSide).size();
    const auto width = static_cast<double>(spaced > 2 ? spaced : trimmed(middle).size());
    const auto isSide = [&](std::string_view word) {
      return parseNumber(word) == width || parseNumber(word) == static_cast<double>(rest.size());
    };
    const bool hasOtherDigits = !containsOnly(line, "01 \t");
    return static_cast<double>(words.size()) != width &&
           (allWhere(words, isSide) || (words.size() > 1 && hasOtherDigits));
  }
  const auto isForeign = [&](char c) {
    return c > '9' && std::none_of(rest.begin(),
                                   rest.begin() + static_cast<std::ptrdiff_t>(
                                                      std::min<std::size_t>(rest.size(), 64)),
                                   [c](const TextLine& row) { return contains(row.text, c); });
  };
  const std::string_view start = trimmed(line).substr(0, 80);
  const bool isSpelt = hasWord(start, 'A') ||
                       anyWhere(start, [](char c) { return c >= 'a' && c <= 'z'; }) ||
                       containsAnyOf(start, "=-");
  return isSpelt && trimmed(line).size() != trimmed(middle).size() &&
         (start.find_first_of("01#") != 0) && anyWhere(start, isForeign);
}

TextLines withoutCaptions(TextLines rows, bool cub3d) {
  const auto trim = [&rows] {
    while (!rows.empty() && trimmed(rows.front().text).empty()) rows = rows.subspan(1);
    while (!rows.empty() && trimmed(rows.back().text).empty()) rows = rows.first(rows.size() - 1);
  };
  trim();
  for (int tries = 0; tries < 8 && !rows.empty(); ++tries, trim()) {
    if (isCaption(rows.back().text, rows.first(rows.size() - 1)))
      rows = rows.first(rows.size() - 1);
    trim();
    if (isCaption(rows.front().text, rows.subspan(1))) rows = rows.subspan(1);
  }
  rows = rows.subspan(countNumberLines(rows.begin(), rows.end(), cub3d));
  rows = rows.first(rows.size() - countNumberLines(rows.rbegin(), rows.rend(), cub3d));
  return rows;
}

MapTable tableOf(TextLines rows, const Legend& legend) {
  MapTable table(legend, {}, rows[0].number);
  const bool spaced = isSpaced(rows);
  table.legend.numbers = !spaced && isRowsOfNumbers(rows);
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (!table.legend.numbers) {
      everyMark(rows[y].text, [&](std::size_t column, std::string_view character) {
        table.put(spaced ? column / 2 : column, y, character, rows[y].number);
        return true;
      });
      continue;
    }
    std::size_t x = 0;
    for (const std::string_view word : wordsOf(rows[y].text, limits::maxGridSide + 1))
      table.put(x++, y, word, rows[y].number);
  }
  return table;
}

/// Names the lines outside the table, except blank ones and those of a cub3D header.
void noticeLeftOut(MapTable& table, TextLines all) {
  std::vector<std::string> numbers;
  const TextLine* first = nullptr;
  for (const TextLine& line : all) {
    const bool inTable =
        line.number >= table.line && line.number < table.line + table.rows().size();
    if (inTable || trimmed(line.text).empty() || isCubSetting(line.text) ||
        (table.legend.cub3d && isCubExtra(line.text)))
      continue;
    if (first == nullptr) first = &line;
    numbers.push_back(numbers.size() == 12 ? "…" : std::to_string(line.number));
    if (numbers.size() > 12) break;
  }
  if (first != nullptr)
    table.notices.push_back(
        {{"map.linesLeftOut",
          {{"lines", joined(numbers, ", ")}, {"first", excerpt(trimmed(first->text))}}}});
}

FoundTables findRows(std::string_view text, Legend legend) {
  constexpr std::size_t mostLines = 4 * static_cast<std::size_t>(limits::maxGridSide);
  std::vector<TextLine> lines;
  LineReader reader(trimmedEnd(text));
  while (const std::optional<std::string_view> line = reader.next()) {
    if (lines.size() == mostLines) throw UserError({"map.tooManyLines", {{"high", mostLines}}});
    lines.push_back({*line, reader.number()});
    legend.cub3d = legend.cub3d || isCubSetting(*line);
  }
  FoundTables found;
  for (std::size_t first = 0, end = 0; first < lines.size(); first = end + 1) {
    end = first;
    while (end < lines.size() &&
           mayBeRow(lines[end].text, end > first && !trimmed(lines[end - 1].text).empty()))
      ++end;
    const TextLines rows =
        withoutCaptions(TextLines(lines).subspan(first, end - first), legend.cub3d);
    if (!rows.empty()) found.add(tableOf(rows, legend));
  }
  // Beside real rows, a lone line is a header's.
  const auto isLone = [](const MapTable& table) { return table.size().y == 1; };
  if (!allWhere(found.tables, isLone)) std::erase_if(found.tables, isLone);
  for (MapTable& table : found.tables) noticeLeftOut(table, lines);
  return found;
}

}  // namespace

bool hasWord(std::string_view line, char firstLetter) {
  std::bitset<26> seen;
  for (const char character : line.substr(0, 400)) {
    if (character < firstLetter || character > firstLetter + 25) {
      seen.reset();
    } else if (seen.set(static_cast<std::size_t>(character - firstLetter)).count() == 3) {
      return true;
    }
  }
  return false;
}

MapTable tableOfRows(const std::vector<std::string_view>& rows, std::size_t firstLine) {
  const auto asLine = [firstLine](std::string_view row) { return TextLine{row, firstLine}; };
  return tableOf(mapped(rows, asLine), characterLegend);
}

FoundTables findCubRows(std::string_view text) {
  return findRows(text, {.walls = "1D", .empties = "0.", .hasStarts = true, .cub3d = true});
}

FoundTables findTextGrids(std::string_view text) { return findRows(text, characterLegend); }

}  // namespace raystep::app
