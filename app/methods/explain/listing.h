#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace raystep::app {

/// A line of a method's C file. There a trailing "// @4 x" names its step and, if any, its branch.
struct ListingLine {
  std::string code;
  std::optional<int> step{};
  std::string branch{};
};
using Listing = std::vector<ListingLine>;

Listing parseListing(std::string_view source);

/// The listing as it is copied: plain C, with a comment where each step starts.
std::string toText(const Listing& listing);

}  // namespace raystep::app
