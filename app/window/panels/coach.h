#pragma once

#include "window/panels.h"

// The panel above the grid, in which a lesson, the quiz or a report speaks.

namespace raystep::app {

struct CoachPanel {
  std::string title;
  Color titleColor;
  std::vector<Item> buttons;  ///< Beside the title. A close button follows them.
  std::function<void(Stack&)> fill;
};

CoachPanel lessonPanel(Context& c);
CoachPanel quizPanel(Context& c);
CoachPanel reportPanel(Context& c);

/// Draws the one that is due, if any, and takes its room off the top of `column`.
void drawCoach(Context& c, Rect& column);

}  // namespace raystep::app
