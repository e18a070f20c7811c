#pragma once

#include "window/frame.h"

namespace raystep::app {

/// Chooses a student and an exercise, to present or to mark. It opens on `HomeworkForm::choice`,
/// and leads to the list of sets if there is none.
Popup exerciseChooser();

/// Opens the chooser on a set: where it was left if that is its set already, else at the start.
void chooseFromSet(const Controller& c, const HomeworkSet& set);

}  // namespace raystep::app
