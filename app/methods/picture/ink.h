#pragma once

#include <span>

#include "draw/figure.h"
#include "formats/scene/markup.h"
#include "methods/picture/view.h"

namespace raystep::app {

/// Those of the strokes that are on one surface.
void drawInk(Figure& figure, const View& view, std::span<const InkStroke> ink, Surface surface);

/// For a surface that is no grid: its height is 1, and its middle 0.
inline View inkViewOf(const Rect& area) {
  return {.area = area, .centre = {}, .zoom = area.height()};
}

}  // namespace raystep::app
