#pragma once

#include "window/frame.h"

namespace raystep::app {

/// Changes with the same `run`, one after the other, are one entry for undo.
Action changingPage(std::function<void(LessonPage&)> edit, const std::string& run = {});

/// What the current page's picture is of, and what each press shows. `run` is the page's.
void drawStepsPart(const Frame& f, Stack& stack, const LessonEditor::State& state, const Run& run);
}  // namespace raystep::app
