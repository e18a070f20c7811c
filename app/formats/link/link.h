#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/document.h"
#include "formats/scene/showing.h"

namespace raystep::app {

/// What a shared link opens.
struct Link {
  Document document;
  std::size_t cursor = 0;  ///< The index into the trace.
  Language language = Language::English;
  Showing showing{};

  bool operator==(const Link&) const = default;
};

inline constexpr std::size_t maxLinkCharacters = 64'000;
/// Enough for 1,024 × 1,024 cells, and little enough to refuse a compression bomb at once.
inline constexpr std::size_t maxLinkSceneBytes = 2'000'000;

/// The URL's fragment, without the '#': "v1." and, in base64url, a zlib stream of a line such as
/// "tr 12" followed by a scene file. "v2." has a line of JSON between the two, for what else is
/// shown; it is written only if there is any. Throws a `UserError` if it would be past a limit.
std::string writeLink(const Link& link);

/// Throws a `UserError` if the fragment is damaged, past a limit, or of a newer version.
Link readLink(std::string_view fragment);

}  // namespace raystep::app
