#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "raystep/arithmetic.h"
#include "raystep/axis.h"

namespace raystep::app {

inline constexpr int usualDecimals = 2;
inline constexpr int allDecimals = 17;

/// The precisions to try when two decimals mislead. Never three: a Turkish reader takes "1.667"
/// for a number above a thousand.
inline constexpr std::array finerDecimals{usualDecimals, 4, 6, 8, allDecimals};

/// Rounds as by hand, to a count of decimal places: 0.375 is 0.38, also where the arithmetic has
/// left it just short of the half. Every number that people read is rounded here.
double roundedTo(double value, int places);

/// The places that `showNumber` rounds to. A small value keeps as many digits as 0.12 has.
int placesOf(double value, int decimals);

/// For reading: trailing zeros trimmed, a true minus sign and ∞.
std::string showNumber(double value, int decimals = usualDecimals);

/// "(6, 4.7)"
std::string showPair(Vec2 pair, int decimals = usualDecimals);
std::string showCell(Cell cell);

/// The value that a reader of `showNumber` sees.
double shownValue(double value, int decimals = usualDecimals);

/// The fewest decimals that show two values apart; the usual ones for two that are equal.
int decimalsToSeparate(double a, double b);

/// For programs: the shortest ASCII text that reads back as the same double.
std::string exactNumber(double value);

/// For fields and spreadsheets: without the dust of arithmetic, so 0.5 for 0.4999999999999999.
std::string tidyNumber(double value);

/// A whole text as a number, with a point or a comma, whatever the locale.
std::optional<double> parseNumber(std::string_view text);
/// The same, or a fraction of two, such as 5/3 or 0.4/0.8, or ∞. Never NaN.
std::optional<double> parseQuotient(std::string_view text);
/// Nothing unless it is a whole number within the limits.
std::optional<int> parseWhole(std::string_view text, int low, int high);

}  // namespace raystep::app
