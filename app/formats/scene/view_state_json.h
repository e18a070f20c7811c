#pragma once

#include "formats/json.h"
#include "formats/scene/view_state.h"

namespace raystep::app {

/// Throws a `UserError` or a `Refusal`. What the names may be is checked where that is known.
ViewState readViewState(const Json& show, const Scene& scene, Notices& notices);

/// Only what differs from the defaults.
Json writeViewState(const ViewState& viewState);

}  // namespace raystep::app
