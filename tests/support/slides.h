#pragma once

#include <cstddef>
#include <string>

#include "export/slide.h"

namespace raystep::app {

/// A step of a plain ray, with no activity over it.
inline Figure slideAt(const ViewRuns& runs, const ViewState& view, std::size_t index,
                      Language language = Language::English, const SlideOptions& options = {}) {
  return slideOf(showStep(runs, view, index, language), options);
}

/// Every text of a figure, a line for each.
inline std::string textsIn(const Figure& figure) {
  std::string all;
  for (const Shape& shape : figure.shapes()) {
    if (const auto* text = std::get_if<Text>(&shape)) all += text->text + '\n';
  }
  return all;
}

}  // namespace raystep::app
