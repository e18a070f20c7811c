#pragma once

#include "formats/json.h"
#include "formats/scene/view_state.h"

namespace raystep::app {

/// Throws a `UserError` or a `Refusal`. What the names may be is checked where that is known.
ViewState readViewState(const Json& show, const Scene& scene, Notices& notices);

/// Only what differs from the defaults.
Json writeViewState(const ViewState& viewState);

/// Each throws a `UserError` that names the key. A flag that is missing is false.
bool flagAt(const Json& parent, const char* key);
int wholeIn(const Json& number, const char* key, int low, int high);

}  // namespace raystep::app
