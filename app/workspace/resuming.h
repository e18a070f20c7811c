#pragma once

#include "workspace/workspace.h"

namespace raystep::app {

/// Goes on where the last window stopped, if there was one.
void resume(Workspace& workspace);
/// The same for any draft. Throws a `UserError`, and then changes nothing.
void openDraft(Workspace& workspace, const Path& folder);

}  // namespace raystep::app
