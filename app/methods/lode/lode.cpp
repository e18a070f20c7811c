
#include "raystep/lode.h"
#include "assets/assets.h"
#include "methods/dda/dda.h"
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
  // "Added" compares with the course's notes, which this form does not follow.
  if (formulas.comparison) formulas.comparison->addition = false;
  for (Equation& equation : formulas.equations) {
    equation.addition = false;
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
    spec.caption = "lode.ruler";
    spec.rangeName = "maxRayLength / rayDirLen";
    return spec;
  }
};

}  // namespace

Method method() { return {outline, startAs<LodesForm>}; }

}  // namespace raystep::app::lode
