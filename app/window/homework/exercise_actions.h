#pragma once

#include "window/controller.h"

namespace raystep::app {

// What a teacher can do with one exercise of a paper. The chooser has closed by then.

void presentExercise(const Controller& c, const Scene& scene, const LocalText& title);
void markExercise(const Controller& c, const Scene& scene, const LocalText& title);
/// Opens the chooser again, on the next student's paper if there is one.
void chooseNextPaper(const Controller& c);
}  // namespace raystep::app
