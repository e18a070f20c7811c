#pragma once

#include <string_view>

#include "formats/link/link.h"
#include "workspace/workspace.h"

namespace raystep::app {

// What comes into a workspace. Each throws a `UserError`, and then changes nothing. The document
// that was open stays among the drafts if it is in no file.

/// A lesson lies over the user's document. A scene or a map takes its place.
void open(Workspace& workspace, LoadedFile loaded, Provenance provenance = {});
/// `name` is the file that the text is from, if any.
void openText(Workspace& workspace, std::string_view text, const Path& name = {});
void openLink(Workspace& workspace, const Link& link);

/// Imports the open map again with other options. It can be undone, and keeps the painted walls.
void rereadMap(Workspace& workspace, const Overrides& overrides);

/// What a file opens on: a lesson's first page, or the first method of its kind of world.
ViewState firstViewOf(const LoadedFile& loaded);

}  // namespace raystep::app
