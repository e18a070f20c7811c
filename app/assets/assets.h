#pragma once

#include <string_view>

/// Files embedded at build time, so that the program runs from any folder.
namespace raystep::app::assets {

std::string_view turkishCatalogue();
std::string_view englishCatalogue();
std::string_view defaultScene();
/// The `listing.c` in a folder of `methods/`.
std::string_view listing(std::string_view folder);
std::string_view mistakeScenes();
std::string_view worksheetStyle();
std::string_view probeHeader();

std::string_view lessonSevenSteps();
std::string_view lessonFixedSteps();
std::string_view lessonTwoPass();
std::string_view lessonLine();
std::string_view lessonCorners();
std::string_view lessonRange();
std::string_view lessonPicture();
std::string_view lessonTextures();
std::string_view lessonLode();

std::string_view x11Colors();
std::string_view sansFont();
std::string_view sansBoldFont();
std::string_view monoFont();
std::string_view monoBoldFont();

}  // namespace raystep::app::assets
