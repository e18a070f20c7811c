#pragma once

#include "window/controller.h"

namespace raystep::app {

// What both a key and a button can do.

/// One press of Next, by hand or by autoplay.
void goOn(const Controller& c);
void stepForward(const Controller& c);
void stepBack(const Controller& c);
/// An iteration on or back, and in a lesson a page.
void skip(const Controller& c, int direction);
/// Ends a detour.
void returnToLesson(const Controller& c);
void togglePlaying(const Controller& c);
/// Starts the fan across the screen, or stops it.
void toggleSweep(const Controller& c);
/// What autoplay does when it is due, and how many times a second that is.
void playOn(const Controller& c);
double playRate(const Workspace& workspace, const WindowState& window);

void setPresenting(const Controller& c, bool on);
void toggleWholeGrid(const Controller& c);
void toggleAskFirst(const Controller& c);
void togglePin(const Controller& c);
void toggleLight(const Controller& c);
void clearInk(const Controller& c);
void translate(const Controller& c);
/// In steps ahead and to the right, as the camera faces.
void walkCamera(const Controller& c, int ahead, int right);
void turnRay(const Controller& c, int direction);

/// Drops the notices and the toast that have had their time.
void tidyNotices(const Controller& c);

Action changingView(std::function<void(ViewState&)> change);
Action goingTo(std::size_t index);
/// Each of these three also turns off what is on.
Action toggling(Tab tab);
Action toggling(Tool tool);
Action toggling(Diagram diagram);
Action choosing(Tool tool);
Action showing(Popup popup);
Action copying(std::string text);
}  // namespace raystep::app
