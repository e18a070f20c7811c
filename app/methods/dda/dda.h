#pragma once

#include "methods/dda/snapshot.h"
#include "methods/outline.h"
#include "methods/registry.h"

namespace raystep::app::dda {

Method method();
const Outline& outline();

/// The course's seven steps.
class DdaRun : public GridRun {
 public:
  DdaRun(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic = Arithmetic::Paper);
  /// With other code in some of them.
  DdaRun(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic, const StepTable& steps,
         const Notation& notation = courseNotation());

  static const Notation& courseNotation();
  const Trace& trace() const { return trace_; }
  StepSnapshot at(const Moment& moment) const { return {moment, trace_, *notation_}; }
  StepSnapshot at(std::size_t index) const { return at({*this, index}); }

  const Outline& outline() const override { return dda::outline(); }
  std::size_t size() const override { return trace_.size(); }
  StepPlace placeOf(std::size_t index) const override;
  std::optional<std::size_t> find(StepPlace place) const override {
    return trace_.find(place.step, place.iteration);
  }
  std::size_t rowIndex(int iteration) const override {
    return findOrLast({iteration == 0 ? 3 : 4, iteration});
  }
  RayResult result() const override;

  Values values(std::size_t index) const override;
  bool tookBranch(std::size_t index, std::string_view branch) const override;
  int partCount(std::size_t index) const override;
  bool foldsIterations() const override { return true; }
  StepExplanation explain(const Moment& moment, const Catalogue& words) const override;

  RayHead head(const Moment& moment) const override;
  std::vector<RayMark> visits(const Moment& moment, double from, double to) const override;
  RulerSpec rulerSpec(std::size_t index) const override;
  Rect subject(const Moment& moment) const override;
  bool closesIn(const Moment& moment) const override {
    return moment.index == 2 || (moment.index < 2 && moment.part);
  }
  Rect firstSubject() const override;
  void draw(const GridCanvas& canvas) const override;
  void drawInsets(const GridCanvas& canvas) const override;

 private:
  /// Whether the step has decided otherwise than it would on paper.
  bool partsFromPaper(const StepSnapshot& s) const;

  Trace trace_;
  const Notation* notation_;
};

}  // namespace raystep::app::dda
