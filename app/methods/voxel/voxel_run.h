#pragma once

#include "methods/registry.h"
#include "raystep/voxel/cast.h"

namespace raystep::app::voxels {

Method method();

/// The seven steps with one of them written wrongly.
struct WrongStep {
  int number;
  voxel::StepTable::value_type code;
  voxel::StepTable::value_type codeOnPaper;
  CodeFix fix;
  std::string why;  ///< A key of the catalogues.
};

/// The seven steps through a scene of voxels.
class VoxelRun final : public Run {
 public:
  VoxelRun(voxel::Scene scene, const RunOptions& options, const WrongStep* wrong = nullptr);

  const voxel::Scene& scene() const { return scene_; }
  const voxel::Inputs& inputs() const { return scene_.inputs; }
  const voxel::State& at(std::size_t index) const { return states_.at(index); }
  /// The `sideDist` that a step 4 chooses from. On paper, a tie is two equal numbers.
  Vec3 candidatesAt(std::size_t index) const;
  /// As far as the moment shows the ray: while the class is asked for the axis, it has not moved.
  const voxel::State& shown(const Moment& moment) const;
  Vec3 pointAt(double distance) const { return inputs().rayPos + at(0).uRayDir * distance; }
  /// Null unless a step is wrong.
  const WrongStep* wrongStep() const { return wrong_; }
  /// Whether the step at an index does something else than the right one would.
  bool goesWrongAt(std::size_t index) const;
  /// How the right steps end.
  voxel::State rightEnd() const;
  std::optional<std::size_t> firstWrongStep() const override;
  std::vector<Message> effectOfMistake() const override;
  Handles drawPicture(Figure& figure, const Moment& moment, const Catalogue& words,
                      const Rect& panel, const PictureOptions& options) const override;

  const Outline& outline() const override { return method().outline(); }
  std::size_t size() const override { return states_.size(); }
  StepPlace placeOf(std::size_t index) const override {
    return {at(index).stepNumber, at(index).iteration};
  }
  std::optional<std::size_t> find(StepPlace place) const override;
  std::size_t rowIndex(int iteration) const override {
    return findOrLast({iteration == 0 ? 3 : 4, iteration});
  }
  RunSummary summary() const override;

  Values gridValues() const override;
  Values inputValues() const override;
  Values values(std::size_t index) const override;
  Values resultValues() const override;
  Arithmetic arithmetic() const override { return arithmetic_; }
  bool tookBranch(std::size_t index, std::string_view branch) const override;

  StepExplanation explain(const Moment& moment, const Catalogue& words) const override;
  int partCount(std::size_t index) const override;
  bool foldsIterations() const override { return wrong_ == nullptr; }

  double travelled(const Moment& moment) const override { return shown(moment).rayTravelDistance; }
  double range() const override { return inputs().maxRayLength; }
  std::vector<RayMark> visits(const Moment& moment, double from, double to) const override;
  RulerSpec rulerSpec(std::size_t index) const override;

 private:
  voxel::Scene scene_;
  const WrongStep* wrong_;
  Arithmetic arithmetic_;
  std::vector<voxel::State> states_;
};

/// Throws `std::bad_cast` for another kind of run.
inline const VoxelRun& voxelRunOf(const Run& run) { return dynamic_cast<const VoxelRun&>(run); }

}  // namespace raystep::app::voxels
