#include <charconv>
#include <cmath>

#include "formats/map_builder.h"
#include "formats/map_readers.h"
#include "formats/source_tokens.h"
#include "formats/text_file.h"
#include "i18n/numbers.h"
#include "i18n/text.h"

namespace raystep::app {
namespace {

bool opensList(std::string_view token) { return token == "{" || token == "[" || token == "("; }
bool closesList(std::string_view token) { return token == "}" || token == "]" || token == ")"; }

/// "1", "-1", "1.0f", "2u" or "0x1F".
std::optional<double> literalValue(std::string_view token) {
  if (token.empty() || token[0] > '9' || token[0] < '+') return std::nullopt;
  if (token.size() == 1) return token[0] >= '0' ? std::optional(token[0] - '0') : std::nullopt;
  if (token.starts_with("0x") || token.starts_with("0X")) {
    unsigned long long value = 0;
    const auto parsed = std::from_chars(token.data() + 2, token.data() + token.size(), value, 16);
    return parsed.ec == std::errc() ? std::optional(static_cast<double>(value)) : std::nullopt;
  }
  return parseNumber(token.substr(0, token.find_last_not_of("fFuUlLdD") + 1));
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
      visit(x++, y, *value, tokens.offset());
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

Loaded buildMap(std::string_view text, SourceTokens tokens, const Overrides& overrides) {
  MapBuilder map({"", "0123456789", false}, overrides);
  map.atLine(lineAt(text, tokens.offset()));
  walkRows(tokens, [&](std::size_t x, std::size_t y, double value, std::size_t /*offset*/) {
    const bool digit = value >= 0 && value <= 9 && value == std::floor(value);
    const auto listed = [&] {
      return digit && overrides.walls->find(static_cast<char>('0' + value)) != std::string::npos;
    };
    map.putWall(x, y, overrides.walls ? listed() : value > 0);
  });
  return map.finish();
}

}  // namespace

std::optional<Loaded> readArrayMap(std::string_view text, const Overrides& overrides) {
  std::optional<Flaw> firstFlaw;
  SourceTokens tokens(text);
  while (!tokens.current().empty()) {
    const std::string_view outer = tokens.current();
    tokens.advance();
    if (!opensList(outer) || !opensList(tokens.current())) continue;

    const SourceTokens start = tokens;
    Cell last;
    const auto flaw = walkRows(tokens, [&](std::size_t x, std::size_t y, double, std::size_t) {
      last = {static_cast<int>(x), static_cast<int>(y)};
      if (x * y > limits::maxGridCells || x > limits::maxGridSide || y > limits::maxGridSide) {
        buildMap(text, start, overrides);  // Throws, naming the limit.
      }
    });
    // f((1, 2)), f([1, 2]) and {{0}} are code, not maps.
    if (!flaw && (last.y > 0 || (last.x > 0 && outer != "(")))
      return buildMap(text, start, overrides);
    if (flaw && !firstFlaw && last.y > 0) firstFlaw = flaw;
  }
  if (!firstFlaw) return std::nullopt;
  throw Problem({firstFlaw->key,
                 {{"found", std::to_string(firstFlaw->found)},
                  {"expected", std::to_string(firstFlaw->expected)}}},
                lineAt(text, firstFlaw->offset));
}

}  // namespace raystep::app
