#pragma once

#include "window/frame.h"
#include "workspace/stored/homework_shelf.h"

namespace raystep::app {

/// The class list as a table, with its name and number columns and a tick for each student.
Popup classListDialog();

/// Opens the list of the sets that were saved before.
void showKeptHomework(const Controller& c);

/// Saves all of a new set's files in one action.
void saveNewHomework(const Controller& c, const HomeworkSet& set);

/// Shows the set that an answer key holds. Throws a `UserError`.
void openKey(const Controller& c, std::string_view html);

}  // namespace raystep::app
