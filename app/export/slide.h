#pragma once

#include <string>

#include "draw/figure.h"
#include "formats/document.h"
#include "methods/dda/dda.h"
#include "methods/picture/view.h"

namespace raystep::app {

struct SlideOptions {
  Language language = Language::English;
  bool annotation = true;
  bool dark = false;
  /// The part of the world to show; without it, the grid if it is readable, else the ray's head.
  std::optional<Rect> world{};
};

/// One step as a picture of its own: 1280 × 720 with the step card, narrower without.
Figure slideOf(const Document& document, const Run& run, std::size_t index,
               const SlideOptions& options);

}  // namespace raystep::app
