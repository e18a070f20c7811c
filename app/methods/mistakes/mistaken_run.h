#pragma once

#include "methods/dda/dda.h"
#include "methods/mistakes/mistakes.h"

namespace raystep::app {

/// The seven steps as a mistake takes them, with its own formulas and numbers.
class MistakenRun final : public dda::DdaRun {
 public:
  /// The first step after which the wrong state is not the right one.
  struct Divergence {
    std::size_t index;
    std::optional<Variable> variable;  ///< None if they differ only in whether the ray goes on.
  };

  MistakenRun(const Grid& grid, const Inputs& inputs, const Mistake& mistake,
              Arithmetic arithmetic = Arithmetic::Paper);

  const std::optional<Divergence>& divergence() const { return divergence_; }
  /// Its distance falls, so no range would ever stop it: only the grid's edge cut it off.
  bool endless() const;
  /// Where the wrong ray parts from the right one, and how it ends.
  std::vector<Message> effectOfMistake() const override;
  std::optional<std::size_t> firstWrongStep() const override {
    return divergence_ ? std::optional(divergence_->index) : std::nullopt;
  }

  /// The wrong code and the right, for the axis on which the ray first goes wrong.
  CodeFix fix() const;

  bool foldsIterations() const override { return false; }
  int partCount(std::size_t index) const override;
  StepExplanation explain(const Moment& moment, const Catalogue& words) const override;
  std::vector<RayMark> visits(const Moment& moment, double from, double to) const override;
  Rect subject(const Moment& moment) const override;
  bool closesIn(const Moment& moment) const override {
    return !hasDiverged(moment.index) && DdaRun::closesIn(moment);
  }
  void draw(const GridCanvas& canvas) const override;
  void drawInsets(const GridCanvas& canvas) const override;

 private:
  bool hasDiverged(std::size_t index) const { return divergence_ && index >= divergence_->index; }
  Message aboutDivergence() const;
  Message aboutEnd() const;

  const Mistake* mistake_;
  Trace right_;
  std::optional<Divergence> divergence_;
};

/// The formulas of the step that the mistake is in, as its code has them.
StepFormulas mistakenFormulas(const Mistake& mistake, const dda::StepSnapshot& s,
                              const Catalogue& words);

/// As `startRun`, with a mistake if there is one. It is made in the course's own method.
std::unique_ptr<GridRun> startRun(const Grid& grid, const Inputs& inputs, const RunOptions& options,
                                  const Mistake* mistake);

}  // namespace raystep::app
