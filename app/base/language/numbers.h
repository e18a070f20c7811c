#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "raystep/axis.h"

namespace raystep::app {

inline constexpr int usualDecimals = 2;
inline constexpr int allDecimals = 17;

/// The precisions to try when two decimals mislead. Never three: a Turkish reader takes "1.667"
/// for a number above a thousand.
inline constexpr std::array<int, 4> finerDecimals{usualDecimals, 4, 6, allDecimals};

/// For reading: trailing zeros trimmed, a true minus sign, ∞, and never 0 for what is not zero.
std::string showNumber(double value, int decimals = usualDecimals);

/// "(6, 4.7)"
std::string showPair(Vec2 pair, int decimals = usualDecimals);
std::string showCell(Cell cell);

/// The value that a reader of `showNumber` sees.
double shownValue(double value, int decimals = usualDecimals);

/// Whether two values differ by no more than floating point's own error.
bool sameOnPaper(double a, double b);

/// The fewest decimals that show two values apart; nothing if six do not.
std::optional<int> decimalsToSeparate(double a, double b);

/// For programs: the shortest ASCII text that reads back as the same double.
std::string exactNumber(double value);

/// For fields and spreadsheets: without the dust of arithmetic, so 0.5 for 0.4999999999999999.
std::string tidyNumber(double value);

/// A whole text as a number, with a point or a comma, whatever the locale.
std::optional<double> parseNumber(std::string_view text);
/// Nothing unless it is a whole number within the limits.
std::optional<int> parseWhole(std::string_view text, int low, int high);

}  // namespace raystep::app
