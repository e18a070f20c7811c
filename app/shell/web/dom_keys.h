#pragma once

#include <string_view>
#include <vector>

#include "toolkit/input/input.h"

namespace raystep::app {

/// The events for a DOM `KeyboardEvent.key`. None if the key is left to the browser.
std::vector<InputEvent> eventsFromDomKey(std::string_view name, bool shift, bool ctrl);

}  // namespace raystep::app
