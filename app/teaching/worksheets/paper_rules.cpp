#include "teaching/worksheets/paper_rules.h"

#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "raystep/paper.h"
#include "raystep/variables.h"

namespace raystep::app {

int answerDecimals(Vec2 cellSize) {
  const double side = std::min(cellSize.x, cellSize.y);
  return side >= 0.25 ? usualDecimals : side >= 0.0025 ? 4 : 6;
}

std::string showAnswer(double value, int decimals) {
  return showNumber(roundedTo(value, decimals), decimals);
}

bool needsNoRounding(const Scene& scene, Arithmetic arithmetic) {
  const State end = cast(scene.grid, scene.inputs, arithmetic);
  return !anyWhere(allVariables(), [&](const VariableInfo& info) {
    const double value = info.read(scene.inputs, end);
    return std::abs(value - roundedTo(value, usualDecimals)) > 1e-8;
  });
}

Message roundingRule(int decimals) { return {"sheet.rounding", {{"decimals", decimals}}}; }

std::vector<Message> hintsFor(const Scene& scene) {
  if (scene.inputs.rayDir.x != 0 && scene.inputs.rayDir.y != 0) return {};
  return {{"sheet.alongAxis"}};
}

}  // namespace raystep::app
