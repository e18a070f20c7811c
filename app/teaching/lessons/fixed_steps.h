#pragma once

#include <optional>

#include "methods/picture/stage.h"

namespace raystep::app {

/// The method that DDA replaces: move a fixed length, look at the cell, repeat.
struct FixedSteps {
  FixedSteps(const Scene& scene, double stepLength);

  static constexpr int mostChecks = 1'000'000;

  double length;
  int checks = 0;
  std::optional<Cell> wall;
};

/// How many cells DDA tested before it ended in this state.
int checksOfDda(const State& end);

/// Both methods' counts, and whether the fixed steps found DDA's wall.
std::vector<Message> sentencesFor(const FixedSteps& march, const State& ddaEnd);

/// The points that it tested, and the wall that it found if that is not DDA's.
void drawFixedSteps(const Stage& stage, const FixedSteps& march);

}  // namespace raystep::app
