#include <array>
#include <climits>
#include <cmath>

#include "check/log/ray_log.h"
#include "check/tolerances.h"

namespace raystep::app {
namespace {

constexpr int digitsOfG = 6;

/// How one variable, or one pair of inputs, is printed throughout a log.
struct PrintStyle {
  int fewestDecimals = INT_MAX;
  int mostDecimals = INT_MIN;
  int mostDigits = 0;
  bool padded = false;
  bool tidy = true;  ///< Only whole eighths, which rounding would hardly give by chance.

  bool trimsZeros() const { return !padded && fewestDecimals < mostDecimals; }
};

bool isInput(LogField field) { return field.variable() && field.isInput(); }

double unitAt(int decimals) { return std::pow(10.0, -decimals); }

double unitOfDigit(double value, int digits) {
  return value == 0 ? 0 : std::pow(10.0, std::floor(std::log10(std::abs(value))) + 1 - digits);
}

double errorAsPrinted(const LoggedNumber& printed, const PrintStyle& style) {
  const double lastDigit = unitAt(printed.decimals);
  if (!style.trimsZeros()) return lastDigit;
  return std::min(lastDigit, std::max(unitAt(style.mostDecimals),
                                      unitOfDigit(printed.value, style.mostDigits)));
}

double errorOfInput(const LoggedNumber& printed, const PrintStyle& style, bool logUsesG) {
  const bool mayBeFixed =
      style.padded || (!style.trimsZeros() && style.mostDecimals >= 2 && !style.tidy);
  const bool wholeNumbers = style.mostDecimals <= 0;
  if (!wholeNumbers && (mayBeFixed || !logUsesG)) return errorAsPrinted(printed, style);
  return std::min(errorAsPrinted(printed, style),
                  printed.value == 0 ? unitAt(digitsOfG) : unitOfDigit(printed.value, digitsOfG));
}

template <typename Change>
void changePair(RayLog& log, LogField x, Change change) {
  for (LoggedRay& ray : log.rays) {
    for (LoggedNumber& printed : ray.inputs.values) {
      if (printed.field == x || printed.field == x.partner()) change(printed);
    }
  }
}

}  // namespace

void trustScenesInputs(RayLog& log, const Inputs& scene) {
  for (const Variable x : {Variable::RayPosX, Variable::RayDirX}) {
    const auto isScenes = [&](const LoggedRay& ray) {
      return ray.inputs.pair(x) == (x == Variable::RayPosX ? scene.rayPos : scene.rayDir);
    };
    if (!allWhere(log.rays, isScenes)) continue;
    changePair(log, x, [](LoggedNumber& printed) {
      if (printed.decimals < (printed.value == std::floor(printed.value) ? 1 : 2))
        printed.error = 0;
    });
  }
}

bool distrustPosition(RayLog& log) {
  bool changed = false;
  changePair(log, Variable::RayPosX, [&changed](LoggedNumber& printed) {
    const double rounding = printed.decimals > 0 ? unitAt(printed.decimals) / 2 : 0;
    changed = changed || rounding > printed.error;
    printed.error = std::max(printed.error, rounding);
  });
  return changed;
}

void estimateErrors(std::vector<LogRecord>& records) {
  std::array<PrintStyle, LogField::count> styles{};
  const auto styleOf = [&styles](LogField field) -> PrintStyle& {
    return styles[isInput(field) ? std::min(field.index, field.partner().index) : field.index];
  };
  for (const LogRecord& record : records) {
    for (const LoggedNumber& printed : record.values) {
      if (!(std::abs(printed.value) < tolerance::standIn)) continue;
      PrintStyle& style = styleOf(printed.field);
      style = {std::min(style.fewestDecimals, printed.decimals),
               std::max(style.mostDecimals, printed.decimals),
               std::max(style.mostDigits, printed.digits), style.padded || printed.padded,
               style.tidy && printed.value * 8 == std::floor(printed.value * 8)};
    }
  }
  const bool logUsesG = anyWhere(styles, [](const PrintStyle& style) {
    return style.trimsZeros() && style.mostDigits >= digitsOfG;
  });
  for (LogRecord& record : records) {
    for (LoggedNumber& printed : record.values) {
      if (!std::isfinite(printed.value)) continue;
      const PrintStyle& style = styleOf(printed.field);
      printed.error = isInput(printed.field) ? errorOfInput(printed, style, logUsesG)
                                             : errorAsPrinted(printed, style);
    }
  }
}

}  // namespace raystep::app
