#pragma once

#include <string>
#include <vector>

#include "base/language/catalogue.h"
#include "raystep/arithmetic.h"
#include "raystep/scene.h"

namespace raystep::app {

// What a paper tells its student about rounding. Whoever follows it must get
// the key's answers, digit for digit.

/// How many decimals an answer has: two, or more where the cells are too small for two.
int answerDecimals(Vec2 cellSize);
inline int answerDecimals(const Scene& scene) { return answerDecimals(scene.inputs.cellSize()); }

/// To those decimals, however small it is.
std::string showAnswer(double value, int decimals);

/// Whether no answer needs rounding.
bool needsNoRounding(const Scene& scene, Arithmetic arithmetic = Arithmetic::Paper);

Message roundingRule(int decimals);

/// What an exercise with a direction along an axis needs besides.
std::vector<Message> hintsFor(const Scene& scene);

}  // namespace raystep::app
