#pragma once

#include "methods/explain/step_values.h"
#include "methods/grid_run.h"
#include "raystep/probes.h"

namespace raystep::app {

/// The frame of a method that sets up once, goes to a point and looks there again and again, in one
/// pass or several, and then gives its answer. Its steps are numbered in that order from 1.
class ProbingRun : public GridRun {
 public:
  struct Pass {
    int probes;
    Symbol distance;
    std::optional<Axis> axis{};  ///< Of the grid lines that its points lie on.
  };

  using GridRun::GridRun;

  std::size_t size() const override { return 2 * static_cast<std::size_t>(iterations()) + 2; }
  StepPlace placeOf(std::size_t index) const override;
  std::optional<std::size_t> find(StepPlace place) const override;
  std::size_t rowIndex(int iteration) const override {
    return iteration == 0 ? 0 : 2 * static_cast<std::size_t>(iteration) - 1;
  }
  RayResult result() const override;
  Values values(std::size_t index) const override;
  bool tookBranch(std::size_t index, std::string_view branch) const override;
  StepExplanation explain(const Moment& moment, const Catalogue& words) const override;
  Message position(std::size_t index) const override;
  RayHead head(const Moment& moment) const override;
  std::vector<RayMark> visits(const Moment& moment, double from, double to) const override;
  Rect subject(const Moment& moment) const override;
  void draw(const GridCanvas& canvas) const override;
  void drawInsets(const GridCanvas& canvas) const override;

 protected:
  enum class Phase : std::uint8_t { SetUp, Move, Look, Finish };
  /// Where a step stands in the run.
  struct Place {
    Phase phase;
    int iteration;  ///< Counted on through all passes.
    std::size_t pass;
    bool opensPass;
  };

  virtual const std::vector<Pass>& passes() const = 0;
  /// In world units, for an iteration from 1.
  virtual Probe probe(int iteration) const = 0;
  /// The iteration whose probe is the answer.
  virtual int answer() const { return iterations(); }
  /// Its own variables after a step. The cell, the distance, `hit` and the answer are added to
  /// them.
  virtual Values methodValues(const Place& place) const = 0;

  virtual StepExplanation explainSetUp(const Moment& moment, const StepValues& v) const = 0;
  virtual StepExplanation explainMove(const Moment& moment, const Place& place,
                                      const StepValues& v) const = 0;
  virtual StepExplanation explainLook(const Place& place, const StepValues& v,
                                      const Catalogue& words) const;
  virtual StepExplanation explainFinish(const Moment& moment, const StepValues& v,
                                        const Catalogue& words) const;

  virtual Rect setUpSubject() const = 0;
  virtual void drawSetUp(const GridCanvas& canvas, const StepValues& v) const = 0;
  virtual void drawMove(const GridCanvas& canvas, const Place& place,
                        const StepValues& v) const = 0;
  virtual void drawFinish(const GridCanvas& canvas, const StepValues& v) const;

  int iterations() const;
  Place placeAt(std::size_t index) const;
  /// The point before an iteration's own in its pass: the origin, for the first.
  Probe probeBefore(const Place& place) const;
  /// The cells that the ray crosses on its way to an iteration's point, but that nobody looks at.
  std::vector<Cell> skippedOnWayTo(const Place& place) const;
  void drawSkipped(const GridCanvas& canvas, const Place& place) const;
  /// What DDA finds, which is exact.
  RayResult exact() const;

 private:
  /// The first iteration of a pass.
  int startOf(std::size_t pass) const;
};

/// The result of one probe that ends a ray.
RayResult resultOf(const Probe& end, int iterations, int checks, std::optional<Axis> side = {});

/// With its two components as legs.
void drawUnitVector(const GridCanvas& canvas, const Value& x, const Value& y);

/// A right triangle on a piece of the ray, on screen, with its legs measured.
void drawLegs(const GridCanvas& canvas, Segment hypotenuse, const PerAxis<std::string>& names,
              const PerAxis<std::optional<Symbol>>& symbols = {});

}  // namespace raystep::app
