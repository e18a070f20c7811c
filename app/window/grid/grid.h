#pragma once

#include "window/frame.h"

namespace raystep::app {

void drawGridPanel(const Frame& f, const Rect& rect);
void drawRulerPanel(const Frame& f, const Rect& rect);

void drawWholeGridButton(const Frame& f, const Rect& rect);

/// Drags, strokes, taps and keys on the picture in `area`.
Response interactWithGrid(const Frame& f, const Rect& area);

}  // namespace raystep::app
