#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace raystep::app {

/// A line's fields, trimmed and without their quotes.
std::vector<std::string> fieldsOf(std::string_view line, char separator);

}  // namespace raystep::app
