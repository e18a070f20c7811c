#include "formats/maps/source_lists.h"

#include <algorithm>
#include <charconv>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "base/language/numbers.h"
#include "raystep/refusal.h"

namespace raystep::app {
namespace {

/// Longer lists are read only a row to a line, since trying every width would take too long.
constexpr std::size_t mostCellsToFold = 65536;

/// "0b0110", "B0110" or "0x6" as "0110". Empty for any other token.
std::string bitsOf(std::string_view token) {
  const bool isHex = token.starts_with("0x") || token.starts_with("0X");
  const bool isBinary = token.starts_with("0b") || token.starts_with("0B");
  if (!isHex && !isBinary && !token.starts_with('B')) return {};
  std::string bits;
  for (const char digit : token.substr(isHex || isBinary ? 2 : 1, 200)) {
    if (digit == '_' || digit == '\'') continue;
    unsigned value = 0;
    if (std::from_chars(&digit, &digit + 1, value, isHex ? 16 : 2).ec != std::errc()) break;
    for (int bit = isHex ? 3 : 0; bit >= 0; --bit) bits += (value >> bit & 1U) != 0 ? '1' : '0';
  }
  return bits;
}

/// A digit or a capital letter, as nearly all of a large map's cells are.
bool isPlainCell(std::string_view token) {
  return token.size() == 1 &&
         ((token[0] >= '0' && token[0] <= '9') || (token[0] >= 'A' && token[0] <= 'Z'));
}

/// A number with any type's suffix, a truth value, a character, a capital letter, or the "_" that
/// pygame maps have for False.
std::optional<std::string> cellSymbolOf(std::string_view token) {
  if (isPlainCell(token)) return std::string(token);
  if (token.size() == 3 && isQuoted(token)) return std::string(1, token[1]);
  if (token == "_" || token == "false" || token == "False") return "0";
  if (token == "true" || token == "True") return "1";
  if (const std::string bits = bitsOf(token); !bits.empty()) {
    double value = 0;
    for (const char bit : bits) value = 2 * value + (bit - '0');
    return exactNumber(value);
  }
  if (token.size() < 2 || token.size() > 64 || token[0] > '9' || token[0] < '+') return {};
  const std::optional<double> value =
      parseNumber(token.substr(0, token.find_first_not_of("+-.0123456789eE")));
  return value ? std::optional(exactNumber(*value + 0.0)) : std::nullopt;
}

bool separatesCells(std::string_view token) { return token == "," || token == ";"; }

template <typename Visit>
void forEachCell(const BracketedList& list, Visit visit) {
  for (SourceTokens tokens = list.first; tokens.offset() < list.end.offset(); tokens.advance()) {
    if (!separatesCells(tokens.current())) visit(tokens.current());
  }
}

/// How much the cells look like a room when they are laid out `width` to a row.
struct Fold {
  Fold(const std::vector<bool>& walls, std::size_t rowWidth) : width(rowWidth) {
    double border = 0;
    for (std::size_t at = 0; at < walls.size(); ++at) {
      if (at >= width && walls[at] == walls[at - width]) ++likeCellAbove;
      if (at >= width && at + width < walls.size() && (at + 1) % width > 1) continue;
      ++border;
      closure += walls[at] ? 1 : 0;
    }
    closure /= border;
    likeCellAbove /= static_cast<double>(walls.size() - width);
    if (closure < 0.9 || !contains(walls, false)) closure = 0;
  }

  std::size_t width;
  double closure = 0;  ///< The share of the border that is wall, or 0 if that leaves it open.
  double likeCellAbove = 0;
};

/// A formatter wraps a list where it likes, so a closed border counts for more than the lines.
std::size_t widthOf(const BracketedList& list, const std::set<std::size_t>& sizes) {
  const std::size_t lines = list.cellsPerLine < 3 ? 0 : list.cells / list.cellsPerLine;
  // More lines than a grid can have are a picture or a sound, and must not hide the map beside it.
  const std::size_t byLines = lines >= 3 && lines <= limits::maxGridSide ? list.cellsPerLine : 0;
  if (list.cells > mostCellsToFold) return byLines;
  std::vector<bool> walls;
  forEachCell(list, [&walls](std::string_view token) {
    const std::string symbol = cellSymbolOf(token).value_or("0");
    walls.push_back(symbol != "0" && symbol != "." && symbol != " " && symbol != "-1");
  });
  const auto rank = [&](const Fold& fold) {
    return std::tuple(fold.closure > 0, fold.width == byLines, fold.closure,
                      sizes.contains(fold.width), fold.likeCellAbove);
  };
  std::optional<Fold> best;
  for (std::size_t width = 3; 3 * width <= list.cells; ++width) {
    if (list.cells % width != 0) continue;
    const Fold fold(walls, width);
    if ((fold.closure > 0 || width == byLines || sizes.contains(width)) &&
        (!best || rank(fold) > rank(*best)))
      best = fold;
  }
  return best ? best->width : 0;
}

/// A row for each number, if all are binary, or hexadecimal and drawing a closed room.
bool putBitRows(MapTable& table, const BracketedList& list) {
  if (list.cells < 3 || list.cells > 1024 || bitsOf(list.first.current()).empty()) return false;
  std::vector<std::string> rows;
  forEachCell(list, [&rows](std::string_view token) { rows.push_back(bitsOf(token)); });
  std::size_t width = 0;
  const bool isHex = list.first.current().find_first_of("xX") == 1;
  for (std::string& row : rows) {
    if (row.empty()) return false;
    // A hexadecimal digit is four bits, so a row of another width starts with spare zeros.
    if (isHex) row.erase(0, row.find('1'));
    width = std::max(width, row.size());
  }
  std::vector<bool> walls;
  for (std::string& row : rows) {
    row.insert(0, width - row.size(), '0');
    for (const char bit : row) walls.push_back(bit == '1');
  }
  if (width < 3 || (isHex && Fold(walls, width).closure == 0)) return false;
  for (std::size_t at = 0; at < walls.size(); ++at)
    table.put(at % width, at / width, walls[at] ? "1" : "0", table.line);
  // Bytes that give a long, open strip are several to a row.
  table.packed = width == 8 && rows.size() > 4 * width && Fold(walls, width).closure == 0;
  return true;
}

}  // namespace

std::optional<BracketedList> BracketedList::at(SourceTokens tokens) {
  BracketedList list{.first = tokens, .end = tokens};
  std::size_t inLine = 0;
  bool evenLines = true;
  for (; !closesList(tokens.current()) && !tokens.current().empty(); tokens.advance()) {
    const std::string_view token = tokens.current();
    if (opensList(token)) return std::nullopt;
    list.commas += token == "," ? 1 : 0;
    if (separatesCells(token)) continue;
    if (!isPlainCell(token) && !cellSymbolOf(token)) ++list.strangers;
    if (inLine > 0 && tokens.startsLine()) {
      evenLines = evenLines && (list.cellsPerLine == 0 || list.cellsPerLine == inLine);
      list.cellsPerLine = std::exchange(inLine, 0);
    }
    ++inLine;
    ++list.cells;
  }
  if (!evenLines || inLine != list.cellsPerLine) list.cellsPerLine = 0;
  // Two cells with no comma are code, such as Rust's [0; 8].
  list.broken =
      list.strangers > 0 || tokens.current().empty() || (list.cells == 2 && list.commas == 0);
  list.end = tokens;
  return list;
}

void BracketedList::putInto(MapTable& table, std::size_t y, std::size_t width) const {
  std::size_t x = 0;
  forEachCell(*this, [&](std::string_view token) {
    isPlainCell(token) ? table.put(x, y, token, table.line)
                       : table.put(x, y, cellSymbolOf(token).value_or(""), table.line);
    if (++x < width) return;
    x = 0;
    ++y;
  });
}

void BracketedList::unfoldInto(MapTable& table, const std::set<std::size_t>& sizes) const {
  if (broken || putBitRows(table, *this) || cells < 9) return;
  const std::size_t width = widthOf(*this, sizes);
  if (width == 0) return;
  putInto(table, 0, width);
  const auto holds = [&table](const char* byte) { return contains(table.symbols(), byte); };
  // 0x0F and 0xF0 beside 0xFF are half walls.
  table.packed = !bitsOf(first.current()).empty() && holds("15") && holds("240") && holds("255");
  if (width != cellsPerLine)
    table.notices.push_back(
        {{"map.widthGuessed", {{"count", cells}, {"width", width}}}, table.line});
}

}  // namespace raystep::app
