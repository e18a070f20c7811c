#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "formats/document.h"
#include "methods/column/pipeline.h"
#include "methods/grid_run.h"
#include "methods/voxel/voxel_run.h"
#include "raystep/camera.h"
#include "raystep/paper.h"

namespace raystep::app {

/// A whole raycaster: the seven steps, and the camera's two functions.
struct Raycaster {
  using RayOfColumn = Vec2 (*)(const Camera& camera, double cameraX);
  using WallDistance = double (*)(double travelled, double cosine);

  StepTable steps;
  RayOfColumn rayOfColumn;
  WallDistance wallDistance;

  static Raycaster right();
};

/// The seven steps, by their numbers.
enum class DdaStep : std::uint8_t {
  Direction = 1,
  StepSizes,
  Start,
  Advance,
  Range,
  Collision,
  Finish
};

/// The right raycaster with one function replaced.
struct Mistake {
  std::string_view id;
  int stepNumber;  ///< 0 for one in the 3D view.
  Raycaster raycaster;
  std::string_view rightCode;
  std::string_view wrongCode;
  int columnStep = 0;  ///< For one in the 3D view.
  column::ColumnPipeline pipeline{};
  Cell (*cellRead)(Cell entered) = nullptr;     ///< Where it looks at another cell than the ray's.
  std::optional<voxels::WrongStep> inVoxels{};  ///< For one that needs a third axis.
  StepTable stepsOnPaper = sevenSteps(Arithmetic::Paper);

  const StepTable& steps(Arithmetic arithmetic) const {
    return arithmetic == Arithmetic::Paper ? stepsOnPaper : raycaster.steps;
  }
  /// Whether the seven steps are right, and only the 3D view is wrong.
  bool isInView() const { return stepNumber == 0; }
  /// Whether it is in one of the steps before the loop.
  bool isInSetUp() const { return stepNumber >= 1 && stepNumber <= 3; }
  bool replaces(DdaStep step) const { return stepNumber == static_cast<int>(step); }
  /// The options, with a method that it can be made in.
  RunOptions optionsFor(RunOptions options) const;
  int shownStep() const { return isInView() ? columnStep : stepNumber; }
  bool isIn(const Outline::Step& step) const { return step.number == shownStep(); }
  Message name() const { return {"mistake." + std::string(id) + ".name"}; }
  Message where() const {
    return {shownStep() == 0 ? "mistaken.camera" : "mistaken.step", {{"step", shownStep()}}};
  }
  Message why() const { return {"mistake." + std::string(id) + ".why"}; }
  /// Its lines are written for X. Where they have a twin for Y, `axis` picks.
  CodeFix fix(Axis axis = Axis::X) const;
  /// A scene in which it shows.
  Document scene() const;
};

const std::vector<Mistake>& allMistakes();
/// These are apart from the others, since no flat ray and no log can show them.
const std::vector<Mistake>& voxelMistakes();
/// Those of one of `mistakeGroups`.
std::vector<const Mistake*> mistakesIn(std::size_t group);
/// Those that a `Raycaster` makes, and so a log of the walk can show.
std::span<const Mistake> mistakesInLogs();
/// Those in the camera and in steps 8 to 10. The first three are in logs too.
std::vector<Mistake> listViewMistakes();

/// The keys of the parts of a raycaster, in its order, and the part that a mistake is in.
inline constexpr std::array mistakeGroups{"mistaken.inSetUp", "mistaken.inLoop",
                                          "mistaken.inCamera", "mistaken.inWall",
                                          "method.voxel.short"};
std::size_t groupOf(const Mistake& mistake);

/// Null for an unknown id.
const Mistake* findMistake(std::string_view id);

/// The mistake, and any variant of it. One in step 2 also spoils step 3 where that is
/// written as Lode writes it, a fraction of `deltaDist`.
std::vector<const Mistake*> formsOf(const Mistake& mistake);

/// The same raycaster in Lode's convention: the direction is not normalised.
Raycaster inLodesUnits(Raycaster raycaster);

}  // namespace raystep::app
