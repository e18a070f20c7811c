#include "teaching/quiz/feedback.h"

#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "methods/dda/dda.h"

namespace raystep::app {
namespace {

/// Two decimals are enough, also when worked out from the two decimals that the screen shows.
bool numberFits(double answer, double value, double fromScreen) {
  const double slack = std::clamp(std::abs(value) / 10, 0.00501, 0.0101) + std::abs(value) * 2e-3;
  return answer >= std::min(value, fromScreen) - slack &&
         answer <= std::max(value, fromScreen) + slack;
}

bool isRight(const Question& question, const Answer& answer) {
  if (!question.asksFor<double>()) return answer == question.right;
  const double value = std::get<double>(question.right);
  return numberFits(std::get<double>(answer), value, question.fromScreen.value_or(value));
}

/// Half of all guesses between two choices are wrong, so such an answer points to no mistake.
bool stateGives(const State& state, const State& before, const Question& question,
                const Answer& answer) {
  if (const auto* cell = std::get_if<Cell>(&answer))
    return *cell == state.map && cell->x != before.map.x && cell->y != before.map.y;
  for (const VariableInfo& info : allVariables()) {
    if (info.name != question.symbol.name) continue;
    const double value = info.read({}, state);
    const double direction = state.uRayDir[info.axis.value_or(Axis::X)];
    const bool divides = state.iteration == 0 && direction != 0;
    return numberFits(std::get<double>(answer), value,
                      divides ? value * direction / shownValue(direction) : value);
  }
  return false;
}

/// The one mistake that gives the answer when it is made in this step, or in the line that this
/// step reads. Where two would, neither is named.
const Mistake* mistakeGiving(const GridRun& run, std::size_t index, const Question& question,
                             const Answer& answer) {
  const Trace right(run.grid(), run.inputs(), run.arithmetic());
  // A ray that is mistaken already may go on after the right one has ended.
  if (index >= right.size()) return nullptr;
  const int asked = right[index].stepNumber;
  // The last step reads the distance that the advance wrote.
  const bool finishes = static_cast<DdaStep>(asked) == DdaStep::Finish;
  const int first = finishes ? static_cast<int>(DdaStep::Advance) : asked;
  const std::size_t start = index - static_cast<std::size_t>(asked - first);
  const State before = start == 0 ? State{} : right[start - 1];
  const Mistake* found = nullptr;
  for (const Mistake& mistake : allMistakes()) {
    if (mistake.stepNumber != first) continue;
    State state = before;
    for (int step = first; step <= asked; ++step)
      mistake.steps(run.arithmetic())[static_cast<std::size_t>(step - 1)](run.grid(), run.inputs(),
                                                                          state);
    if ((finishes && state.map != right[index].map) || !stateGives(state, before, question, answer))
      continue;
    if (found != nullptr) return nullptr;
    found = &mistake;
  }
  return found;
}

/// The slip of answering for the other axis explains a number better than any mistake in the code.
bool isOtherAxis(const Run& run, std::size_t index, const Question& question,
                 const Answer& answer) {
  const std::vector<Question> all = run.questions(index);
  return question.asksFor<double>() && anyWhere(all, [&](const Question& other) {
           return other.symbol.axis != question.symbol.axis && other.asksFor<double>() &&
                  isRight(other, answer);
         });
}

}  // namespace

Feedback judgeAnswer(const Run& run, std::size_t index, const Question& question,
                     const std::optional<Answer>& answer) {
  if (!answer) return {Feedback::Verdict::Shown, question.reason};
  if (isRight(question, *answer)) return {Feedback::Verdict::Right, question.reason};
  Feedback feedback{Feedback::Verdict::Wrong, question.reason};
  if (const auto* number = std::get_if<double>(&*answer)) feedback.given = showNumber(*number, 6);
  if (const auto* cell = std::get_if<Cell>(&*answer)) feedback.given = showCell(*cell);
  // The classic mistakes are made in the course's own steps.
  if (&run.outline() == &dda::outline() && !isOtherAxis(run, index, question, *answer))
    feedback.mistake = mistakeGiving(*run.onGrid(), index, question, *answer);
  return feedback;
}

}  // namespace raystep::app
