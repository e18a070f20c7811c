#include "teaching/quiz/questions.h"

#include <cmath>

#include "base/language/numbers.h"
#include "methods/explain/term.h"
#include "raystep/steps.h"

namespace raystep::app {
namespace {

using Ask = Question::Kind;

/// Two decimals are enough, also when worked out from the two decimals that the screen shows.
bool numberFits(double answer, double value, double unitDir) {
  const double fromScreen = value * unitDir / shownValue(unitDir);
  const double slack = std::min(0.0101, std::abs(value) / 10 + 1e-9) + std::abs(value) * 2e-3;
  return answer >= std::min(value, fromScreen) - slack &&
         answer <= std::max(value, fromScreen) + slack;
}

bool stateGives(const State& state, const Question& question, const Answer& answer) {
  switch (question.kind) {
    case Ask::WhichAxis: return answer == Answer(state.side);
    case Ask::WhichCell: return answer == Answer(state.map);
    case Ask::IsHit: return answer == Answer(state.hit);
    case Ask::Number: break;
  }
  const VariableInfo& info = infoOf(question.variable);
  return numberFits(std::get<double>(answer), info.read({}, state), state.uRayDir[*info.axis]);
}

const Mistake* mistakeGiving(const Moment& coming, const Question& question, const Answer& answer) {
  const int last = coming.state.stepNumber;
  for (const Mistake& mistake : allMistakes()) {
    for (const Mistake* form : formsOf(mistake)) {
      State state = last <= 3 ? State{} : coming.before;
      for (int step = last <= 3 ? 1 : last; step <= last; ++step) {
        form->raycaster.steps[static_cast<std::size_t>(step - 1)](coming.grid, coming.inputs,
                                                                  state);
      }
      if (stateGives(state, question, answer)) return &mistake;
    }
  }
  return nullptr;
}

Message reasonForNumber(const Moment& coming, Variable variable) {
  const Axis axis = *infoOf(variable).axis;
  const double cellSize = coming.inputs.cellSize()[axis];
  const double line = steps::nextLine(coming.state, axis) * cellSize;
  const Term unitDir(coming.state.uRayDir[axis]);
  const bool stepSize = coming.state.stepNumber == 2;
  const Term formula = stepSize ? apply(Term::Op::Abs, Term(cellSize) / unitDir)
                                : (Term(line) - Term(coming.inputs.rayPos[axis])) / unitDir;
  return {stepSize ? "quiz.reason.deltaDist" : "quiz.reason.sideDist",
          {{"formula", toText(Equation{Math::name(variable),
                                       formula.workedOut(coming.value(variable), variable)})},
           {"axis", axis == Axis::X ? "x" : "y"},
           {"line", showNumber(line)}}};
}

Message reasonFor(const Moment& coming, const Question& question) {
  if (question.kind == Ask::Number) return reasonForNumber(coming, question.variable);
  const State& state = coming.state;
  const Vec2 was = coming.before.sideDist;
  const Placeholders values{{"cell", showCell(state.map)},
                            {"x", showNumber(was.x, coming.decimals())},
                            {"y", showNumber(was.y, coming.decimals())}};
  if (question.kind == Ask::IsHit)
    return {state.hit ? "quiz.reason.wall" : "quiz.reason.empty", values};
  if (was.x == was.y) return {"quiz.reason.tie", values};
  return {state.side == Axis::X ? "quiz.reason.x" : "quiz.reason.y", values};
}

}  // namespace

Message Question::prompt(const Moment& coming) const {
  const Placeholders values{{"name", std::string(infoOf(variable).name)},
                            {"iteration", std::to_string(coming.state.iteration)}};
  switch (kind) {
    case Ask::WhichAxis: return {"quiz.ask.axis", values};
    case Ask::WhichCell: return {"quiz.ask.cell", values};
    case Ask::IsHit: return {"quiz.ask.hit", values};
    case Ask::Number: break;
  }
  return {coming.state.stepNumber == 2 ? "quiz.ask.deltaDist" : "quiz.ask.sideDist", values};
}

std::vector<Question> questionsAbout(const Moment& coming) {
  const State& state = coming.state;
  std::vector<Question> questions;
  for (const Axis axis : bothAxes) {
    if (state.stepNumber == 2 && coming.movesOn(axis))
      questions.push_back({Ask::Number, onAxis(Variable::DeltaDistX, axis)});
    if (state.stepNumber == 3 && coming.movesOn(axis))
      questions.push_back({Ask::Number, onAxis(Variable::SideDistX, axis)});
  }
  const Vec2 was = coming.before.sideDist;
  const bool roundingChooses = was.x != was.y && !decimalsToSeparate(was.x, was.y);
  if (state.stepNumber == 4 && !roundingChooses) {
    // A cell outside the grid may be out of sight.
    const bool byCell = state.iteration % 2 == 1 && coming.grid.contains(state.map);
    questions.push_back({byCell ? Ask::WhichCell : Ask::WhichAxis});
  }
  if (state.stepNumber == 6) questions.push_back({Ask::IsHit});
  return questions;
}

Feedback judgeAnswer(const Moment& coming, const Question& question,
                     const std::optional<Answer>& answer) {
  const Message reason = reasonFor(coming, question);
  if (!answer) return {Feedback::Verdict::Shown, reason};
  if (stateGives(coming.state, question, *answer)) return {Feedback::Verdict::Right, reason};
  std::string given;
  if (const auto* number = std::get_if<double>(&*answer)) given = showNumber(*number, 6);
  if (const auto* cell = std::get_if<Cell>(&*answer)) given = showCell(*cell);
  return {Feedback::Verdict::Wrong, reason, given, mistakeGiving(coming, question, *answer)};
}

}  // namespace raystep::app
