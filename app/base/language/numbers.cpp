#include "base/language/numbers.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/language/text.h"

namespace raystep::app {
namespace {

constexpr std::string_view minusSign = "−";

/// What a subtraction leaves of 0 on paper is below this, and every limit of an input is above.
constexpr double dust = 5e-10;

std::string roundedText(double size, int decimals) {
  if (decimals >= allDecimals) return exactNumber(size);
  if (size < dust) return "0";
  if (size < 1e-6 || size >= 1e12)
    return fmt::format("{:.{}g}", shownValue(size, decimals), decimals + 1);
  const int places = placesOf(size, decimals);
  std::string text = fmt::format("{:.{}f}", roundedTo(size, places), places);
  if (!contains(text, '.')) return text;
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace

double roundedTo(double value, int places) {
  const double scale = std::pow(10.0, places);
  const double units = std::abs(value) * scale;
  if (!(units < 1e15)) return value;
  // In last places: above the error of doubles, and far below what a class could see.
  const double slack = std::clamp(units * 1e-12, 1e-7, 1e-3);
  return std::copysign(std::floor(units + 0.5 + slack) / scale, value) + 0.0;
}

int placesOf(double value, int decimals) {
  const double size = std::abs(value);
  if (size < dust || !std::isfinite(size) || (size >= 0.1 && size < 1e12)) return decimals;
  const auto exponent = static_cast<int>(std::floor(std::log10(size)));
  return size < 1e-6 || size >= 1e12 ? decimals - exponent : decimals - exponent - 1;
}

std::string showNumber(double value, int decimals) {
  if (std::isnan(value)) return "NaN";
  const std::string digits = std::isinf(value) ? "∞" : roundedText(std::abs(value), decimals);
  return value < 0 && digits != "0" ? std::string(minusSign) + digits : digits;
}

std::string showPair(Vec2 pair, int decimals) {
  return fmt::format("({}, {})", showNumber(pair.x, decimals), showNumber(pair.y, decimals));
}

std::string showCell(Cell cell) {
  return showPair({static_cast<double>(cell.x), static_cast<double>(cell.y)});
}

double shownValue(double value, int decimals) {
  if (decimals >= allDecimals) return value;
  return std::abs(value) < dust ? 0 : roundedTo(value, placesOf(value, decimals));
}

int decimalsToSeparate(double a, double b) {
  for (const int decimals : finerDecimals) {
    if (a == b || shownValue(a, decimals) != shownValue(b, decimals)) return decimals;
  }
  return allDecimals;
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

std::optional<double> parseQuotient(std::string_view text) {
  if (trimmed(text) == "∞") return std::numeric_limits<double>::infinity();
  const std::size_t slash = text.find('/');
  const std::optional<double> top = parseNumber(text.substr(0, slash));
  const std::optional<double> bottom =
      slash == std::string_view::npos ? 1.0 : parseNumber(text.substr(slash + 1));
  if (!top || !bottom || std::isnan(*top / *bottom)) return std::nullopt;
  return *top / *bottom;
}

std::optional<int> parseWhole(std::string_view text, int low, int high) {
  const std::optional<double> value = parseNumber(text);
  if (!value || !(*value >= low && *value <= high) || *value != std::floor(*value))
    return std::nullopt;
  return static_cast<int>(*value);
}

}  // namespace raystep::app
