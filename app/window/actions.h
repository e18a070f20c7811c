#pragma once

#include "window/controller.h"

namespace raystep::app {

// What both a key and a button can do.

/// One press of Next, by hand or by autoplay.
void goOn(const Controller& c);
void stepForward(const Controller& c);
void stepBack(const Controller& c);
/// Ends a detour.
void returnToLesson(const Controller& c);
/// What the Next button says: it may show an answer, or end a detour.
const char* nextLabel(const Workspace& workspace, bool reveals);
/// Shows the results that the class was asked for.
inline void revealAnswer(const Controller& c) { c.window.presenter.revealed = true; }
void togglePlaying(const Controller& c);
/// Starts the fan across the screen, or stops it.
void toggleSweep(const Controller& c);
/// What autoplay does when it is due, and how many times a second that is.
void playOn(const Controller& c);
double playRate(const Workspace& workspace, const WindowState& window);
void setPresenting(const Controller& c, bool on);
void toggleWholeGrid(const Controller& c);
/// In steps ahead and to the right, as the camera faces.
void walkCamera(const Controller& c, int ahead, int right);
void turnRay(const Controller& c, int direction);

/// Drops the notices and the toast that have had their time.
void tidyNotices(const Controller& c);

Action answering(Answer answer);
Action changingView(std::function<void(ViewState&)> change);
Action goingTo(std::size_t index);
Action opening(Tab tab);
Action choosing(Tool tool);
Action showing(Popup popup);
Action copying(std::string text);

/// Presenting leaves out the Values tab, whose numbers are on the card, unless it was chosen.
bool showsTabs(const Workspace& workspace, const WindowState& window);
bool showsFirstPerson(const Workspace& workspace, const WindowState& window);
bool showsLargeView(const Workspace& workspace, const WindowState& window);

}  // namespace raystep::app
