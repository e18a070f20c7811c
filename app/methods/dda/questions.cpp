#include "base/language/numbers.h"
#include "methods/dda/dda.h"
#include "methods/explain/term.h"
#include "raystep/steps.h"

namespace raystep::app::dda {
namespace {

Question askLength(const Moment& coming, Axis axis) {
  const bool stepSize = coming.state.stepNumber == 2;
  const Variable variable = onAxis(stepSize ? Variable::DeltaDistX : Variable::SideDistX, axis);
  const double value = coming.value(variable);
  const double cellSize = coming.inputs.cellSize()[axis];
  const double line = steps::nextLine(coming.state, axis) * cellSize;
  const double direction = coming.state.uRayDir[axis];
  const Term formula = stepSize ? apply(Term::Op::Abs, Term(cellSize) / Term(direction))
                                : (Term(line) - Term(coming.inputs.rayPos[axis])) / Term(direction);
  const Symbol symbol = symbolOf(variable);
  const Placeholders values{
      {"name", std::string(symbol.name)},
      {"formula", toText(Equation{Math::name(symbol), formula.workedOut(value, symbol)})},
      {"axis", axis == Axis::X ? "x" : "y"},
      {"line", showNumber(line)}};
  return {{stepSize ? "quiz.ask.deltaDist" : "quiz.ask.sideDist", values},
          value,
          {stepSize ? "quiz.reason.deltaDist" : "quiz.reason.sideDist", values},
          symbol,
          value * direction / shownValue(direction)};
}

std::optional<Question> askAdvance(const Moment& coming) {
  const State& state = coming.state;
  const Vec2 was = coming.before.sideDist;
  if (was.x != was.y && !decimalsToSeparate(was.x, was.y))
    return std::nullopt;  // Rounding chooses.
  const Placeholders values{{"iteration", std::to_string(state.iteration)},
                            {"cell", showCell(state.map)},
                            {"x", showNumber(was.x, coming.decimals())},
                            {"y", showNumber(was.y, coming.decimals())}};
  Message reason{state.side == Axis::X ? "quiz.reason.x" : "quiz.reason.y", values};
  if (was.x == was.y) reason.key = "quiz.reason.tie";
  // A cell outside the grid may be out of sight.
  if (state.iteration % 2 == 1 && coming.grid.contains(state.map))
    return Question{{"quiz.ask.cell", values}, state.map, reason};
  return Question{{"quiz.ask.axis", values}, state.side, reason};
}

}  // namespace

std::vector<Question> questionsAbout(const Moment& coming) {
  const State& state = coming.state;
  std::vector<Question> questions;
  for (const Axis axis : bothAxes) {
    const bool setsLength = state.stepNumber == 2 || state.stepNumber == 3;
    if (setsLength && coming.movesOn(axis)) questions.push_back(askLength(coming, axis));
  }
  if (const auto advance = state.stepNumber == 4 ? askAdvance(coming) : std::nullopt)
    questions.push_back(*advance);
  if (state.stepNumber == 6) {
    questions.push_back(
        {{"quiz.ask.hit"},
         state.hit,
         {state.hit ? "quiz.reason.wall" : "quiz.reason.empty", {{"cell", showCell(state.map)}}}});
  }
  return questions;
}

}  // namespace raystep::app::dda
