#pragma once

#include <string_view>

#include "draw/formula/rich_text.h"
#include "methods/column/first_person.h"
#include "workspace/workspace.h"

namespace raystep::app {

// How the activities start, and how Next and Back go through them.

bool canGoForward(const Workspace& workspace);
bool canGoBack(const Workspace& workspace);
/// Returns whether that went past the last page of a lesson.
bool goForward(Workspace& workspace);
void goBack(Workspace& workspace);

bool hasNextColumn(const Workspace& workspace);
/// On to the right, at the same step. With no column yet, the first one, whole.
void nextColumn(Workspace& workspace, int count = 1);

column::FirstPerson firstPersonOf(const Workspace& workspace);

/// What the quiz or a lesson's page is asking, if anything.
std::optional<Question> openQuestion(const Workspace& workspace);
/// With no answer, gives up on it.
void answerQuestion(Workspace& workspace, const std::optional<Answer>& answer);
/// Whether the step on screen is what is being asked about.
bool hidesResults(const Workspace& workspace);
/// A text of the open lesson's page, with the values of the ray as it is now.
RichText lessonText(const Workspace& workspace, const std::string& source);
void togglePredicting(Workspace& workspace);
void openExercise(Workspace& workspace, std::uint32_t seed);

/// Throws a `UserError`, and changes nothing, if the scene cannot be stepped so.
void chooseOptions(Workspace& workspace, const RunOptions& options);

/// Runs another method beside the stepped one. Throws as `chooseOptions` does.
void compareWith(Workspace& workspace, const std::string& rival);
/// Steps the other of the two.
void swapRivals(Workspace& workspace);
/// Of the stepped method or of its rival, if either has one.
std::optional<double> stepLengthOf(const Workspace& workspace);
/// Throws a `UserError`, and changes nothing, past a limit.
void setStepLength(Editor& editor, double length);

void showMistake(Workspace& workspace, const Mistake& mistake);
/// Where the mistake that is switched on first changes a number.
std::optional<std::size_t> firstWrongStep(const Workspace& workspace);
void openMistakeScene(Workspace& workspace);

}  // namespace raystep::app
