#pragma once

#include <vector>

#include "base/language/catalogue.h"
#include "check/log/ray_log.h"
#include "check/replay/program_model.h"

namespace raystep::app {

/// How a program's numbers lie on the map. Right programs differ in all of these.
struct Convention {
  // For a log that gives angles.
  bool degrees = false;
  int quarterTurns = 0;  ///< Clockwise on screen, from +x to where angle 0 points.
  bool anticlockwise = false;

  Vec2 cellSize{1, 1};      ///< In the units of its walk.
  double positionUnit = 1;  ///< Its positions are this many times as large as those.
  double distanceUnit = 1;  ///< And so is its final distance.
  Cell shift{};             ///< Where it stores the map's first cell.
  bool yUp = false;
  bool dirYUp = false;  ///< Only in its directions.

  Vec2 directionOf(double angle) const;
  /// A direction or a position as it was printed, in the units of the walk.
  Vec2 walkDir(const Record& inputs, bool byAngle) const;
  Vec2 walkPos(Vec2 printed) const { return {printed.x / positionUnit, printed.y / positionUnit}; }
  /// From the program's world to the scene's, with the program's cell size.
  Inputs onScene(Inputs inputs, const Grid& grid) const;
  Cell onScene(Cell cell, const Grid& grid) const;
  bool movesMap() const { return yUp || shift != Cell{}; }

  /// What it says beyond the plain convention of `scene`.
  std::vector<Message> notes(const RayLog& log, const Scene& scene) const;
};

RayLog readAs(RayLog log, const Convention& convention);

/// The map as the program keeps it, so that a report can speak in the program's own numbers.
class ProgramsMap {
 public:
  ProgramsMap(const CheckedMap& map, const Convention& convention);
  ProgramsMap(const ProgramsMap&) = delete;
  ProgramsMap& operator=(const ProgramsMap&) = delete;
  ~ProgramsMap() = default;

  const CheckedMap& map() const { return *map_; }

 private:
  std::optional<Scene> scene_;
  std::vector<Cell> doors_;
  std::optional<CheckedMap> map_;
};

struct RatedConvention {
  Convention convention;
  double fit;  ///< About 1 where a sample of rays ends as it should, and near 0 for nonsense.
};

/// The plain convention first, and then the few that fit best.
std::vector<RatedConvention> rateConventions(const RayLog& log, const CheckedMap& map);

}  // namespace raystep::app
