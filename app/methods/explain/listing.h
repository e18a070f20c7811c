#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace raystep::app {

struct Outline;

enum class ProgrammingLanguage : std::uint8_t { C, Python };

/// "c" or "py"
std::string_view extensionOf(ProgrammingLanguage language);
/// "//" or "#"
std::string commentSignOf(ProgrammingLanguage language);

/// A line of a source file. There a trailing "// @4 x" names its step and, if any, its branch.
struct ListingLine {
  std::string code;
  std::optional<int> step{};
  std::string branch{};
};
using Listing = std::vector<ListingLine>;

Listing parseListing(std::string_view source,
                     ProgrammingLanguage language = ProgrammingLanguage::C);

/// The one source of the starter, its solution and the seven steps' listing. A line such as
/// "//: listing ray" is a directive about the lines after it.
Listing starterSource(ProgrammingLanguage language);
/// What follows "//: ", if the line is a directive.
std::optional<std::string_view> directiveIn(const ListingLine& line, ProgrammingLanguage language);

/// The solved starter's functions for the seven steps.
Listing rayListing(ProgrammingLanguage language);
/// A ray's listing, between the solved starter's functions for the camera and for the wall.
Listing columnListing(const Listing& ray, ProgrammingLanguage language);

/// Only the seven steps are written in Python too.
bool hasPythonListing(const Outline& outline);
/// In that language if it has one, and otherwise in C.
Listing listingOf(const Outline& outline, ProgrammingLanguage language);

/// A C listing as plain text, with a comment where each step starts.
std::string toText(const Listing& listing);

}  // namespace raystep::app
