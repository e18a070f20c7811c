#pragma once

#include <string_view>

/// Files embedded at build time, so that the program runs from any folder.
namespace raystep::app::assets {

std::string_view turkishCatalogue();
std::string_view englishCatalogue();
std::string_view defaultScene();
/// The `listing.c` in a folder of `methods/`.
std::string_view listing(std::string_view folder);
/// A file in `lessons/`, by its name without the extension.
std::string_view lesson(std::string_view id);
std::string_view mistakeScenes();
std::string_view worksheetStyle();
std::string_view probeHeader();
std::string_view starterInC();
std::string_view starterInPython();

std::string_view x11Colors();
std::string_view sansFont();
std::string_view sansBoldFont();
std::string_view monoFont();

}  // namespace raystep::app::assets
