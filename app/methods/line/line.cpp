#include "assets/assets.h"
#include "base/language/numbers.h"
#include "methods/picture/canvas.h"
#include "methods/probing/probing_run.h"
#include "methods/registry.h"

namespace raystep::app::line {
namespace {

using V = Variable;

constexpr PerAxis<Symbol> inCells{Symbol("dx", Axis::X), Symbol("dy", Axis::Y)};
constexpr PerAxis<Symbol> increment{Symbol("incX", Axis::X), Symbol("incY", Axis::Y)};
constexpr PerAxis<Symbol> pen{Symbol("x", Axis::X), Symbol("y", Axis::Y)};
constexpr Symbol longer{"longer"};

const Outline& outline() {
  static const Outline outline{
      "line",
      {{1, "line1"}, {2, "line2"}, {3, "look"}, {4, "answer"}},
      {{2, 3}},
      inputRowsAnd({{"dx, dy", {inCells.x, inCells.y}},
                    {"longer", {longer}},
                    {"inc", {increment.x, increment.y}},
                    {"x, y", {pen.x, pen.y}},
                    rowOf(V::MapX),
                    rowOf(V::RayTravelDistance),
                    rowOf(V::Hit),
                    rowOf(V::IntrsX)}),
      {pen.x, pen.y, symbolOf(V::MapX), symbolOf(V::MapY), symbolOf(V::RayTravelDistance)},
      parseListing(assets::listing("line"))};
  return outline;
}

/// The DDA of graphics textbooks: one cell for each column, or for each row.
class LineDrawing final : public ProbingRun {
 public:
  LineDrawing(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic)
      : ProbingRun(grid, inputs, arithmetic),
        probes_(drawLine(grid, inputs, arithmetic)),
        passes_{{static_cast<int>(probes_.size()), symbolOf(V::RayTravelDistance)}} {}

  const Outline& outline() const override { return line::outline(); }
  RulerSpec rulerSpec(std::size_t /*index*/) const override {
    return {.spacing = probes_.front().distance, .hasAxes = false};
  }
  int partCount(std::size_t index) const override {
    return index == 0 || placeAt(index).phase == Phase::Move ? 2 : 1;
  }

 private:
  const std::vector<Pass>& passes() const override { return passes_; }

  Probe probe(int iteration) const override {
    Probe inWorld = probes_.at(iteration - 1);
    for (const Axis axis : bothAxes) inWorld.point[axis] *= inputs().cellSize()[axis];
    return inWorld;
  }

  double cellsOn(Axis axis) const {
    return inputs().rayDir[axis] / inputs().cellSize()[axis] + 0.0;
  }
  Axis major() const {
    const double rows = std::abs(cellsOn(Axis::Y));
    return snapTo(rows, std::abs(cellsOn(Axis::X)), arithmetic()) >= rows ? Axis::X : Axis::Y;
  }

  Values methodValues(const Place& place) const override {
    const bool first = place.phase == Phase::SetUp;
    Values values{{longer, std::abs(cellsOn(major())), first}};
    for (const Axis axis : bothAxes) {
      const double at = first ? inputs().rayPos[axis] / inputs().cellSize()[axis]
                              : probes_.at(place.iteration - 1).point[axis];
      values.insert(values.end(), {{inCells[axis], cellsOn(axis), first},
                                   {increment[axis], lineIncrement(inputs())[axis], first},
                                   {pen[axis], at + 0.0, place.phase == Phase::Move}});
    }
    return values;
  }

  static Term incrementOn(const StepValues& v, Axis axis) {
    return v.term(inCells[axis]) / v.term(longer);
  }
  static Term movedOn(const StepValues& v, Axis axis) {
    return v.termBefore(pen[axis]) + v.term(increment[axis]);
  }

  StepExplanation explainSetUp(const Moment& moment, const StepValues& v) const override {
    StepExplanation explanation{{{moment.part == 0     ? "line.inCells"
                                  : major() == Axis::X ? "line.byColumns"
                                                       : "line.byRows"}}};
    std::vector<Equation>& equations = explanation.formulas.equations;
    if (moment.shows(0)) {
      for (const Axis axis : bothAxes)
        equations.push_back(
            v.equation(inCells[axis], v.term(V::RayDirX, axis) / v.term(V::CellWidth, axis)));
      equations.push_back(v.equation(longer, apply(Term::Op::Abs, v.term(inCells[major()]))));
    }
    for (const Axis axis : bothAxes) {
      if (moment.shows(1)) equations.push_back(v.equation(increment[axis], incrementOn(v, axis)));
    }
    return explanation;
  }

  StepExplanation explainMove(const Moment& moment, const Place& place,
                              const StepValues& v) const override {
    StepExplanation explanation;
    if (moment.shows(0))
      explanation = {{{"line.adds"}},
                     {{},
                      {v.equation(pen.x, movedOn(v, Axis::X), "←"),
                       v.equation(pen.y, movedOn(v, Axis::Y), "←")}}};
    if (!moment.shows(1)) return explanation;
    explanation.sentences.push_back({skippedOnWayTo(place).empty() ? "probe.lands" : "probe.skips",
                                     {{"cell", showCell(probe(place.iteration).map)}}});
    for (const Axis axis : bothAxes)
      explanation.formulas.equations.push_back(
          v.equation(symbolOf(V::MapX, axis), apply(Term::Op::Floor, v.term(pen[axis]))));
    return explanation;
  }

  Rect setUpSubject() const override {
    return boundsOf(startCell(), inputs()).including(probe(1).point);
  }

  void drawIncrement(const GridCanvas& canvas, const StepValues& v, Vec2 from, Vec2 to) const {
    const Segment step{canvas.view.toScreen(from), canvas.view.toScreen(to)};
    drawLegs(canvas, step,
             {canvas.caption(v.value(increment.x)), canvas.caption(v.value(increment.y))},
             {increment.x, increment.y});
    if (placeAt(canvas.moment.index).phase == Phase::SetUp)
      canvas.figure.arrow(step, {canvas.theme().accent, 5});
  }

  void drawSetUp(const GridCanvas& canvas, const StepValues& v) const override {
    drawIncrement(canvas, v, inputs().rayPos, probe(1).point);
  }

  void drawMove(const GridCanvas& canvas, const Place& place, const StepValues& v) const override {
    drawIncrement(canvas, v, probeBefore(place).point, probe(place.iteration).point);
    drawSkipped(canvas, place);
  }

  std::vector<Probe> probes_;
  std::vector<Pass> passes_;
};

}  // namespace

Method method() { return {outline, startAs<LineDrawing>, castAs<LineDrawing>}; }

}  // namespace raystep::app::line
