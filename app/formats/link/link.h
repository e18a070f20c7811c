#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/document.h"
#include "formats/scene/view_state.h"

namespace raystep::app {

/// What a shared link opens.
struct Link {
  Document document;
  std::size_t cursor = 0;  ///< The index into the trace.
  Language language = Language::English;
  ViewState viewState{};
  /// A built-in lesson's id, or else a lesson file's text on one line. Empty for none.
  std::string lesson{};
  std::size_t page = 0;

  bool operator==(const Link&) const = default;
};

inline constexpr std::size_t maxLinkCharacters = 64'000;
/// Enough for 1,024 × 1,024 cells, and little enough to refuse a compression bomb at once.
inline constexpr std::size_t maxLinkSceneBytes = 2'000'000;

/// The URL's fragment, without the '#': "v3." and, in base64url, a zlib stream of three lines and a
/// scene file. The lines are the language and the step, as in "tr 12"; the view as JSON; and #, a
/// page's index, a blank and the lesson. Throws a `UserError` if it would be past a limit.
std::string writeLink(const Link& link);

/// Throws a `UserError` if the fragment is damaged, past a limit, or of a newer version.
Link readLink(std::string_view fragment);

/// The fragment, if the text is a link and nothing else.
std::optional<std::string_view> fragmentIn(std::string_view text);

}  // namespace raystep::app
