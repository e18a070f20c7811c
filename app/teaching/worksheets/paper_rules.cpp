#include "teaching/worksheets/paper_rules.h"

#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "raystep/trace.h"
#include "raystep/variables.h"

namespace raystep::app {
namespace {

/// In units of the last decimal: far above the error of doubles, and far below what a student sees.
constexpr double arithmeticError = 1e-6;

double lastDecimal(int decimals) { return 1 / std::pow(10.0, decimals); }

}  // namespace

int answerDecimals(const Scene& scene) {
  const double side = std::min(scene.inputs.cellWidth, scene.inputs.cellHeight);
  return side >= 0.25 ? usualDecimals : side >= 0.0025 ? 4 : 6;
}

std::string showAnswer(double value, int decimals) {
  const double scale = std::pow(10.0, decimals);
  return showNumber(std::round(value * scale + std::copysign(arithmeticError, value)) / scale,
                    decimals);
}

bool isExactOnPaper(const Scene& scene) {
  const State end = Trace(scene.grid, scene.inputs).result();
  return !anyWhere(allVariables(), [&](const VariableInfo& info) {
    const double hundredths = 100 * info.read(scene.inputs, end);
    return std::abs(hundredths - std::round(hundredths)) > arithmeticError;
  });
}

Message roundingRule(int decimals) { return {"sheet.rounding", {{"decimals", decimals}}}; }

Message tieRule(int decimals) {
  return {"sheet.tie", {{"gap", showNumber(lastDecimal(decimals), decimals)}}};
}

std::vector<Message> hintsFor(const Scene& scene, int decimals) {
  std::vector<Message> hints;
  if (scene.inputs.rayDir.x == 0 || scene.inputs.rayDir.y == 0)
    hints.push_back({"sheet.alongAxis"});
  const Trace trace(scene.grid, scene.inputs);
  const double gap = lastDecimal(decimals) * (1 + arithmeticError);
  for (int iteration = 1; iteration <= trace.result().iteration; ++iteration) {
    const Vec2 sides = trace.afterAdvance(iteration - 1).sideDist;
    const double left = scene.inputs.maxRayLength - trace.afterAdvance(iteration).rayTravelDistance;
    const Placeholders place{{"number", iteration}};
    if (sides.x < sides.y && sides.y - sides.x < gap) hints.push_back({"sheet.closeSides", place});
    if (left > 0 && left < gap) hints.push_back({"sheet.closeRange", place});
  }
  return hints;
}

}  // namespace raystep::app
