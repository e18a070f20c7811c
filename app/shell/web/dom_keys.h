#pragma once

#include <string_view>
#include <vector>

#include "toolkit/input/input.h"

namespace raystep::app {

/// The events for a DOM `KeyboardEvent`'s `key` and `code`. None if it is left to the browser.
std::vector<InputEvent> eventsFromDomKey(std::string_view name, std::string_view code, bool shift,
                                         bool ctrl);

}  // namespace raystep::app
