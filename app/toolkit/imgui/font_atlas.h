#pragma once

#include <string>
#include <vector>

#include "draw/fonts.h"

struct ImFont;

namespace raystep::app {

/// ImGui's fonts for the theme's text styles, at the window's scale.
class FontAtlas {
 public:
  /// Call between frames. Returns whether the atlas was built again.
  bool update(double scale);

  /// The font nearest in size, and the size to give ImGui, which counts height and not ems.
  ImFont* fontFor(TextStyle style) const;
  float heightOf(TextStyle style) const;

  /// Titles and file names may hold characters that the catalogues do not.
  void need(std::string_view text);
  bool stale() const { return stale_; }

 private:
  struct Entry {
    TextStyle style;
    ImFont* font;
  };

  double scale_ = 0;
  bool stale_ = true;
  std::u32string characters_{interfaceCharacters()};
  std::vector<unsigned short> ranges_;
  std::vector<Entry> entries_;
};

}  // namespace raystep::app
