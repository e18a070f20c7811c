#include "window/homework/exercise_actions.h"

namespace raystep::app {

void presentExercise(const Controller& c, const Scene& scene, const LocalText& title) {
  c.workspace.openAsShown({scene, title}, {.problem = true});
}

void markExercise(const Controller& c, const Scene& scene, const LocalText& title) {
  c.workspace.openAsShown({scene, title}, {.problem = true});
}

}  // namespace raystep::app
