#pragma once

#include "window/panels/panels.h"

// The panel above the grid, in which a lesson, the quiz, a mistake or a report speaks.

namespace raystep::app {

struct ActivityPanel {
  std::string title;
  Color titleColor;
  std::vector<Item> buttons;  ///< Beside the title. A close button follows them.
  /// The same on every page and for every question, so that the picture under it keeps its size.
  double textHeight;
  std::function<void(Stack&)> fill;
};

ActivityPanel lessonPanel(const Frame& f, const InLesson& lesson, double width);
ActivityPanel mistakePanel(const Frame& f, const Mistake& mistake);
ActivityPanel comparingPanel(const Frame& f);
ActivityPanel quizPanel(const Frame& f, const Quiz& quiz);
/// When presenting, where the card has the page's text.
ActivityPanel pageQuestionPanel(const Frame& f, const InLesson& lesson, double width);
ActivityPanel reportPanel(const Frame& f, const Diagnosis& diagnosis, double width);

void drawQuestion(const Frame& f, Stack& stack, const Question& question);
/// Whether the answer was right.
void drawVerdict(const Frame& f, Stack& stack, const Feedback& feedback);

/// The row of buttons of a lesson in the making. It takes its room off the top of `column`.
void drawLessonEditorBar(const Frame& f, Rect& column);

/// Draws the one that is due, if any, and takes its room off the top of `column`.
void drawActivityPanel(const Frame& f, Rect& column);

}  // namespace raystep::app
