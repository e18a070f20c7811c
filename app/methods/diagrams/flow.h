#pragma once

#include "draw/figure.h"
#include "methods/run.h"

namespace raystep::app {

/// All of a method's steps on one page, in plain words, with its loops and the current step lit.
void drawFlow(Figure& figure, const Rect& rect, const Outline& outline, int currentStep,
              const Catalogue& words);

}  // namespace raystep::app
