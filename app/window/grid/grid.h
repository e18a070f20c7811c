#pragma once

#include "window/frame.h"

namespace raystep::app {

/// The grid where the 3D view has taken its place: the fan, and the ray alone.
void drawSmallGrid(const Frame& f, const Rect& rect);
/// The grid, or the 3D view if that is the large one.
void drawMainStage(const Frame& f, const Rect& rect);
void drawRulerPanel(const Frame& f, const Rect& rect);

inline constexpr double wholeGridButtonWidth = 60;
void drawWholeGridButton(const Frame& f, const Rect& rect);

/// Drags, strokes, taps and keys on the picture in `area`, and on its twin that lies `toTwin` away.
Response interactWithGrid(const Frame& f, const Rect& area, Vec2 toTwin);

}  // namespace raystep::app
