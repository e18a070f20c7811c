#pragma once

#include <string_view>

namespace raystep::app::assets {

/// The licences of the libraries and fonts inside this build, as plain UTF-8 text in English.
/// Each starts with a line "==== NAME ====".
std::string_view licenceNotices();

}  // namespace raystep::app::assets
