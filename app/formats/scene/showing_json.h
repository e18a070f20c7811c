#pragma once

#include "formats/json.h"
#include "formats/scene/showing.h"

namespace raystep::app {

/// Throws a `UserError` or a `Refusal`. What the names may be is checked where that is known.
Showing readShowing(const Json& show, const Scene& scene, Notices& notices);

/// Only what differs from the defaults.
Json writeShowing(const Showing& showing);

}  // namespace raystep::app
