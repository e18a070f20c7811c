#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "draw/figure.h"
#include "methods/explain/annotation.h"

namespace raystep::app {

/// A table or a plot under a card's words.
struct CardInset {
  double lines;  ///< Its height, in lines of small text.
  std::function<void(Figure&, const Rect&, TextStyle)> draw;
  /// For a plot that can be dragged: the step length at an x, given the inset's place.
  std::function<double(const Rect& place, double x)> stepLengthAt{};
};

/// What the board says of a step.
struct Card {
  Annotation annotation;
  std::vector<CardInset> insets{};
};

}  // namespace raystep::app
