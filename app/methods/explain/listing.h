#pragma once

#include <string>
#include <vector>

#include "raystep/state.h"

namespace raystep::app {

/// A line of `assets/dda.c`. There a trailing "// @4 x" names its step and, if any, its branch.
struct ListingLine {
  std::string code;
  int stepNumber = 0;
  std::string branch{};

  /// Whether the step that led to this state ran the line.
  bool ranIn(const State& state) const;
};

const std::vector<ListingLine>& listingLines();

/// The listing as it is copied: plain C, with a comment where each step starts.
std::string listingText();

}  // namespace raystep::app
