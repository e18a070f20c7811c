#pragma once

#include <cstdint>
#include <vector>

#include "raystep/arithmetic.h"
#include "raystep/scene.h"
#include "raystep/state.h"

namespace raystep {

// Three other ways through a grid. Each goes to a point, and looks at the cell that it finds there.
// They throw `Refusal` for inputs past the limits.

struct Probe {
  Vec2 point;
  double distance = 0;
  Cell map;
  /// `Running` for an empty cell. Out of range, the cell is not looked at.
  Outcome outcome = Outcome::Running;

  bool operator==(const Probe&) const = default;
};

/// Marching: where the ray is after `count` steps of a fixed length.
Probe marchProbe(const Grid& grid, const Inputs& inputs, double stepLength, std::int64_t count,
                 Arithmetic arithmetic = Arithmetic::Double);

/// How many such steps it takes to end. It gives up, and returns a count whose probe is still
/// `Running`, after `mostTried` steps past the first wall that it could have found.
std::int64_t marchCount(const Grid& grid, const Inputs& inputs, double stepLength,
                        std::int64_t mostTried, Arithmetic arithmetic = Arithmetic::Double);

/// The line-drawing DDA: what it adds at each step, in cells. One of the two is 1 or -1.
Vec2 lineIncrement(const Inputs& inputs);

/// Its probes to the end. Their points count cells, not world units.
std::vector<Probe> drawLine(const Grid& grid, const Inputs& inputs,
                            Arithmetic arithmetic = Arithmetic::Double);

/// The slope that two passes work with. It is 0 or infinite for a ray along an axis.
double tangentOf(Vec2 rayDir);

/// One of two passes: the cells behind the grid lines on which `axis` changes, to the pass's end.
/// A ray that never crosses such a line gives one probe, at an infinite distance.
std::vector<Probe> walkLines(const Grid& grid, const Inputs& inputs, Axis axis,
                             Arithmetic arithmetic = Arithmetic::Double);

/// Both passes. Ends that are equally far on paper get the same distance.
PerAxis<std::vector<Probe>> walkBothPasses(const Grid& grid, const Inputs& inputs,
                                           Arithmetic arithmetic);

/// Which pass's end is the ray's: the nearer wall, or with none the nearer way out. Y wins a tie.
Axis nearerPass(const Probe& onX, const Probe& onY);

}  // namespace raystep
