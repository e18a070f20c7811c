#pragma once

#include "window/frame.h"

namespace raystep::app {

/// The whole window while presenting.
void drawLecture(const Frame& f);
void drawPresenterBar(const Frame& f, Rect bar);

/// Acts on a letter that only the presenter has. Returns whether it was one.
bool handlePresenterKey(const Controller& c, char32_t character);

}  // namespace raystep::app
