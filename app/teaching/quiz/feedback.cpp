#include "teaching/quiz/feedback.h"

#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "methods/dda/dda.h"

namespace raystep::app {
namespace {

/// Two decimals are enough, also when worked out from the two decimals that the screen shows.
bool numberFits(double answer, double value, double fromScreen) {
  const double slack = std::min(0.0101, std::abs(value) / 10 + 1e-9) + std::abs(value) * 2e-3;
  return answer >= std::min(value, fromScreen) - slack &&
         answer <= std::max(value, fromScreen) + slack;
}

bool isRight(const Question& question, const Answer& answer) {
  if (!question.asksFor<double>()) return answer == question.right;
  const double value = std::get<double>(question.right);
  return numberFits(std::get<double>(answer), value, question.fromScreen.value_or(value));
}

bool stateGives(const State& state, const Question& question, const Answer& answer) {
  for (const VariableInfo& info : allVariables()) {
    if (info.name != question.symbol.name) continue;
    const double value = info.read({}, state);
    const double direction = state.uRayDir[info.axis.value_or(Axis::X)];
    return numberFits(std::get<double>(answer), value, value * direction / shownValue(direction));
  }
  return answer == Answer(state.side) || answer == Answer(state.map) || answer == Answer(state.hit);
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

}  // namespace

Feedback judgeAnswer(const Run& run, std::size_t index, const Question& question,
                     const std::optional<Answer>& answer) {
  if (!answer) return {Feedback::Verdict::Shown, question.reason};
  if (isRight(question, *answer)) return {Feedback::Verdict::Right, question.reason};
  Feedback feedback{Feedback::Verdict::Wrong, question.reason};
  if (const auto* number = std::get_if<double>(&*answer)) feedback.given = showNumber(*number, 6);
  if (const auto* cell = std::get_if<Cell>(&*answer)) feedback.given = showCell(*cell);
  // The classic mistakes are made in the course's own steps.
  if (&run.outline() == &dda::outline()) {
    const Trace trace(run.grid(), run.inputs());
    feedback.mistake = mistakeGiving({run.grid(), run.inputs(), trace, index}, question, *answer);
  }
  return feedback;
}

}  // namespace raystep::app
