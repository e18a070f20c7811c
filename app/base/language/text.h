#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/lists.h"

namespace raystep::app {

/// A space, a tab or a line end, whatever the locale.
inline bool isBlank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

inline std::string_view trimmedEnd(std::string_view text) {
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

inline std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  return trimmedEnd(text);
}

std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// A user's text made fit to quote in a message: short, on one line, with no control characters.
std::string excerpt(std::string_view text, std::size_t maxCharacters = 40);

}  // namespace raystep::app
