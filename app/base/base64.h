#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace raystep::app {

/// As in a data address: with + and /, and padded.
std::string toBase64(std::string_view bytes);

/// As in a link: with - and _, and not padded.
std::string toBase64Url(std::string_view bytes);
std::optional<std::string> fromBase64Url(std::string_view text);

}  // namespace raystep::app
