#pragma once

#include "window/frame.h"

namespace raystep::app {

/// The grid where the 3D view has taken its place: the fan, and the ray alone.
void drawSmallGrid(const Frame& f, const Rect& rect);
/// The grid, or the 3D view if that is the large one.
void drawMainStage(const Frame& f, const Rect& rect);
/// The world of cubes, which a drag turns. With `large` it is the main picture.
void drawVoxelPanel(const Frame& f, const Rect& rect, bool large);
/// What the origin sees of them, in which a tap picks a pixel.
void drawVoxelImage(const Frame& f, const Rect& room);
void drawRulerPanel(const Frame& f, const Rect& rect);

inline constexpr double wholeGridButtonWidth = 60;
void drawWholeGridButton(const Frame& f, const Rect& rect);

/// Goes on with the pen's stroke. `view` says what the ink is kept in.
void writeStroke(const Frame& f, const View& view);

/// Drags, strokes, taps and keys on the picture in `area`, and on its twin that lies `toTwin` away.
Response interactWithGrid(const Frame& f, const Rect& area, Vec2 toTwin);

}  // namespace raystep::app
