#include "base/language/numbers.h"
#include "methods/dda/dda.h"
#include "raystep/steps.h"

namespace raystep::app::dda {
namespace {

Question askLength(const StepSnapshot& coming, Axis axis) {
  const bool stepSize = coming.state.stepNumber == 2;
  const Variable variable = onAxis(stepSize ? Variable::DeltaDistX : Variable::SideDistX, axis);
  const double value = coming.value(variable);
  const double cellSize = coming.inputs.cellSize()[axis];
  const double line = steps::nextLine(coming.state, axis) * cellSize;
  const double direction = coming.state.uRayDir[axis];
  const Term formula = stepSize ? apply(Term::Op::Abs, Term(cellSize) / Term(direction))
                                : (Term(line) - Term(coming.inputs.rayPos[axis])) / Term(direction);
  const Symbol symbol = coming.symbol(variable);
  const Placeholders values{{"name", symbol.name},
                            {"formula", workingOf(symbol, {formula, value}, coming.digits())},
                            {"direction", coming.symbol(onAxis(Variable::URayDirX, axis)).name},
                            {"axis", axis == Axis::X ? "x" : "y"},
                            {"line", showNumber(line)}};
  return {{stepSize ? "quiz.ask.deltaDist" : "quiz.ask.sideDist", values},
          value,
          {stepSize ? "quiz.reason.deltaDist" : "quiz.reason.sideDist", values},
          symbol,
          value * direction / shownValue(direction)};
}

Question askNumber(const StepSnapshot& coming, Variable variable, const Term& formula,
                   const char* ask, const char* reason) {
  const Symbol symbol = coming.symbol(variable);
  const double value = coming.value(variable);
  const Placeholders values{{"name", symbol.name},
                            {"formula", workingOf(symbol, {formula, value}, coming.digits())}};
  return {{ask, values}, value, {reason, values}, symbol, formula.evaluateAsShown({})};
}

Question askUnitVector(const StepSnapshot& coming, Axis axis) {
  return askNumber(coming, onAxis(Variable::URayDirX, axis),
                   Term(coming.inputs.rayDir[axis]) / Term(coming.state.rayDirLen), "quiz.ask.unit",
                   "quiz.reason.unit");
}

Question askHitPoint(const StepSnapshot& coming, Axis axis) {
  const Term formula = Term(coming.inputs.rayPos[axis]) +
                       Term(coming.state.uRayDir[axis]) * Term(coming.state.rayTravelDistance);
  return askNumber(coming, onAxis(Variable::IntrsX, axis), formula, "quiz.ask.point",
                   "quiz.reason.point");
}

/// In the first iteration and near the range: in between the answer is too plain to be worth
/// asking.
std::optional<Question> askRange(const StepSnapshot& coming) {
  const double range = coming.inputs.maxRayLength;
  const double travelled = coming.travelled();
  const bool near =
      travelled + 2 * coming.moment.run.rulerSpec(coming.moment.index).spacing >= range;
  if (coming.state.iteration > 1 && !near) return std::nullopt;
  const Placeholders values{{"distance", coming.digits().show(travelled)},
                            {"range", coming.digits().show(range)}};
  Question question{{"quiz.ask.range", values},
                    coming.state.ended(),
                    {coming.state.ended() ? "quiz.reason.beyond" : "quiz.reason.within", values}};
  question.choices = {"quiz.ends", "quiz.goesOn"};
  return question;
}

Question askAdvance(const StepSnapshot& coming) {
  const State& state = coming.state;
  const Vec2 was = coming.before.sideDist;
  const Placeholders values{{"iteration", state.iteration},
                            {"cell", showCell(state.map)},
                            {"x", coming.digits().show(was.x)},
                            {"y", coming.digits().show(was.y)}};
  Message reason{state.side == Axis::X ? "quiz.reason.x" : "quiz.reason.y", values};
  if (was.x == was.y) reason.key = "quiz.reason.tie";
  // A cell outside the grid may be out of sight.
  if (state.iteration % 2 == 1 && coming.grid.contains(state.map))
    return {{"quiz.ask.cell", values}, state.map, reason};
  return {{"quiz.ask.axis", values}, state.side, reason};
}

}  // namespace

std::vector<Question> questionsAbout(const StepSnapshot& coming) {
  const State& state = coming.state;
  std::vector<Question> questions;
  for (const Axis axis : bothAxes) {
    if (state.stepNumber == 1 && coming.notation.normalises)
      questions.push_back(askUnitVector(coming, axis));
    if (state.outcome == Outcome::Hit) questions.push_back(askHitPoint(coming, axis));
    const bool setsLength = state.stepNumber == 2 || state.stepNumber == 3;
    if (setsLength && coming.movesOn(axis)) questions.push_back(askLength(coming, axis));
  }
  if (state.stepNumber == 4) questions.push_back(askAdvance(coming));
  if (const auto range = state.stepNumber == 5 ? askRange(coming) : std::nullopt)
    questions.push_back(*range);
  if (state.stepNumber == 6)
    questions.push_back(
        {{"quiz.ask.hit"},
         state.hit,
         {state.hit ? "quiz.reason.wall" : "quiz.reason.empty", {{"cell", showCell(state.map)}}}});
  return questions;
}

}  // namespace raystep::app::dda
