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

/// The seven steps through a scene of voxels, which must outlive it.
class VoxelRun final : public Run {
 public:
  VoxelRun(const voxel::Scene& scene, const RunOptions& options, const WrongStep* wrong = nullptr);

  const voxel::Scene& scene() const { return *scene_; }
  /// The scene's, but for the direction of a pixel's ray.
  const voxel::Inputs& inputs() const { return inputs_; }
  const voxel::State& at(std::size_t index) const { return states_.at(index); }
  /// The `sideDist` that a step 4 chooses from. On paper, a tie is two equal numbers.
  Vec3 candidatesAt(std::size_t index) const;
  /// As far as the moment shows the ray: while the class is asked for the axis, it has not moved.
  const voxel::State& shown(const Moment& moment) const;
  Vec3 pointAt(double distance) const { return inputs_.rayPos + at(0).uRayDir * distance; }
  /// Null unless a step is wrong.
  const WrongStep* wrongStep() const { return wrong_; }
  /// Whether the step at an index does something else than the right one would.
  bool goesWrongAt(std::size_t index) const;
  std::optional<std::size_t> firstWrongStep() const;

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
  bool took(std::size_t index, std::string_view branch) const override;

  StepExplanation explain(const Moment& moment, const Catalogue& words) const override;
  std::vector<Question> questions(std::size_t index) const override;
  int partCount(std::size_t index) const override;
  bool needsParts(std::size_t index) const override { return index == 1 || index == 2; }
  bool foldsIterations() const override { return wrong_ == nullptr; }

  double travelled(const Moment& moment) const override { return shown(moment).rayTravelDistance; }
  double range() const override { return inputs_.maxRayLength; }
  std::vector<RayMark> visits(const Moment& moment, double from, double to) const override;
  RulerSpec rulerSpec(std::size_t index) const override;

 private:
  const voxel::Scene* scene_;
  voxel::Inputs inputs_;
  const WrongStep* wrong_;
  Arithmetic arithmetic_;
  std::vector<voxel::State> states_;
};

/// Throws `std::bad_cast` for another kind of run.
inline const VoxelRun& voxelRunOf(const Run& run) { return dynamic_cast<const VoxelRun&>(run); }

}  // namespace raystep::app::voxels
