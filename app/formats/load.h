#pragma once

#include <string_view>

#include "base/system/paths.h"
#include "formats/document.h"

namespace raystep::app {

/// Each throws a `UserError`. A known extension picks the form; otherwise the first that fits does.
LoadedFile loadFile(const Path& path, const Overrides& overrides = {});
LoadedFile loadText(std::string_view bytes, const Path& name = {}, const Overrides& overrides = {});
LoadedFile loadDefaultScene(const Overrides& overrides = {});

/// Whether the name alone rules out a student's log.
bool namesMapForm(const Path& path);

/// Whether a file dialog should offer the file.
bool looksLoadable(const Path& path);

/// Writes a scene file. Throws a `UserError`, also where that would replace a map or another file
/// that is not a scene.
void saveScene(const Path& path, const Document& document, World::Kind kind = World::Kind::Flat);

}  // namespace raystep::app
