
#include "raystep/lode.h"
#include "assets/assets.h"
#include "methods/dda/dda.h"
#include "methods/picture/canvas.h"
#include "methods/registry.h"

namespace raystep::app::lode {
namespace {

using V = Variable;
using dda::StepSnapshot;

constexpr Symbol perpWallDist{"perpWallDist"};

Symbol hisNameFor(Variable variable) {
  if (variable == V::URayDirX || variable == V::URayDirY)
    return symbolOf(V::RayDirX, infoOf(variable).axis.value_or(Axis::X));
  return variable == V::RayTravelDistance ? perpWallDist : symbolOf(variable);
}

constexpr dda::Notation hisNotation{hisNameFor, false};

const Outline& outline() {
  static const Outline outline{
      "lode",
      {{1, "lode1"}, {2, "2"}, {3, "3"}, {4, "4"}, {5, "5"}, {6, "6"}, {7, "7"}},
      {{4, 7}},
      inputRowsAnd({rowOf(V::RayDirLen),
                    rowOf(V::StepX),
                    rowOf(V::DeltaDistX),
                    rowOf(V::MapX),
                    rowOf(V::SideDistX),
                    {"perpWallDist", {perpWallDist}},
                    rowOf(V::Side),
                    rowOf(V::RayTravelDistance),
                    rowOf(V::Hit),
                    rowOf(V::IntrsX)}),
      {symbolOf(V::MapX), symbolOf(V::MapY), symbolOf(V::Side), perpWallDist,
       symbolOf(V::SideDistX), symbolOf(V::SideDistY)},
      parseListing(assets::listing("lode"))};
  return outline;
}

Term fractionAhead(const StepSnapshot& s, Axis axis) {
  const Term cells = s.term(V::RayPosX, axis) / s.term(V::CellWidth, axis);
  const Term map = s.term(V::MapX, axis);
  return s.state.step[axis] > 0 ? map + Term(1) - cells : cells - map;
}

void rewrite(StepFormulas& formulas, const StepSnapshot& s) {
  for (Equation& equation : formulas.equations) {
    for (const Axis axis : bothAxes) {
      const V sideDist = onAxis(V::SideDistX, axis);
      if (s.state.stepNumber == 3 && s.movesOn(axis) &&
          equation.target.symbol == s.symbol(sideDist))
        equation = s.equation(sideDist, fractionAhead(s, axis) * s.term(V::DeltaDistX, axis));
    }
  }
  if (s.state.stepNumber != 5) return;
  const Equation inWorld =
      equationOf(Math::name(symbolOf(V::RayTravelDistance)), "=",
                 s.term(V::RayTravelDistance) * s.term(V::RayDirLen), s.travelled(), s.digits());
  formulas.equations = {inWorld};
}

void drawViewingDirection(const GridCanvas& canvas, const GridRun& run, Vec2 cameraDir) {
  const Vec2 dir = unit(cameraDir);
  const Color accent = canvas.theme().accent;
  const Vec2 away = perpendicular(dir) * (dot(perpendicular(dir), run.heading()) > 0 ? -1 : 1);
  const Segment arrow{canvas.origin(), canvas.origin() + dir * canvas.view.zoom};
  canvas.figure.arrow(arrow, {accent, 4});
  canvas.labels.avoid(arrow);
  if (!canvas.moment.isEnd() || !run.result().hit())
    return canvas.label({canvas.words.say("figure.viewingDirection"), accent, arrow.to, away});
  const Vec2 end = canvas.at(run.result().distance);
  const Vec2 foot = canvas.origin() + dir * dot(end - canvas.origin(), dir);
  canvas.rightTriangle({canvas.origin(), end}, foot, accent);
  const std::string ahead = canvas.digits.show(length(foot - canvas.origin()) / canvas.view.zoom);
  canvas.dimension({canvas.origin(), foot}, away, {accent, 2.5},
                   canvas.words.say("figure.alongView", {{"value", ahead}}));
}

/// The same seven steps, with every distance counted in lengths of `rayDir`.
class LodesForm final : public dda::DdaRun {
 public:
  LodesForm(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic)
      : DdaRun(grid, inputs, arithmetic, lodeSteps(arithmetic), hisNotation) {}

  const Outline& outline() const override { return lode::outline(); }

  Values values(std::size_t index) const override {
    Values known = DdaRun::values(index);
    std::erase_if(known, [](const Value& value) {
      return value.symbol.name.starts_with("rayDir") && value.symbol.axis;
    });
    // Step 5 works it out, so step 4 still has the one before.
    const StepSnapshot s = at(index);
    const StepSnapshot checked = at(s.state.stepNumber == 4 ? index - 1 : index);
    if (checked.state.iteration > 0)
      known.push_back(valueOf(V::RayTravelDistance, checked.travelled(), s.state.stepNumber == 5));
    return known;
  }

  int partCount(std::size_t index) const override {
    return index == 0 ? 2 : DdaRun::partCount(index);
  }

  StepExplanation explain(const Moment& moment, const Catalogue& words) const override {
    const StepSnapshot s = at(moment);
    StepExplanation explanation = DdaRun::explain(moment, words);
    rewrite(explanation.formulas, s);
    if (s.state.stepNumber == 5 && s.state.iteration == 1)
      explanation.sentences.insert(explanation.sentences.begin(), {"lode.range"});
    return explanation;
  }

  RulerSpec rulerSpec(std::size_t index) const override {
    RulerSpec spec = DdaRun::rulerSpec(index);
    if (spec.checksRange) return spec;  // That comparison is in world units.
    spec.unit = trace().result().rayDirLen;
    spec.rangeName = "maxRayLength / rayDirLen";
    return spec;
  }

  /// The camera's direction is what his distance is measured along.
  void drawGoal(const GridCanvas& canvas) const override {
    if (canvas.cameraDir) drawViewingDirection(canvas, *this, *canvas.cameraDir);
  }
};

}  // namespace

Method method() { return {outline, startAs<LodesForm>}; }

}  // namespace raystep::app::lode
