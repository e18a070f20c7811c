#pragma once

#include "workspace/workspace.h"

namespace raystep::app {

// Making a lesson. All but the first need one in the making.

/// A copy of the open lesson if `copy`, and else one with no pages.
void startMaking(Workspace& workspace, bool copy);

/// With all that is on screen.
void addPageFromScreen(Workspace& workspace);
/// The current page keeps its words, and takes what is on screen.
void retakePage(Workspace& workspace);
/// Makes a page the current one, and puts it on screen.
void showMadePage(Workspace& workspace, std::size_t index);
/// Opens it as a class would see it.
void tryMadeLesson(Workspace& workspace);

/// The current page as a lesson of its own, to step it apart from the screen.
Lesson currentPageOf(const LessonEditor& lessonEditor);

}  // namespace raystep::app
