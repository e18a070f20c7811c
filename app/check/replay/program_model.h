#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "check/log/ray_log.h"
#include "check/replay/log_camera.h"
#include "formats/maps/map_marks.h"
#include "teaching/mistakes/mistakes.h"

namespace raystep::app {

/// The world that a student's program ran in.
struct CheckedMap {
  const Scene& scene;
  const std::vector<Cell>& doors;      ///< Walls that a program may pass through.
  std::optional<double> range{};       ///< For a log that gives none.
  std::function<char(Cell)> markAt{};  ///< One of `MapMarks`. Null for a scene that is from no map.
  std::optional<Cell> start{};         ///< Of the map's start letter.

  static CheckedMap of(const Scene& scene, const std::vector<Cell>& doors, const MapMarks* marks) {
    if (marks == nullptr) return {scene, doors};
    return {scene, doors, {}, [marks](Cell cell) { return marks->at(cell); }, marks->start};
  }

  bool isDoor(Cell cell) const {
    return std::find(doors.begin(), doors.end(), cell) != doors.end();
  }
};

/// A log in the scene's own axes, with what was worked out from all of it.
struct NormalisedLog {
  const CheckedMap& map;
  RayLog log;
  bool exchanged;
  CameraClues camera{};
  /// False where the word HIT also follows rays that hit nothing.
  bool wordMeansHit = true;
};

/// A guess at the program that printed a log.
struct ProgramModel {
  const NormalisedLog* normalised;
  const Mistake* mistake = nullptr;
  Raycaster raycaster = Raycaster::right();
  bool lode = false;
  bool firstIsSetUp = false;    ///< A ray's first values are from before the loop.
  bool lastIsResult = false;    ///< Its last are from after the loop, though no HIT says so.
  bool lastRowMissing = false;  ///< The loop prints nothing in the iteration that hits.
  bool sidesSwapped = false;    ///< `side` is 1 for x.
  bool exactTies = false;       ///< An exact tie here is one in the program too.
  bool forks = true;            ///< Close calls are followed both ways.

  void take(int stepNumber, const Inputs& inputs, State& state) const {
    raycaster.steps[static_cast<std::size_t>(stepNumber - 1)](normalised->map.scene.grid, inputs,
                                                              state);
  }
};

struct Difference {
  int iteration = 0;
  Field field = Variable::Hit;
  double expected = 0;
  double got = 0;
  std::size_t line = 0;
};

struct Finding {
  enum class Kind : std::uint8_t {
    Agrees,
    StopsShort,  ///< Agrees as far as it goes.
    Differs,
    TooCoarse,  ///< Its inputs have too few digits to follow.
  };

  Kind kind = Kind::Agrees;
  Difference difference{};
  bool passedDoor = false;
  bool leftGrid = false;
  int iterations = 0;
};

/// Follows one logged ray with the model's raycaster, along every path that rounding allows.
Finding follow(const ProgramModel& model, std::size_t rayIndex);

}  // namespace raystep::app
