#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace raystep::app {

inline constexpr std::string_view blanks = " \t\r\n\v\f";

std::string_view trimmedEnd(std::string_view text);
std::string_view trimmed(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// A user's text made fit to quote in a message: short, on one line, with no control characters.
std::string excerpt(std::string_view text, std::size_t maxCharacters = 40);

}  // namespace raystep::app
