#include "window/homework/exercise_actions.h"

#include "window/homework/exercise_chooser.h"
#include "workspace/activities/practising.h"

namespace raystep::app {

void presentExercise(const Controller& c, const Scene& scene, const LocalText& title) {
  c.workspace.replaceHome(Editor({scene, title}, {.problem = true}));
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
