#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "workspace/workspace.h"

namespace raystep::app {

// What goes out of a workspace.

/// The open lesson, or else the one in the making. Null if there is neither.
std::shared_ptr<const Lesson> lessonAtHand(const Workspace& workspace);

enum class LinkStart : std::uint8_t { WhatIsShown, FirstPage };
/// A teacher who is making a lesson hands it out from its start.
LinkStart usualLinkStart(const Workspace& workspace);
/// It shows no more than the window does.
Link linkOf(const Workspace& workspace, LinkStart start);
inline Link linkOf(const Workspace& workspace) {
  return linkOf(workspace, usualLinkStart(workspace));
}

/// A name to offer for the scene, without an extension.
std::string suggestedName(const Workspace& workspace);
/// The same for a link or slides, which hold the lesson at hand if there is one.
std::string sharedName(const Workspace& workspace);
/// Describes what a link or an export will contain.
Message sharedContents(const Workspace& workspace);

/// These throw a `UserError`, and then change nothing.
void saveAs(Workspace& workspace, const Path& path);
/// Returns false, and writes nothing, if something else has changed the scene's file.
bool save(Workspace& workspace);

}  // namespace raystep::app
