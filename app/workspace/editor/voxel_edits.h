#pragma once

#include "workspace/editor/editor.h"

namespace raystep::app {

// These need the voxels to be shown.

/// Changes the scene's own ray, and lets go of a pixel's. Stops quietly at a limit.
void moveVoxelRay(Editor& editor, Vec3 origin, Vec3 direction);
/// Turns the direction up, or down for degrees below 0, but not past the vertical.
void tilt(Editor& editor, double degrees);
/// A block on the top layer gets a new layer to lie in.
void setBlock(Editor& editor, Cell3 cell, bool block);
/// Keeps the blocks that still fit. Throws `Refusal` past a limit.
void resizeVoxels(Editor& editor, Cell3 size);

}  // namespace raystep::app
