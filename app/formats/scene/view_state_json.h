#pragma once

#include "formats/json.h"
#include "formats/scene/view_state.h"
#include "formats/scene/world.h"

namespace raystep::app {

/// Throws a `UserError` or a `Refusal`. What the names may be is checked where that is known.
/// A "pixel" in it turns the world's ray. `kind` is that of the scene which it came with.
ViewState readViewState(const Json& show, World& world, World::Kind kind, Notices& notices);

/// Only what differs from the defaults.
Json writeViewState(const ViewState& viewState);

}  // namespace raystep::app
