#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/log/fans.h"
#include "check/parts/fault.h"
#include "check/replay/replay.h"

namespace raystep::app {

/// A logged ray, with what it should have seen.
struct ComparedRay {
  const LoggedRay* logged;
  Inputs inputs;
  State end;
  const Printed* distance = nullptr;  ///< The last that it printed, of any kind.
  std::optional<std::size_t> fan{};   ///< If it is in one that turns.
  std::optional<Vec2> facing{};
  double slack = 0;  ///< How far rounding may have moved its end sideways.

  double cosine() const { return facing ? dot(end.uRayDir, *facing) : 1; }
};

/// A log under the convention that fits it, as the relations need it. Its axes are the map's.
class CheckContext {
 public:
  /// `mirrored` where y grows upwards.
  CheckContext(const Replay& replay, bool mirrored);

  const ProgramModel& model() const { return replay_.model; }
  const NormalisedLog& normalised() const { return *replay_.model.normalised; }
  const RayLog& log() const { return normalised().log; }
  const CheckedMap& map() const { return normalised().map; }
  const Grid& grid() const { return map().scene.grid; }
  const std::vector<Fan>& fans() const { return fans_; }
  const std::vector<ComparedRay>& rays() const { return rays_; }
  const Replay& replay() const { return replay_; }

  /// Whether the ray is not the right raycaster's. No other is ever blamed for its walk.
  bool differs(std::size_t ray) const {
    return replay_.findings[ray].kind == Finding::Kind::Differs;
  }
  bool anyDiffers() const;
  bool isCutOff() const;
  /// 1 where a fan that runs from left to right turns towards +y, else −1.
  double handedness() const { return mirrored_ ? -1 : 1; }
  /// Whether it has only results, for unit directions: the log of a program that casts with tan.
  bool hasNoLoop() const { return hasNoLoop_; }

  // As the program itself would say it.
  std::string nameOf(Field field) const;
  Axis programAxis(Axis axis) const { return normalised().exchanged ? otherAxis(axis) : axis; }
  std::string cellText(Cell cell) const;
  std::string pairText(Vec2 pair) const;
  std::string lineOf(std::size_t ray) const { return std::to_string(log().rays[ray].inputs.line); }

 private:
  Vec2 facingOf(const Fan& fan) const;

  const Replay& replay_;
  bool mirrored_;
  bool hasNoLoop_;
  std::vector<Fan> fans_;
  std::vector<ComparedRay> rays_;
};

// Each adds what it finds, in the order of the parts.
void testSpawn(const CheckContext& context, Verdicts& verdicts);
void testCamera(const CheckContext& context, Verdicts& verdicts);
/// The step signs, `deltaDist`, the first `sideDist` and the loop. Returns, for each ray, whether
/// a stand-in for infinity has led it another way.
std::vector<bool> testWalk(const CheckContext& context, Verdicts& verdicts);
/// The wall test and the distance. Returns, for each ray, whether it differs only as a right
/// program's may.
std::vector<bool> testEnds(const CheckContext& context, const std::vector<bool>& ledAstray,
                           Verdicts& verdicts);
void testColumns(const CheckContext& context, Verdicts& verdicts);

}  // namespace raystep::app
