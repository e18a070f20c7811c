#include "methods/march/march.h"

#include <limits>

#include "assets/assets.h"
#include "base/error.h"
#include "base/language/numbers.h"
#include "methods/picture/canvas.h"
#include "methods/probing/probing_run.h"

namespace raystep::app::march {
namespace {

using V = Variable;

constexpr Symbol stepLength{"stepLength"};
constexpr Symbol count{"count"};
constexpr PerAxis<Symbol> point{Symbol("pointX", Axis::X), Symbol("pointY", Axis::Y)};

const Outline& outline() {
  static const Outline outline{
      "march",
      {{1, "march1"}, {2, "march2"}, {3, "look"}, {4, "answer"}},
      {{2, 3}},
      inputRowsAnd({{"stepLength", {stepLength}},
                    rowOf(V::RayDirLen),
                    rowOf(V::URayDirX),
                    {"count", {count}},
                    rowOf(V::RayTravelDistance),
                    {"point", {point.x, point.y}},
                    rowOf(V::MapX),
                    rowOf(V::Hit),
                    rowOf(V::IntrsX)}),
      {symbolOf(V::MapX), symbolOf(V::MapY), symbolOf(V::RayTravelDistance), point.x, point.y},
      parseListing(assets::listing("march"))};
  return outline;
}

double quarterCell(const Inputs& inputs) {
  return std::min(inputs.cellWidth, inputs.cellHeight) / 4;
}

RayResult castMarch(const Grid& grid, const Inputs& inputs, const RunOptions& options) {
  const double length = options.stepLength.value_or(quarterCell(inputs));
  const std::int64_t steps = marchCount(grid, inputs, length, mostSteps, options.arithmetic);
  const Probe end = marchProbe(grid, inputs, length, steps, options.arithmetic);
  const auto iterations =
      static_cast<int>(std::min<std::int64_t>(steps, std::numeric_limits<int>::max()));
  return resultOf(end, iterations, iterations - (end.outcome == Outcome::OutOfRange ? 1 : 0));
}

/// Move a fixed length, and look.
class Marching final : public ProbingRun {
 public:
  Marching(const Grid& grid, const Inputs& inputs, const RunOptions& options)
      : ProbingRun(grid, inputs, options.arithmetic),
        length_(options.stepLength.value_or(quarterCell(inputs))) {
    const int steps = castMarch(grid, inputs, options).iterations;
    if (steps > mostSteps)
      throw UserError({"march.tooMany", {{"length", tidyNumber(length_)}, {"high", mostSteps}}});
    passes_ = {{steps, symbolOf(V::RayTravelDistance)}};
  }

  const Outline& outline() const override { return march::outline(); }
  RulerSpec rulerSpec(std::size_t /*index*/) const override {
    return {.spacing = length_, .hasAxes = false};
  }
  int partCount(std::size_t index) const override {
    return placeAt(index).phase == Phase::Move ? 3 : index == 0 ? 2 : 1;
  }

 private:
  const std::vector<Pass>& passes() const override { return passes_; }
  Probe probe(int iteration) const override {
    return marchProbe(grid(), inputs(), length_, iteration, arithmetic());
  }

  Values methodValues(const Place& place) const override {
    const State ray = stateOf({}, grid(), inputs(), arithmetic());
    const bool first = place.phase == Phase::SetUp;
    Values values{{stepLength, length_},
                  valueOf(V::RayDirLen, ray.rayDirLen, first),
                  valueOf(V::URayDirX, ray.uRayDir.x, first),
                  valueOf(V::URayDirY, ray.uRayDir.y, first)};
    if (first) return values;
    values.push_back({count, 1.0 * place.iteration});
    for (const Axis axis : bothAxes)
      values.push_back(
          {point[axis], probe(place.iteration).point[axis], place.phase == Phase::Move});
    return values;
  }

  static Term unitOn(const StepValues& v, Axis axis) {
    return v.term(V::RayDirX, axis) / v.term(V::RayDirLen);
  }
  static Term pointOn(const StepValues& v, Axis axis) {
    return v.term(V::RayPosX, axis) + v.term(V::URayDirX, axis) * v.term(V::RayTravelDistance);
  }

  StepExplanation explainSetUp(const Moment& moment, const StepValues& v) const override {
    const Placeholders values{{"length", v.shown(stepLength)}};
    StepExplanation explanation{{{moment.part == 0 ? "march.length" : "march.unit", values}}};
    std::vector<Equation>& equations = explanation.formulas.equations;
    const Term squares =
        apply(Term::Op::Square, v.term(V::RayDirX)) + apply(Term::Op::Square, v.term(V::RayDirY));
    if (moment.shows(0))
      equations = {v.equation(symbolOf(V::RayDirLen), apply(Term::Op::Root, squares))};
    for (const Axis axis : bothAxes) {
      if (moment.shows(1))
        equations.push_back(v.equation(symbolOf(V::URayDirX, axis), unitOn(v, axis)));
    }
    return explanation;
  }

  StepExplanation explainMove(const Moment& moment, const Place& place,
                              const StepValues& v) const override {
    const Placeholders values{{"length", v.shown(stepLength)},
                              {"cell", showCell(probe(place.iteration).map)}};
    StepExplanation explanation;
    std::vector<Equation>& equations = explanation.formulas.equations;
    if (moment.part != 2)
      explanation.sentences = {{moment.part == 1 ? "march.point" : "march.moves", values}};
    if (moment.shows(0))
      equations = {v.equation(symbolOf(V::RayTravelDistance), v.term(count) * v.term(stepLength))};
    for (const Axis axis : bothAxes) {
      if (moment.shows(1)) equations.push_back(v.equation(point[axis], pointOn(v, axis)));
    }
    if (!moment.shows(2)) return explanation;
    explanation.sentences.push_back(
        {skippedOnWayTo(place).empty() ? "probe.lands" : "probe.skips", values});
    for (const Axis axis : bothAxes)
      equations.push_back(
          v.equation(symbolOf(V::MapX, axis),
                     apply(Term::Op::Floor, v.term(point[axis]) / v.term(V::CellWidth, axis))));
    return explanation;
  }

  Rect setUpSubject() const override {
    return Rect::around(inputs().rayPos + heading() * 0.5, {1.2, 1.2});
  }

  void drawSetUp(const GridCanvas& canvas, const StepValues& v) const override {
    drawUnitVector(canvas, v.value(symbolOf(V::URayDirX)), v.value(symbolOf(V::URayDirY)));
  }

  void drawMove(const GridCanvas& canvas, const Place& place, const StepValues& v) const override {
    drawSkipped(canvas, place);
    const Vec2 here = canvas.at(probe(place.iteration).distance);
    canvas.dimension({canvas.at(probeBefore(place).distance), here}, canvas.sideOf(Axis::X),
                     {canvas.theme().accent, 2.5}, canvas.caption(v.value(stepLength)), stepLength);
    canvas.dimension({canvas.origin(), here}, canvas.sideOf(Axis::Y),
                     v.value(symbolOf(V::RayTravelDistance)));
  }

  double length_;
  std::vector<Pass> passes_;
};

}  // namespace

Method method() {
  return {outline,
          [](const Grid& grid, const Inputs& inputs,
             const RunOptions& options) -> std::unique_ptr<GridRun> {
            return std::make_unique<Marching>(grid, inputs, options);
          },
          castMarch, quarterCell};
}

}  // namespace raystep::app::march
