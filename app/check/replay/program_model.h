#pragma once

#include <optional>
#include <span>
#include <vector>

#include "check/convention/convention.h"
#include "methods/mistakes/mistakes.h"

namespace raystep::app {

/// The values that a number may have, once its inputs were rounded for printing.
struct Interval {
  double low = 0;
  double high = 0;

  static Interval of(double value) { return {value, value}; }
  static Interval around(double value, double error) { return {value - error, value + error}; }

  Interval including(double value) const { return {std::fmin(low, value), std::fmax(high, value)}; }
  Interval widened(double by) const { return {low - by, high + by}; }
  bool overlaps(Interval other) const { return low <= other.high && other.low <= high; }
  Interval operator+(Interval b) const { return {low + b.low, high + b.high}; }
  Interval operator*(Interval b) const {
    return of(low * b.low).including(low * b.high).including(high * b.low).including(high * b.high);
  }
};

/// A log in the units of its walk, on the map as its program keeps it.
struct NormalisedLog {
  /// Throws a `UserError` for a ray that is past the limits. `checked` must outlive it.
  NormalisedLog(const RayLog& printed, const ProgramScene& checked, const Convention& inferred);

  /// A ray's position and direction. What the log does not give is the scene's.
  Inputs inputsOf(std::size_t ray) const;

  Convention convention;
  ProgramScene map;
  RayLog log;
  std::vector<Fan> fans;
  /// For each ray, what its cosine to straight ahead may be, besides 1 / rayDirLen.
  std::vector<std::optional<Interval>> cosines;
  bool wordMeansHit = true;  ///< False where the word HIT also follows rays that hit nothing.
};

/// A guess at the program that printed a log: its steps, and where among them it prints.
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

  const RayLog& log() const { return normalised->log; }
  const ProgramScene& map() const { return normalised->map; }
  void take(int stepNumber, const Inputs& inputs, State& state) const {
    raycaster.steps[static_cast<std::size_t>(stepNumber - 1)](map().scene.grid, inputs, state);
  }
  State afterSetUp(const Inputs& inputs) const;
};

/// A ray's printed moments, in the roles that a model gives them.
struct RayRows {
  RayRows(const LoggedRay& ray, const ProgramModel& model);

  const LogRecord* setUp = nullptr;  ///< From before the loop.
  std::span<const LogRecord> rows;   ///< One per iteration.
  const LogRecord* result = nullptr;
};

/// A logged ray after steps 1 to 3, with all that its rounded inputs allow.
struct RayStart {
  Inputs inputs;
  State state;
  PerAxis<Interval> position{};
  PerAxis<Interval> heading{};  ///< What a distance is multiplied by to give a point.
  PerAxis<Interval> unitDir{};
  Interval length{};
  PerAxis<Interval> deltaDist{};
  PerAxis<Interval> sideDist{};
};

/// First the ray as printed. Then, where rounding hides which cell it starts in or which way it
/// leans, each other possibility.
std::vector<RayStart> startsOf(const ProgramModel& model, std::size_t ray);

struct ValueMismatch {
  int iteration = 0;
  LogField field = Variable::Hit;
  double expected = 0;
  double got = 0;
  std::size_t line = 0;
};

struct RayVerdict {
  enum class Kind : std::uint8_t {
    Agrees,
    StopsShort,  ///< Agrees as far as it goes.
    Differs,
    TooCoarse,  ///< Its inputs have too few digits to follow.
  };

  Kind kind = Kind::Agrees;
  ValueMismatch difference{};
  bool passedDoor = false;
  bool leftGrid = false;
  int iterations = 0;

  bool differs() const { return kind == Kind::Differs; }
};

/// Follows one logged ray with the model's raycaster, along every path that rounding allows.
RayVerdict follow(const ProgramModel& model, std::size_t rayIndex);

}  // namespace raystep::app
