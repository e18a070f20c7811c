#pragma once

#include "window/controller.h"

// What a teacher can do with one exercise of a paper. The chooser has closed by then.
namespace raystep::app {

void presentExercise(const Controller& c, const Scene& scene, const LocalText& title);
void markExercise(const Controller& c, const Scene& scene, const LocalText& title);

}  // namespace raystep::app
