#include "window/homework/exercise_actions.h"

#include "window/homework/exercise_chooser.h"
#include "workspace/activities/practising.h"
#include "workspace/activities/showing_exercise.h"

namespace raystep::app {

void presentExercise(const Controller& c, const Scene& scene, const LocalText& title) {
  c.workspace.begin(std::make_unique<ShowingExercise>(scene, title));
}

void markExercise(const Controller& c, const Scene& scene, const LocalText& title) {
  startMarking(c.workspace, scene, title);
}

void chooseNextPaper(const Controller& c) {
  std::optional<ExerciseChoice>& choice = c.window.homework.choice;
  if (choice && choice->hasNextPaper()) ++choice->paper;
  c.show(exerciseChooser());
}
}  // namespace raystep::app
