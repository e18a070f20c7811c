#pragma once

#include <string_view>

/// Files embedded at build time, so that the program runs from any folder.
namespace raystep::app::assets {

std::string_view turkishCatalogue();
std::string_view englishCatalogue();
std::string_view defaultScene();
std::string_view codeListing();
std::string_view sansFont();
std::string_view sansBoldFont();
std::string_view monoFont();
std::string_view monoBoldFont();

}  // namespace raystep::app::assets
