#pragma once

#include <optional>
#include <string>

#include "draw/figure.h"
#include "stage/shown_step.h"

namespace raystep::app {

/// How a slide looks. What it shows is its `ShownStep`'s to say.
struct SlideOptions {
  bool withBoard = true;
  bool dark = false;
  /// The part of the world to show; without it, the step's subject.
  std::optional<Rect> world{};
  std::string title{};
};

/// One step as a picture of its own. At `sizes::lectureZoom` it is 1280 × 720 with the board, and
/// narrower without.
Figure slideOf(const ShownStep& shown, const SlideOptions& options);

}  // namespace raystep::app
