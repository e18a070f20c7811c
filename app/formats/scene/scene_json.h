#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "formats/document.h"

namespace raystep::app {

/// Throws a `UserError` or a `Refusal`.
LoadedFile readSceneJson(std::string_view text, const Overrides& overrides);

/// The file will open on that kind of world.
std::string writeSceneJson(const Document& document, World::Kind kind = World::Kind::Flat);
/// The members of that file which hold the world.
nlohmann::ordered_json worldJson(const World& world, World::Kind kind);

}  // namespace raystep::app
