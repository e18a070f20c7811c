#pragma once

#include <functional>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

#include "base/language/catalogue.h"
#include "check/log/fans.h"
#include "formats/maps/map_marks.h"
#include "raystep/scene.h"

namespace raystep::app {

/// The world that a student's program ran in.
struct ProgramScene {
  Scene scene;
  std::vector<Cell> doors{};      ///< Walls that a program may pass through.
  std::string name{};             ///< Of its file. Empty for a scene that has none.
  std::optional<double> range{};  ///< For a log that gives none.
  std::optional<Cell> start{};    ///< Of the map's start letter.
  std::function<char(Cell)> markAt = [](Cell) { return MapMarks::floor; };

  /// `marks` is null for a scene that is from no map. Otherwise it must outlive the result.
  static ProgramScene of(const Scene& scene, const std::vector<Cell>& doors, const MapMarks* marks);

  bool isDoor(Cell cell) const { return contains(doors, cell); }
  bool isSolid(Cell cell) const { return scene.grid.isWall(cell) && !isDoor(cell); }
  /// What to say of a log that does not fit it.
  Message misfit() const { return {name.empty() ? "log.noMap" : "log.wrongMap", {{"map", name}}}; }
};

/// How a program's numbers lie on the map. Right programs differ in all of these.
struct Convention {
  double fullTurn = 2 * std::numbers::pi;  ///< In the unit of its angles.
  int quarterTurns = 0;                    ///< From its +x towards its +y, to where angle 0 points.
  bool anticlockwise = false;  ///< Its angles, or the y of its directions, run against its y axis.

  Vec2 cellSize{1, 1};      ///< In the units of its walk.
  double positionUnit = 1;  ///< Its positions are this many times as large as those.
  double distanceUnit = 1;  ///< And so is its final distance.

  bool yUp = false;
  bool transposed = false;      ///< Its x counts the file's rows: map[x][y].
  bool compassFollows = false;  ///< North is still the file's top. Else it shows a mirrored world.
  Cell shift{};                 ///< Where it stores the map's first cell.

  // What speaks for it.
  bool startsOnLetter = false;
  bool fitsMap = true;
  bool startsOutside = false;  ///< Its rays bear out a player who is outside the map.
  bool fitsNoMap = false;      ///< Its distances end off the grid lines, so no map could give them.

  /// What a printed value is divided by, to be in the units of the walk.
  double unitOf(LogField field, bool byAngle) const;

  /// A printed direction, in the program's axes.
  Vec2 oriented(Vec2 printed) const;
  Vec2 directionOf(double angle) const;
  /// A direction in the program's axes, as it is on a screen with the program's north up.
  Vec2 onCompass(Vec2 dir) const;
  /// 1 where a fan that runs from left to right turns from the program's +x to its +y, else −1.
  double handedness() const { return crossOf(onCompass({1, 0}), onCompass({0, 1})); }
  bool movesMap() const { return yUp || transposed || shift != Cell{}; }

  /// From the program's world to the scene's, with the program's cell size.
  Inputs onScene(Inputs inputs, const Grid& grid) const;
  Cell onScene(Cell cell, const Grid& grid) const;
  Cell inProgram(Cell cell, const Grid& grid) const;

  /// What it says beyond taking the log as printed on `scene`.
  std::vector<Message> notes(const RayLog& log, const Scene& scene) const;
};

/// With nothing that fits, the log as it is printed, and `fitsMap` false.
Convention inferConvention(const RayLog& log, const ProgramScene& map);

/// The log with a direction for each ray, and every length in the units of its walk.
RayLog readAs(RayLog log, const Convention& convention);

/// The map as the program keeps it, so that a report can speak in the program's own numbers.
ProgramScene programsMap(const ProgramScene& map, const Convention& convention);

/// The N, S, W or E that a unit vector points to, with north up. 0 for one in between.
char letterOf(Vec2 dir);

}  // namespace raystep::app
