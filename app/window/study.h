#pragma once

#include <optional>
#include <tuple>

#include "check/diagnosis/diagnosis.h"
#include "teaching/lessons/fixed_steps.h"
#include "teaching/mistakes/mistaken_run.h"
#include "workspace/activities/quiz.h"

namespace raystep::app {

struct Context;

/// What the window is teaching with, besides a lesson. What is derived lasts until the next edit.
struct Study {
  std::optional<Quiz> quiz;
  std::string typedAnswer;
  std::optional<Diagnosis> diagnosis;
  bool awaitsLog = false;  ///< The next paste or file is a student's log.
  const Mistake* mistake = nullptr;
  std::optional<Variable> lit;  ///< Lit while the pointer is on no other.

  std::optional<MistakenRun> mistakenRun;
  std::optional<FixedSteps> fixedSteps;
};

/// Call before a frame is drawn.
void updateStudy(Context& c, bool otherScene, bool edited);

/// Ends the lesson, the quiz, the report and the mistake.
void stopStudying(Context& c);
void startLesson(Context& c, const std::string& id);
void togglePredicting(Context& c);
void newExercise(Context& c);
/// Null switches it off.
void setMistake(Context& c, const Mistake* mistake);
void openMistakeScene(Context& c);

/// Throws a `UserError` for a log that cannot be compared.
void checkLog(Context& c, std::string_view text);
/// Puts the report's first differing ray on the grid, at the step that differs.
void showCulprit(Context& c);

}  // namespace raystep::app
