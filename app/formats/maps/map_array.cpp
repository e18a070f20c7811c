#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/maps/map_readers.h"
#include "formats/maps/source_tokens.h"
#include "formats/maps/wall_rule.h"
#include "formats/text_file.h"
#include "raystep/refusal.h"

namespace raystep::app {
namespace {

/// More brackets than this, none of them a map's, are data of another kind.
constexpr int mostFalseStarts = 1'000'000;

bool opensList(std::string_view token) { return token == "{" || token == "[" || token == "("; }
bool closesList(std::string_view token) { return token == "}" || token == "]" || token == ")"; }
bool isQuoted(std::string_view token) {
  return token.size() >= 2 && (token[0] == '"' || token[0] == '\'') && token.back() == token[0];
}

/// "1", "-1", "1.0f", "2u", "0x1F", "'1'", "true", or the "_" that pygame maps have for False.
std::optional<double> literalValue(std::string_view token) {
  if (token.size() == 3 && isQuoted(token)) token = token.substr(1, 1);
  if (token.size() == 1 && token[0] >= '0' && token[0] <= '9') return token[0] - '0';
  if (token == "_" || token == "false" || token == "False") return 0;
  if (token == "true" || token == "True") return 1;
  if (token.size() < 2 || token.size() > 64 || token[0] > '9' || token[0] < '+') return {};
  if (token.starts_with("0x") || token.starts_with("0X")) {
    unsigned long long value = 0;
    const auto parsed = std::from_chars(token.data() + 2, token.data() + token.size(), value, 16);
    return parsed.ec == std::errc() ? std::optional(static_cast<double>(value)) : std::nullopt;
  }
  return parseNumber(token.substr(0, token.find_last_not_of("fFuUlLdD") + 1));
}

/// A number, or a letter with or without quotes.
std::optional<std::string> cellSymbolOf(std::string_view token) {
  if (token.size() == 1 && token[0] >= '0' && token[0] <= '9') return std::string(token);
  if (const std::optional<double> value = literalValue(token)) return exactNumber(*value + 0.0);
  if (token.size() == 3 && isQuoted(token)) return std::string(token.substr(1, 1));
  return token.size() == 1 && token[0] >= 'A' && token[0] <= 'Z' ? std::optional(std::string(token))
                                                                 : std::nullopt;
}

bool pastLimits(std::size_t x, std::size_t y) {
  return x > limits::maxGridSide || y > limits::maxGridSide || x * y > limits::maxGridCells;
}

/// Why a list that began as rows of numbers turned out not to be a map.
struct Flaw {
  const char* key;
  std::size_t offset;
  std::size_t found = 0;
  std::size_t expected = 0;
};

/// Walks a list of rows of numbers, from its first row's opening bracket to its own closing one.
template <typename Visit>
std::optional<Flaw> walkRows(SourceTokens& tokens, Visit visit) {
  const auto skipComma = [&tokens] {
    if (tokens.current() == ",") tokens.advance();
  };
  std::size_t width = 0;
  std::size_t y = 0;
  const auto stopped = [&] {
    return Flaw{tokens.current().empty() ? "map.arrayCutOff" : "map.arrayBroken", tokens.offset(),
                y};
  };
  for (; opensList(tokens.current()); ++y) {
    const SourceTokens rowStart = tokens;
    tokens.advance();
    if (opensList(tokens.current())) {  // One level deeper: the rows may start there.
      const Flaw flaw = stopped();
      tokens = rowStart;
      return flaw;
    }
    std::size_t x = 0;
    while (const std::optional<std::string> value = cellSymbolOf(tokens.current())) {
      visit(x++, y, *value);
      tokens.advance();
      if (tokens.current() != ",") break;
      tokens.advance();
    }
    if (x == 0 || !closesList(tokens.current())) return stopped();
    if (y > 0 && x != width) return Flaw{"map.arrayUneven", rowStart.offset(), x, width};
    width = x;
    tokens.advance();
    skipComma();
  }
  return closesList(tokens.current()) ? std::nullopt : std::optional(stopped());
}

/// Walks a flat list of numbers that is laid out a row to a line, from its first number on.
/// Returns whether it is one, of at least 3 × 3.
template <typename Visit>
bool walkLines(SourceTokens& tokens, Visit visit) {
  std::size_t width = 0;
  std::size_t x = 0;
  std::size_t y = 0;
  while (const std::optional<std::string> value = cellSymbolOf(tokens.current())) {
    if (x > 0 && tokens.startsLine()) {
      if (y++ > 0 && x != width) return false;
      width = std::exchange(x, 0);
    }
    if (pastLimits(x, y)) return false;
    visit(x++, y, *value);
    tokens.advance();
    if (tokens.current() != ",") break;
    tokens.advance();
  }
  return closesList(tokens.current()) && x == width && x >= 3 && y >= 2;
}

/// Goes through source code once, and keeps each table that it meets.
class SourceReader {
 public:
  explicit SourceReader(std::string_view text) : text_(text), tokens_(text) {}

  FoundTables all() {
    for (int lists = 0; !tokens_.current().empty() && lists < mostFalseStarts;) {
      const std::string_view token = tokens_.current();
      isQuoted(token) ? takeString(token) : takeWord(token);
      tokens_.advance();
      if (!opensList(token)) continue;
      ++lists;
      opensList(tokens_.current()) ? takeNested(token) : takeFlat(token);
    }
    endStrings();
    return std::move(found_);
  }

 private:
  static constexpr Legend arrayLegend{
      .walls = "#", .empties = ".", .hasStarts = true, .numbers = true};

  /// Offsets only grow, so the lines are counted once.
  std::size_t lineOf(std::size_t offset) {
    if (offset > counted_) line_ += lineAt(text_.substr(counted_), offset - counted_) - 1;
    counted_ = std::max(counted_, offset);
    return line_;
  }

  void takeWord(std::string_view token) {
    if (gap_.size() < 200) gap_ += token;
    if (token == "[") ++inIndex_;
    if (token == "]" || token == ";") inIndex_ = token == ";" ? 0 : std::max(0, inIndex_ - 1);
    if (token == "=" || token == ":") name_ = word_;
    if (token[0] >= 'A' && token[0] != '[' && token[0] != ']' && token[0] < '{' && inIndex_ == 0)
      word_ = token;
  }

  /// Rows are strings with the same code between each two: nothing, a comma, or `; map += L`.
  void takeString(std::string_view token) {
    if (strings_.size() > 1 && gap_ != usualGap_) {
      const auto last = strings_.back();
      const bool isSpare = strings_.size() == 2;
      endStrings();
      if (isSpare) strings_.push_back(last);
    }
    if (strings_.size() <= 1) stringsName_ = name_;
    usualGap_ = std::exchange(gap_, {});
    std::string_view row = token.substr(1, token.size() - 2);
    if (row.ends_with("\\n")) row.remove_suffix(2);
    if (strings_.size() <= limits::maxGridSide)
      strings_.emplace_back(row, lineOf(tokens_.offset()));
  }

  void endStrings() {
    const auto isNoRow = [](const auto& row) {
      return row.first.size() < 3 || row.first.size() > limits::maxGridSide;
    };
    if (strings_.size() >= 3 && std::none_of(strings_.begin(), strings_.end(), isNoRow)) {
      SymbolTable table(characterLegend, std::string(stringsName_), strings_[0].second);
      for (std::size_t y = 0; y < strings_.size(); ++y)
        putCharacters(table, y, strings_[y].first, strings_[y].second);
      // Any program has lists of words.
      if (const TableReading reading = readTable(table, {});
          reading.isMap || table.symbols().size() <= 6)
        found_.add(std::move(table));
    }
    strings_.clear();
  }

  void takeNested(std::string_view outer) {
    SymbolTable table(arrayLegend, std::string(name_), lineOf(tokens_.offset()));
    table.legend.certain = true;
    const auto flaw =
        walkRows(tokens_, [&table](std::size_t x, std::size_t y, const std::string& symbol) {
          table.put(x, y, symbol, table.line);
        });
    // f((1, 2)), f([1, 2]) and {{0}} are code, not maps.
    if (!flaw && (table.size().y > 1 || (table.size().x > 1 && outer != "(")))
      found_.add(std::move(table));
    else if (flaw && !found_.flaw && table.size().y > 1)
      found_.flaw = Notice{
          {flaw->key,
           {{"found", std::to_string(flaw->found)}, {"expected", std::to_string(flaw->expected)}}},
          lineAt(text_, flaw->offset)};
  }

  void takeFlat(std::string_view outer) {
    if (outer == "(" || !literalValue(tokens_.current())) return;
    SymbolTable table(arrayLegend, std::string(name_), lineOf(tokens_.offset()));
    const SourceTokens start = tokens_;
    const auto nowhere = [](std::size_t /*x*/, std::size_t /*y*/, const std::string& /*symbol*/) {};
    if (!walkLines(tokens_, nowhere)) return takeUnbroken(start, table);
    tokens_ = start;
    table.legend.certain = true;
    walkLines(tokens_, [&table](std::size_t x, std::size_t y, const std::string& symbol) {
      table.put(x, y, symbol, table.line);
    });
    found_.add(std::move(table));
  }

  /// A list on one line has the width that closes it all round.
  void takeUnbroken(SourceTokens tokens, SymbolTable& table) {
    constexpr std::size_t longest = 65536;
    std::vector<double> cells;
    for (; cells.size() < longest && literalValue(tokens.current()) &&
           (cells.empty() || !tokens.startsLine());
         tokens.advance()) {
      cells.push_back(*literalValue(tokens.current()));
      if (tokens.advance(); tokens.current() != ",") break;
    }
    for (std::size_t width = 3; closesList(tokens.current()) && 3 * width <= cells.size();
         ++width) {
      bool closed = cells.size() % width == 0 && std::count(cells.begin(), cells.end(), 0) > 0;
      for (std::size_t at = 0; closed && at < cells.size(); ++at)
        closed = cells[at] > 0 || (at > width && at + width < cells.size() && (at + 1) % width > 1);
      if (!closed) continue;
      for (std::size_t at = 0; at < cells.size(); ++at)
        table.put(at % width, at / width, exactNumber(cells[at]), table.line);
      return found_.add(std::move(table));
    }
  }

  std::string_view text_;
  SourceTokens tokens_;
  FoundTables found_;
  std::size_t counted_ = 0;
  std::size_t line_ = 1;
  int inIndex_ = 0;
  std::string_view word_;
  std::string_view name_;  ///< Of what was last assigned to.
  std::vector<std::pair<std::string_view, std::size_t>> strings_;
  std::string_view stringsName_;
  std::string gap_;
  std::string usualGap_;
};

}  // namespace

FoundTables findInSource(std::string_view text) { return SourceReader(text).all(); }

}  // namespace raystep::app
