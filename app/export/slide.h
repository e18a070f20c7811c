#pragma once

#include "draw/figure.h"
#include "draw/formula/rich_text.h"
#include "formats/scene/view_state.h"
#include "methods/column/first_person.h"
#include "methods/pace.h"
#include "methods/picture/grid_picture.h"

namespace raystep::app {

struct SlideOptions {
  Language language = Language::English;
  bool annotation = true;
  bool dark = false;
  /// The part of the world to show; without it, the step's subject.
  std::optional<Rect> world{};
  std::string title{};
  const GridRun* pinned = nullptr;
  std::span<const InkStroke> ink{};
  const column::FirstPerson* view = nullptr;
  bool largeView = false;
  const GridRun* rival = nullptr;
  ViewState show{};
  Pace pace = Pace::ByStep;
  RichText caption{};  ///< A lesson's text, above the rest.
};

/// One step as a picture of its own. At `sizes::lectureZoom` it is 1280 × 720 with the step card,
/// and narrower without.
Figure slideOf(const Moment& moment, const SlideOptions& options);

}  // namespace raystep::app
