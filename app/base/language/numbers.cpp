#include "base/language/numbers.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/language/text.h"

namespace raystep::app {
namespace {

constexpr std::string_view minusSign = "−";

std::string roundedText(double value, int decimals) {
  const double size = std::abs(value);
  if (size == 0) return "0";
  if (decimals >= allDecimals || !std::isfinite(value)) return exactNumber(value);
  if (size < 1e-6 || size >= 1e12) return fmt::format("{:.{}g}", value, decimals + 1);

  // A small value keeps as many significant digits as 0.12 has.
  const int leadingZeros = size < 0.1 ? static_cast<int>(std::ceil(-std::log10(size))) - 1 : 0;
  // printf would round 0.125 to the even 0.12; a class expects 0.13.
  std::string text = fmt::format("{:.{}f}", value * (1 + 4e-16), decimals + leadingZeros);
  if (!contains(text, '.')) return text;
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace

std::string showNumber(double value, int decimals) {
  if (std::isnan(value)) return "NaN";
  const std::string digits = std::isinf(value) ? "∞" : roundedText(std::abs(value), decimals);
  return value < 0 ? std::string(minusSign) + digits : digits;
}

std::string showPair(Vec2 pair, int decimals) {
  return fmt::format("({}, {})", showNumber(pair.x, decimals), showNumber(pair.y, decimals));
}

std::string showCell(Cell cell) {
  return showPair({static_cast<double>(cell.x), static_cast<double>(cell.y)});
}

double shownValue(double value, int decimals) {
  return parseNumber(roundedText(value, decimals)).value_or(value);
}

bool sameOnPaper(double a, double b) {
  return a == b || std::abs(a - b) < 1e-12 * std::min(std::abs(a), std::abs(b));
}

std::optional<int> decimalsToSeparate(double a, double b) {
  if (a == b || std::abs(a - b) < 5e-7) return std::nullopt;
  for (const int decimals : finerDecimals) {
    if (decimals == allDecimals) break;
    if (shownValue(a, decimals) != shownValue(b, decimals)) return decimals;
  }
  return std::nullopt;
}

std::string exactNumber(double value) { return fmt::format("{}", value); }

std::string tidyNumber(double value) { return fmt::format("{:.12g}", value); }

std::optional<double> parseNumber(std::string_view text) {
  std::string plain(trimmed(text));
  if (plain.starts_with(minusSign)) plain.replace(0, minusSign.size(), "-");
  if (plain.starts_with('+') && !plain.starts_with("+-")) plain.erase(0, 1);
  std::replace(plain.begin(), plain.end(), ',', '.');

  double value = 0;
  const char* end = plain.data() + plain.size();
  const auto parsed = fast_float::from_chars(plain.data(), end, value);
  if (parsed.ec != std::errc() || parsed.ptr != end) return std::nullopt;
  return value;
}

std::optional<int> parseWhole(std::string_view text, int low, int high) {
  const std::optional<double> value = parseNumber(text);
  if (!value || !(*value >= low && *value <= high) || *value != std::floor(*value))
    return std::nullopt;
  return static_cast<int>(*value);
}

}  // namespace raystep::app
