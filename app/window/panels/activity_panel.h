#pragma once

#include "window/panels/panels.h"
#include "workspace/activities/comparing.h"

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

// Each activity's panel, if it has one now. When presenting, the card speaks for most of them.
using MaybePanel = std::optional<ActivityPanel>;
MaybePanel panelOf(const Frame& f, const InLesson& lesson, double width);
MaybePanel panelOf(const Frame& f, const Predicting& quiz, double width);
MaybePanel panelOf(const Frame& f, const ShowingMistake& shown, double width);
MaybePanel panelOf(const Frame& f, const Comparing& comparing, double width);
MaybePanel panelOf(const Frame& f, const CheckingLog& checking, double width);
inline MaybePanel panelOf(const Frame&, const Activity&, double /*width*/) { return std::nullopt; }

void drawQuestion(const Frame& f, Stack& stack, const Question& question);
/// Whether the answer was right.
void drawVerdict(const Frame& f, Stack& stack, const Feedback& feedback);

/// The row of buttons of a lesson in the making. It takes its room off the top of `column`.
void drawLessonEditorBar(const Frame& f, Rect& column);

/// Draws the one that is due, if any, and takes its room off the top of `column`.
void drawActivityPanel(const Frame& f, Rect& column);

}  // namespace raystep::app
