#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "teaching/worksheets/homework.h"

// An answer key is also the file of its set.
namespace raystep::app {

/// The class of a key's pages.
inline constexpr const char* keyPageClass = "page key";

/// An element for the key's head, which holds the whole set.
std::string setElementOf(const HomeworkSet& set);

/// Nothing if the file is no key, and empty for a CSV key or one that has no mark.
std::optional<std::string> markInKey(std::string_view html);

/// Whether the file is the papers that go with a key.
bool isPapersFile(std::string_view html);

/// Throws a `UserError` if the key holds none, or a damaged one.
HomeworkSet setInKey(std::string_view html);

}  // namespace raystep::app
