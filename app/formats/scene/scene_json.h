#pragma once

#include <string>
#include <string_view>

#include "formats/document.h"

namespace raystep::app {

/// Throws a `UserError` or a `Refusal`.
LoadedFile readSceneJson(std::string_view text, const Overrides& overrides);

std::string writeSceneJson(const Document& document);

}  // namespace raystep::app
