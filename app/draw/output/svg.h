#pragma once

#include <string>
#include <string_view>

#include "draw/figure.h"

namespace raystep::app {

/// `idPrefix` keeps several figures in one page apart.
std::string toSvg(const Figure& figure, std::string_view title, std::string_view idPrefix = "clip",
                  double scale = 1);

/// Text made safe for SVG and HTML.
std::string escapeMarkup(std::string_view text);

}  // namespace raystep::app
