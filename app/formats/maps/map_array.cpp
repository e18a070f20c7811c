#include <charconv>
#include <cmath>
#include <utility>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/maps/map_builder.h"
#include "formats/maps/map_readers.h"
#include "formats/maps/source_tokens.h"
#include "formats/text_file.h"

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
    while (const std::optional<double> value = literalValue(tokens.current())) {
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
  while (const std::optional<double> value = literalValue(tokens.current())) {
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

template <typename Walk>
Loaded buildMap(std::string_view text, SourceTokens tokens, const Overrides& overrides, Walk walk) {
  MapBuilder map({"", "0123456789", false}, overrides);
  map.atLine(lineAt(text, tokens.offset()));
  walk(tokens, [&](std::size_t x, std::size_t y, double value) {
    const auto listed = [&] {
      return value >= 0 && value <= 9 && value == std::floor(value) &&
             overrides.walls->find(static_cast<char>('0' + value)) != std::string::npos;
    };
    map.putWall(x, y, overrides.walls ? listed() : value > 0);
  });
  return map.finish();
}

/// A list of at least three equally long strings, one row each, as a text grid.
std::optional<Loaded> readStringRows(SourceTokens& tokens, const Overrides& overrides) {
  const std::size_t length = tokens.current().size();
  std::string rows;
  std::size_t count = 0;
  for (; isQuoted(tokens.current()) && tokens.current().size() == length; ++count) {
    rows.append(tokens.current().substr(1, length - 2)) += '\n';
    tokens.advance();
    if (tokens.current() == ",") tokens.advance();
  }
  const bool picture = count >= 3 && length >= 5 && rows.find_first_not_of("1#") >= length - 2;
  return picture ? readTextGrid(rows, overrides) : std::nullopt;
}

}  // namespace

std::optional<Loaded> readArrayMap(std::string_view text, const Overrides& overrides) {
  const auto byRows = [](SourceTokens& tokens, auto visit) { walkRows(tokens, visit); };
  const auto byLines = [](SourceTokens& tokens, auto visit) { walkLines(tokens, visit); };
  const auto lacks = [text](char sign) { return text.find(sign) == std::string_view::npos; };
  if (lacks('{') && lacks('[') && lacks('(')) return std::nullopt;

  std::optional<Flaw> firstFlaw;
  std::optional<Loaded> flat;  // Counts only if no nested array follows.
  SourceTokens tokens(text);
  for (int falseStarts = 0; !tokens.current().empty() && falseStarts < mostFalseStarts;) {
    const std::string_view outer = tokens.current();
    tokens.advance();
    if (!opensList(outer)) continue;
    ++falseStarts;
    const SourceTokens start = tokens;
    if (!opensList(tokens.current())) {
      if (flat) continue;
      if (isQuoted(tokens.current())) {
        flat = readStringRows(tokens, overrides);
      } else if (outer != "(" && walkLines(tokens, [](std::size_t, std::size_t, double) {})) {
        flat = buildMap(text, start, overrides, byLines);
      }
      continue;
    }
    Cell last;
    const auto flaw = walkRows(tokens, [&](std::size_t x, std::size_t y, double /*value*/) {
      last = {static_cast<int>(x), static_cast<int>(y)};
      if (pastLimits(x, y)) buildMap(text, start, overrides, byRows);  // Throws, naming the limit.
    });
    // f((1, 2)), f([1, 2]) and {{0}} are code, not maps.
    if (!flaw && (last.y > 0 || (last.x > 0 && outer != "("))) {
      return buildMap(text, start, overrides, byRows);
    }
    if (flaw && !firstFlaw && last.y > 0) firstFlaw = flaw;
  }
  if (!firstFlaw) return flat;
  throw UserError({firstFlaw->key,
                   {{"found", std::to_string(firstFlaw->found)},
                    {"expected", std::to_string(firstFlaw->expected)}}},
                  lineAt(text, firstFlaw->offset));
}

}  // namespace raystep::app
