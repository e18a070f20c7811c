#pragma once

#include <optional>

#include "draw/figure.h"
#include "methods/explain/annotation.h"

namespace raystep::app {

/// The step card's content.
struct Card {
  Annotation annotation;
  std::optional<Annotation> translation{};  ///< Shown too, when both languages are.
  std::string additionTag;
};

Card cardOf(const Annotation& annotation, const Catalogue& words);

/// Draws from `corner` down, within the width. Returns the height.
double drawCard(Figure& figure, const Card& card, Vec2 corner, double width);

/// The height that some drawing takes, found by drawing it where nothing shows.
template <typename Draw>
double heightOf(Draw draw) {
  Figure nowhere({}, Theme::light());
  return draw(nowhere);
}

}  // namespace raystep::app
