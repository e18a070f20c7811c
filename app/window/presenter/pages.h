#pragma once

#include "methods/explain/card.h"
#include "teaching/comparing/step_plot.h"
#include "window/controller.h"

namespace raystep::app {

// When presenting, a step that does not fit its card is shown a page at a time.

struct LectureLayout {
  Rect stage;
  Rect card;
  Rect bar;
  Rect wayBack;  ///< For the button that ends a detour.

  Rect cardRoom() const { return card.inset(14, 9); }
};
LectureLayout lectureLayout(const Workspace& workspace, const WindowState& window);

struct PresenterPage {
  std::optional<int> part{};
  bool lessonText = false;  ///< It holds a lesson's words, and not the step's.
  bool poses = false;       ///< They pose the question that the step answers.
  /// Set where even a part is too long for one page.
  std::optional<CardLayout::Page> blocks{};
  /// Those of the part's equations that are on it.
  std::size_t firstEquation = 0;
  std::size_t endEquation = 0;
  bool hasResults = false;
};

/// The card's font sizes when presenting, which are the same at every step.
CardTextStyle lectureTextStyle(const Workspace& workspace, const WindowState& window);

/// Never empty.
const std::vector<PresenterPage>& pagesOf(const Workspace& workspace, const WindowState& window);
PresenterPage shownPage(const Workspace& workspace, const WindowState& window);
Moment shownMoment(const Workspace& workspace, const WindowState& window);

Card stepCard(const Workspace& workspace, const Moment& moment, const PlotHandler& plots = {});
/// What is on the presented page, and which of its blocks.
std::pair<Card, std::optional<CardLayout::Page>> presentedCard(const Workspace& workspace,
                                                               const WindowState& window,
                                                               const PlotHandler& plots = {});
Card lessonCard(const Workspace& workspace);

/// Each returns false, and does nothing, where the press should go to another step.
bool showMoreOfStep(const Controller& c);
bool showLessOfStep(const Controller& c);
bool hasMoreOfStep(const Workspace& workspace, const WindowState& window);
/// Call when the cursor has moved.
void startStep(const Controller& c);

}  // namespace raystep::app
