#pragma once

#include "window/frame.h"

namespace raystep::app {

/// Shows the papers of a set that is not saved yet, one at a time. It can save them, and closing it
/// leads back to the homework dialog.
Popup paperPreview(HomeworkSet set);

}  // namespace raystep::app
