#pragma once

#include <string>
#include <vector>

#include "base/language/catalogue.h"
#include "raystep/scene.h"

namespace raystep::app {

// What a paper tells its student about rounding and close comparisons. Whoever follows it must get
// the key's answers, digit for digit.

/// How many decimals an answer has: two, or more where the cells are too small for two.
int answerDecimals(const Scene& scene);

/// Rounded as by hand, whatever error the arithmetic has left: 1.6249999999999993 is "1.63".
std::string showAnswer(double value, int decimals);

/// Whether no answer needs rounding.
bool isExactOnPaper(const Scene& scene);

Message roundingRule(int decimals);
Message tieRule(int decimals);

/// What this exercise needs besides: the values for a direction along an axis, and the outcome of
/// each comparison in a teacher's own ray that is too close for the rules to decide.
std::vector<Message> hintsFor(const Scene& scene, int decimals);

}  // namespace raystep::app
