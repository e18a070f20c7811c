#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/parts/fault.h"
#include "check/replay/replay.h"

namespace raystep::app {

/// A logged ray, with what it should have seen.
struct ComparedRay {
  const LoggedRay* logged;
  Inputs inputs;
  State end;
  const LoggedNumber* distance = nullptr;  ///< The last that it printed, of any kind.
  const Fan* fan = nullptr;                ///< If it is in one that turns.
  std::optional<Vec2> facing{};
  double factor = 1;  ///< What the way travelled is multiplied by to give `distance`.
  double slack = 0;   ///< How far rounding may have moved its end sideways.

  double cosine() const { return facing ? dot(end.uRayDir, *facing) : 1; }
  ValueMismatch distanceAgainst(double right) const {
    return {end.iteration, distance->field, right, distance->value, distance->line};
  }
  /// The sine of its angle to the face that it hits, but no less than `least`.
  double steepness(double least) const { return std::max(least, std::abs(end.uRayDir[end.side])); }
};

/// A replayed log, as the tests of the parts need it.
struct CheckContext {
  explicit CheckContext(const Replay& replayed);

  /// Whether the ray differs from the right replay. Only such a ray is blamed for its walk.
  bool differs(std::size_t ray) const { return replay.findings[ray].differs(); }
  bool hasCells() const { return log.has(Variable::MapX) && log.has(Variable::MapY); }
  /// Whether no program would stop there. A space is floor only if the player starts among spaces.
  bool isFloor(Cell cell) const;
  /// As the program spells it.
  std::string nameOf(LogField field) const;
  std::string nameOf(Variable x, Axis axis) const { return nameOf(onAxis(x, axis)); }
  std::size_t lineOf(std::size_t ray) const { return log.rays[ray].inputs.line; }
  /// The cells that the program's ray entered, from its rows or else from its distance. Empty where
  /// the log does not tell, as for a distance that ends on no grid line.
  std::vector<Cell> pathOf(std::size_t ray) const;

  const Replay& replay;
  const ProgramModel& model = replay.model;
  const RayLog& log = model.log();
  const ProgramScene& map = model.map();
  const Convention& convention = model.normalised->convention;
  const std::vector<Fan>& fans = model.normalised->fans;
  std::vector<ComparedRay> rays;
  /// It has only results, for unit directions: the log of a program that casts with tan.
  bool hasNoLoop = false;
  bool isUncorrected = false;  ///< Most of its distances are the ray's own length.
};

// Each adds what it finds, in the order of the parts.
void testWalking(const CheckContext& context, FaultsAndNotes& verdicts);
void testSpawn(const CheckContext& context, FaultsAndNotes& verdicts);
void testCamera(const CheckContext& context, FaultsAndNotes& verdicts);
/// The step signs, `deltaDist`, the first `sideDist` and the loop. Returns, for each ray, whether
/// a stand-in for infinity has led it another way.
std::vector<bool> testSteps(const CheckContext& context, FaultsAndNotes& verdicts);
/// The wall test and the distance. Returns, for each ray, whether it differs only as a right
/// program's may.
std::vector<bool> testEnds(const CheckContext& context, const std::vector<bool>& ledAstray,
                           FaultsAndNotes& verdicts);

/// Whether the rays agree with each other on walls that this map does not have.
bool showsAnotherMap(const CheckContext& context);

}  // namespace raystep::app
