#pragma once

#include <functional>
#include <memory>

#include "base/language/numbers.h"
#include "methods/column/screen.h"
#include "methods/explain/step_values.h"
#include "methods/grid_run.h"
#include "methods/outline.h"

namespace raystep::app::column {

/// The steps round the walk. Their numbers leave room for the course's seven.
inline constexpr int cameraStep = 0;
inline constexpr int distanceStep = 8;
inline constexpr int heightStep = 9;
inline constexpr int textureStep = 10;

/// One column of the 3D view: how the camera gives its ray, that ray by any method, and the strip
/// of wall that it draws.
class ColumnRun : public GridRun {
 public:
  using StartWalk = std::function<std::unique_ptr<GridRun>(const Inputs& ray)>;

  /// `camera` has the camera's place and direction.
  ColumnRun(const Grid& grid, const Inputs& camera, const RunOptions& options,
            const StartWalk& startWalk, const ColumnPipeline& pipeline = {});

  const RunOptions& options() const { return options_; }
  int column() const { return options_.column.value_or(0); }
  const ColumnRay& aim() const { return aim_; }
  /// The walk's last state.
  const State& ray() const { return ray_; }
  const std::optional<Slice>& slice() const { return slice_; }
  /// The whole picture that this column is part of. It is made when it is first asked for.
  const RenderedView& screen() const;
  /// Null for a step of the walk.
  std::optional<int> columnStep(std::size_t index) const;

  const Outline& outline() const override;
  std::size_t size() const override { return 1 + walk_->size() + (slice_ ? 3 : 0); }
  StepPlace placeOf(std::size_t index) const override;
  std::optional<std::size_t> find(StepPlace place) const override;
  std::size_t rowIndex(int iteration) const override { return walk_->rowIndex(iteration) + 1; }
  RayResult result() const override { return walk_->result(); }
  Values resultValues() const override;
  const GridRun& walk() const override { return *walk_; }
  Values values(std::size_t index) const override;
  bool tookBranch(std::size_t index, std::string_view branch) const override;
  int partCount(std::size_t index) const override;
  bool foldsIterations() const override { return walk_->foldsIterations(); }
  StepExplanation explain(const Moment& moment, const Catalogue& words) const override;
  Message position(std::size_t index) const override;
  RayHead head(const Moment& moment) const override {
    return moment.index == 0 ? RayHead{} : walk_->head(inWalk(moment));
  }
  std::vector<RayMark> visits(const Moment& moment, double from, double to) const override {
    return moment.index == 0 ? std::vector<RayMark>() : walk_->visits(inWalk(moment), from, to);
  }
  RulerSpec rulerSpec(std::size_t index) const override {
    return walk_->rulerSpec(inWalk({*this, index}).index);
  }
  Rect subject(const Moment& moment) const override;
  void draw(const GridCanvas& canvas) const override;
  void drawInsets(const GridCanvas& canvas) const override;
  bool closesIn(const Moment& moment) const override {
    return columnStep(moment.index) ? moment.index == 0 : walk_->closesIn(inWalk(moment));
  }
  std::optional<std::size_t> firstWrongStep() const override;
  std::vector<Message> effectOfMistake() const override { return walk_->effectOfMistake(); }
  Rect firstSubject() const override { return walk_->firstSubject(); }
  PictureKind pictureKind(std::size_t index) const override;
  Vec2 facing() const override { return camera_.rayDir; }

 private:
  ColumnRun(const Grid& grid, const Inputs& camera, const RunOptions& options,
            const StartWalk& startWalk, const ColumnPipeline& pipeline, const ColumnRay& aim);
  /// Before the walk, its first step; after it, its last.
  Moment inWalk(const Moment& moment) const;
  Values sliceValues(int step) const;

  Inputs camera_;
  RunOptions options_;
  ColumnPipeline pipeline_;
  ColumnRay aim_;
  std::unique_ptr<GridRun> walk_;
  State ray_;
  std::optional<Slice> slice_;
  mutable std::optional<RenderedView> screen_;
};

// The column's own four steps.
StepExplanation explainColumnStep(const ColumnRun& run, const Moment& moment, int step);
Rect subjectOfColumnStep(const ColumnRun& run, int step);
void drawColumnStep(const GridCanvas& canvas, const ColumnRun& run, int step);

}  // namespace raystep::app::column
