#pragma once

#include "methods/probing/probing_run.h"

namespace raystep::app::two_pass {

inline constexpr Symbol angle{"angle"};
inline constexpr Symbol tangent{"tanAngle"};
inline constexpr PerAxis<Symbol> trig{Symbol("cosAngle", Axis::X), Symbol("sinAngle", Axis::Y)};
inline constexpr PerAxis<Symbol> cross{Symbol("crossX", Axis::X), Symbol("crossY", Axis::Y)};
inline constexpr Symbol crossDist{"crossDist"};
/// The vertical lines are those on which X changes.
inline constexpr PerAxis<Symbol> passDist{Symbol("verticalDist", Axis::X),
                                          Symbol("horizontalDist", Axis::Y)};

/// The horizontal lines to the first wall, then the vertical ones, and the nearer hit.
class TwoPassRun final : public ProbingRun {
 public:
  TwoPassRun(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic);

  const Outline& outline() const override;
  RulerSpec rulerSpec(std::size_t index) const override;
  int partCount(std::size_t index) const override;

 private:
  static Axis axisOf(const Place& place) { return place.pass == 0 ? Axis::Y : Axis::X; }
  Axis winner() const { return nearerPass(probes_.x.back(), probes_.y.back()); }
  /// Infinite for a pass that finds no wall.
  double distanceFound(Axis axis) const;
  /// The coordinate that follows from the line's.
  Term sidewaysFormula(const Place& place, const StepValues& v) const;

  const std::vector<Pass>& passes() const override { return passes_; }
  Probe probe(int iteration) const override;
  int answer() const override { return winner() == Axis::Y ? passes_[0].probes : iterations(); }
  Values methodValues(const Place& place) const override;
  StepExplanation explainSetUp(const Moment& moment, const StepValues& v) const override;
  StepExplanation explainMove(const Moment& moment, const Place& place,
                              const StepValues& v) const override;
  StepExplanation explainLook(const Place& place, const StepValues& v,
                              const Catalogue& words) const override;
  StepExplanation explainFinish(const Moment& moment, const StepValues& v,
                                const Catalogue& words) const override;
  Rect setUpSubject() const override;
  void drawSetUp(const GridCanvas& canvas, const StepValues& v) const override;
  void drawMove(const GridCanvas& canvas, const Place& place, const StepValues& v) const override;
  void drawFinish(const GridCanvas& canvas, const StepValues& v) const override;

  PerAxis<std::vector<Probe>> probes_;
  std::vector<Pass> passes_;
};

}  // namespace raystep::app::two_pass
