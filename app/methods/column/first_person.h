#pragma once

#include "methods/camera_view.h"
#include "methods/column/screen.h"
#include "methods/picture/canvas.h"

namespace raystep::app::column {

/// What the 3D view shows: the right picture and, beside it, a mistake's.
struct FirstPerson {
  RenderedView right;
  std::optional<RenderedView> wrong{};
  Vec2 facing;
  RunOptions options;
  /// With one, `right` is this method's picture and `wrong` the stepped method's, and neither is
  /// judged.
  std::string comparedMethod{};
  const char* wrongCaption = "figure.wrongView";
};

/// The largest place with the screen's proportions. A screen of only a few columns is widened.
Rect screenRectIn(const Rect& room, const Lens& lens);
/// The part of a column that a wall of this height fills.
Rect stripRectIn(const Rect& screen, const Lens& lens, int column, double lineHeight);
/// The first `drawn` columns, and the others under a veil that is this opaque.
void drawScreen(Figure& figure, const Rect& rect, const RenderedView& screen, int drawn,
                double veil);
void markStrip(Figure& figure, const Rect& strip);

std::unique_ptr<CameraView> viewOf(FirstPerson view);

}  // namespace raystep::app::column
