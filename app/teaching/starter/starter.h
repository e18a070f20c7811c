#pragma once

#include <string>
#include <string_view>

#include "base/language/language.h"
#include "methods/explain/listing.h"
#include "raystep/scene.h"

namespace raystep::app {

/// The starter's file name, without its extension, unless the user chooses another.
inline constexpr std::string_view usualStarterName = "raycaster";

/// The scene of the starter's lesson, for a starter that is given no other.
Scene starterRoom();

/// A whole program with the scene in it: one to complete, or else the solved one. `name` is its
/// file's, without the extension, for the commands in its first comment.
std::string starterText(const Scene& scene, ProgrammingLanguage code, Language language,
                        bool solved, std::string_view name = usualStarterName);

}  // namespace raystep::app
