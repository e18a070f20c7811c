#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workspace/workspace.h"

namespace raystep::app {

// The pictures that a map names for its walls.

/// Looks for them once the screen needs them: whoever steps a plain ray has no use for news of
/// textures.
void loadPicturesIfNeeded(Workspace& workspace);
/// A dropped picture that the map names. Throws a `UserError`.
void addPicture(Workspace& workspace, const Path& name, std::string_view bytes);

/// The checksums of the pictures that are needed now, and that a browser has stored.
std::vector<std::string> awaitedPictures(const Workspace& workspace);
/// `bytes` is empty if the browser no longer has it.
void restorePicture(Workspace& workspace, const std::string& checksum, std::string_view bytes);

}  // namespace raystep::app
