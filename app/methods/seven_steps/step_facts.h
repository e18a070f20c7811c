#pragma once

#include <vector>

#include "methods/explain/annotation.h"
#include "methods/run.h"

// The seven steps are explained here once, for two axes or three.

namespace raystep::app {

/// One axis's variables after a step. Those that have no value yet hold 0.
struct AxisFacts {
  Axis3 axis;
  Value cellSize;
  Value rayPos;
  Value rayDir;
  Value uRayDir;
  Value step;
  Value deltaDist;
  Value map;
  Value sideDist;
  Value intrs;
  double mapBefore;
  double sideDistBefore;  ///< For step 4 on paper, a tie is two equal numbers.
  int cells;              ///< The grid's size.

  /// Whether the ray ever crosses a line on this axis.
  bool moves() const { return uRayDir.number != 0; }
  bool goesForwards() const { return step.number > 0; }
  /// The coordinate of the line that it crosses next.
  double nextLine() const { return (map.number + (goesForwards() ? 1 : 0)) * cellSize.number; }
};

struct StepFacts {
  const AxisFacts& on(Axis3 axis) const { return axes.at(static_cast<std::size_t>(axis)); }
  /// Whether the part about an axis is shown, where X's is `firstPart` and the others follow.
  bool shows(const AxisFacts& one, int firstPart = 0) const {
    return moment.shows(firstPart + static_cast<int>(one.axis));
  }
  /// Step 1's last part.
  int signsPart() const { return normalises ? 2 : 1; }
  bool ended() const { return outcome != Outcome::Running; }
  const Digits& digits() const { return moment.run.digits(moment.index); }

  Moment moment;
  std::vector<AxisFacts> axes;
  int step;
  int iteration;
  Axis3 side;
  Outcome outcome;
  bool hit;
  Value rayDirLen;
  Value distance;
  double distanceBefore;
  double travelled;  ///< What step 5 compares with the range, in world units.
  bool inGrid;       ///< These two are of the cell.
  bool inWall;
  bool normalises = true;
};

std::vector<Message> sentencesOf(const StepFacts& facts);
StepFormulas formulasOf(const StepFacts& facts, const Catalogue& words);
/// How many parts a step has.
int partCountOf(int step, int axes);

}  // namespace raystep::app
