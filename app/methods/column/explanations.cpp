#include <numbers>

#include "methods/column/column_run.h"
#include "methods/column/formulas.h"
#include "methods/column/symbols.h"

namespace raystep::app::column {
namespace {

using Op = Term::Op;

Term halfScreen(const StepValues& v, Symbol edge) {
  const Term height = v.term(is::screenHeight);
  return (edge == is::drawStart ? height - v.term(is::lineHeight)
                                : height + v.term(is::lineHeight)) /
         Term(2);
}

/// Goes on to the value that is kept, where the formula's own is out of bounds.
Equation keptWithin(const StepValues& v, Symbol target, const Term& formula, double free) {
  if (free == v[target]) return v.equation(target, formula);
  Equation equation = equationOf(Math::name(target), "=", formula, free, v.digits());
  equation.stages.push_back(
      Math::row({Math::op("→"), Math::value(target, v.shown(target)).stressed()}));
  return equation;
}

Term texXFormula(const StepValues& v, bool backwards) {
  return apply(Op::Floor, (backwards ? Term(1) - v.term(is::wallX) : v.term(is::wallX)) *
                              v.term(is::texWidth));
}

StepExplanation explainCamera(const ColumnRun& run, const Moment& moment, const StepValues& v) {
  StepExplanation explanation;
  std::vector<Equation>& equations = explanation.formulas.equations;
  const Placeholders values{{"column", v.shown(is::column)},
                            {"fov", showNumber(run.options().lens.fieldOfView)}};
  if (moment.shows(0)) {
    const Term half = halfPlaneOf(run.options().lens);
    equations = {v.equation(is::plane.x, Term(0.0 - v[is::dir.y], "−dirY") * half),
                 v.equation(is::plane.y, v.term(is::dir.x) * half)};
  }
  if (moment.shows(1)) equations.push_back(v.equation(is::cameraX, cameraXFormula(v)));
  for (const Axis axis : bothAxes) {
    if (moment.shows(2))
      equations.push_back(v.equation(symbolOf(Variable::RayDirX, axis), rayDirFormula(v, axis)));
  }
  const std::array keys{"column.plane", "column.cameraX", "column.ray"};
  explanation.sentences = {
      {moment.part ? keys.at(static_cast<std::size_t>(*moment.part)) : "column.camera", values}};
  return explanation;
}

/// "cos 30° = uRayDirX × dirX + uRayDirY × dirY", as the code has it.
Equation cosineAsDotProduct(const ColumnRun& run, const StepValues& v) {
  const auto productOn = [&](Axis axis) {
    return Term(onAxis(Variable::URayDirX, axis), run.ray().uRayDir[axis]).earlier() *
           v.term(is::dir[axis]);
  };
  const Term cosine = cosineOf(run);
  return equationOf(cosine.inSymbols(), "=", productOn(Axis::X) + productOn(Axis::Y),
                    cosine.evaluate(), v.digits());
}

StepExplanation explainDistance(const ColumnRun& run, const Moment& moment, const StepValues& v) {
  const double degrees = angleToView(run);
  StepExplanation explanation{
      {{degrees == 0 ? "column.straightAhead" : "column.aside", {{"angle", showNumber(degrees)}}}}};
  if (run.walk().outline().symbolNamed(is::perpWallDist.name))
    explanation.sentences = {{"column.alreadyPerpendicular"}};
  std::vector<Equation>& equations = explanation.formulas.equations;
  if (moment.shows(0)) equations = {v.equation(is::perpWallDist, travelledBy(run) * cosineOf(run))};
  if (moment.shows(1)) equations.push_back(cosineAsDotProduct(run, v));
  if (moment.part == 1) explanation.sentences = {{"column.dotProduct"}};
  return explanation;
}

Term heightFormula(const StepValues& v) {
  return v.term(is::screenHeight) * v.term(Variable::CellWidth) / v.term(is::perpWallDist);
}

StepExplanation explainHeight(const Moment& moment, const StepValues& v) {
  StepExplanation explanation;
  std::vector<Equation>& equations = explanation.formulas.equations;
  const bool touching = std::isinf(v[is::lineHeight]);
  if (moment.shows(0)) {
    explanation.sentences = {{touching ? "column.touching" : "column.similar"}};
    equations = {touching ? v.statement(is::lineHeight)
                          : v.equation(is::lineHeight, heightFormula(v))};
  }
  if (!moment.shows(1)) return explanation;
  const bool tall = v[is::lineHeight] > v[is::screenHeight];
  if (moment.part || (tall && !touching))
    explanation.sentences.push_back({tall ? "column.tall" : "column.centred"});
  for (const Symbol edge : {is::drawStart, is::drawEnd}) {
    const double free =
        (v[is::screenHeight] + (edge == is::drawStart ? -1 : 1) * v[is::lineHeight]) / 2;
    equations.push_back(touching ? v.statement(edge)
                                 : keptWithin(v, edge, halfScreen(v, edge), free));
  }
  return explanation;
}

StepExplanation explainTexture(const ColumnRun& run, const Moment& moment, const StepValues& v) {
  StepExplanation explanation;
  std::vector<Equation>& equations = explanation.formulas.equations;
  const bool backwards = runsBackwards(faceOf(run.ray()));
  if (moment.shows(0)) {
    explanation.sentences = {{"column.face." + v.shown(is::face)}};
    equations = {v.statement(is::face),
                 v.equation(is::wallX, wallXFormula(run, otherAxis(run.ray().side)))};
  }
  if (moment.shows(1)) {
    explanation.sentences.push_back({backwards ? "column.backwards" : "column.forwards"});
    equations.push_back(texXEquation(run, v, backwards));
  }
  const bool tall = v[is::lineHeight] > v[is::screenHeight];
  const bool touching = std::isinf(v[is::lineHeight]);
  if (moment.part == 2)
    explanation.sentences = {{tall ? "column.textureStart" : "column.textureTop"}};
  if (moment.part == 2 || (!moment.part && tall)) {
    const Term above = (v.term(is::lineHeight) - v.term(is::screenHeight)) / Term(2);
    equations.push_back(
        touching || !tall
            ? v.statement(is::texPos)
            : v.equation(is::texPos, above * (v.term(is::texHeight) / v.term(is::lineHeight))));
  }
  if (moment.part == 2)
    equations.push_back(
        touching ? v.statement(is::texStep)
                 : v.equation(is::texStep, v.term(is::texHeight) / v.term(is::lineHeight)));
  if (moment.part != 3) return explanation;
  const Term row =
      v.term(is::texPos) + (v.term(is::screenY) - v.term(is::drawStart)) * v.term(is::texStep);
  const double free = floorOf(v[is::texPos] + (v[is::screenY] - v[is::drawStart]) * v[is::texStep],
                              run.arithmetic(), v[is::texHeight]);
  return {{{"column.textureRow", {{"row", v.shown(is::screenY)}}}},
          {{}, {keptWithin(v, is::texY, apply(Op::Floor, row), free)}}};
}

}  // namespace

double angleToView(const ColumnRun& run) {
  const Vec2 ray = run.ray().uRayDir;
  const double degrees =
      std::abs(std::atan2(dot(perpendicular(run.aim().dir), ray), dot(run.aim().dir, ray))) * 180 /
      std::numbers::pi;
  return degrees < 1e-9 ? 0 : degrees;
}

Term travelledBy(const ColumnRun& run) {
  return Term(Variable::RayTravelDistance, run.ray().rayTravelDistance).earlier();
}

Term cosineOf(const ColumnRun& run) {
  return Term(dot(run.ray().uRayDir, run.aim().dir), "cos " + showNumber(angleToView(run)) + "°");
}

Term halfPlaneOf(const Lens& lens) {
  return Term(std::tan(lens.fieldOfView * std::numbers::pi / 360),
              "tan " + showNumber(lens.fieldOfView / 2) + "°");
}

Term cameraXFormula(const StepValues& v) {
  return (Term(2) * v.term(is::column) + Term(1)) / v.term(is::screenWidth) - Term(1);
}

Term rayDirFormula(const StepValues& v, Axis axis) {
  return v.term(is::dir[axis]) + v.term(is::plane[axis]) * v.term(is::cameraX);
}

Term wallXFormula(const ColumnRun& run, Axis along) {
  const auto term = [along](Variable xVariable, double number) {
    return Term(onAxis(xVariable, along), number);
  };
  return term(Variable::IntrsX, run.ray().intrs[along]) /
             term(Variable::CellWidth, run.inputs().cellSize()[along]) -
         term(Variable::MapX, run.ray().map[along]);
}

Equation texXEquation(const ColumnRun& run, const StepValues& v, bool backwards) {
  const double free = floorOf((backwards ? 1 - v[is::wallX] : v[is::wallX]) * v[is::texWidth],
                              run.arithmetic(), v[is::texWidth]);
  return keptWithin(v, is::texX, texXFormula(v, backwards), free);
}

StepExplanation explainColumnStep(const ColumnRun& run, const Moment& moment, int step) {
  const StepValues v(run, moment.index);
  switch (step) {
    case cameraStep: return explainCamera(run, moment, v);
    case distanceStep: return explainDistance(run, moment, v);
    case heightStep: return explainHeight(moment, v);
    default: return explainTexture(run, moment, v);
  }
}

}  // namespace raystep::app::column
