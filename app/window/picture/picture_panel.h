#pragma once

#include "stage/stage.h"
#include "window/frame.h"

namespace raystep::app {

inline constexpr double mostVoxelZoom = 4;

/// The stage's pictures, with the hands and keys that work on them.
void drawPicturePanel(const Frame& f, const Stage& stage);

/// Whether some of the world is out of sight, or too small to be touched.
bool zoomHasJob(const Frame& f);
/// In for +1, out for -1.
Action zooming(int direction);

/// Goes on with the pen's stroke. `view` says what the ink is kept in.
void writeStroke(const Frame& f, const View& view, Surface surface);
/// Lets the pen write on a surface that is no world.
void interactWithPen(const Frame& f, const char* id, const Rect& rect, Surface surface);

/// Drags, strokes, taps and keys on the grid in `area`, and on its twin that lies `toTwin` away.
Response interactWithGrid(const Frame& f, const Rect& area, Vec2 toTwin);
Response interactWithVoxels(const Frame& f, const voxels::Projection& view);
void drawVoxelHandles(const Frame& f, const voxels::Projection& view);
/// A tap in the 3D view picks the ray that is stepped.
void interactWithCamera(const Frame& f, const Rect& room);
/// The ruler's end is the range's handle.
void interactWithRuler(const Frame& f, const Rect& band);
}  // namespace raystep::app
