#pragma once

#include <string_view>

#include "workspace/workspace.h"

namespace raystep::app {

/// Takes the place of the last verdict, even where it throws a `UserError` for a log that cannot be
/// compared.
void checkLog(Workspace& workspace, std::string_view text);

/// Puts the report's ray on the grid as it should be, by the program's method, at the step that
/// differs.
void showCulprit(Workspace& workspace);

}  // namespace raystep::app
