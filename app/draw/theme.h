#pragma once

#include <array>
#include <cstdint>

#include "draw/any_axis.h"

namespace raystep::app {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  bool visible() const { return alpha != 0; }
  Color withOpacity(double opacity) const;
  /// `share` of the way from this colour to `other`.
  Color mixed(Color other, double share) const;
  bool operator==(const Color&) const = default;
};

struct Theme {
  Color page;
  Color panel;
  Color wash;  ///< Of the board, and behind a hovered control.
  Color border;
  Color text;
  Color muted;
  Color disabled;
  Color primary;
  Color onPrimary;
  Color x;
  Color y;
  Color z;
  Color accent;  ///< The unit vector, the range, the camera and the keyboard's focus.
  Color good;
  Color bad;
  Color gridLine;
  Color wall;
  Color changed;  ///< Behind a value or a line that is the step's.
  Color entered;  ///< The cell that the ray is in.
  Color current;
  Color daylight;  ///< What the origin sees.
  Color shadow;
  Color lit;  ///< Behind the symbol under the pointer.

  Color pen;
  Color highlighter;
  Color shade;  ///< Over the page while a dialog is open.

  Color of(AnyAxis any) const { return PerAxis3<Color>{x, y, z}[any.axis]; }

  static const Theme& light();
  static const Theme& dark();
};

/// Of the 3D view, which looks the same in either theme.
struct GameColors {
  Color ceiling;
  Color floor;
  Color arrow;
  std::array<Color, 4> bricks;  ///< North and south have Y's hues, west and east X's.
};
const GameColors& gameColors();

/// In the units of a 1280 × 720 window. Larger screens scale them all.
namespace sizes {
inline constexpr double gap = 6;
inline constexpr double margin = 10;
inline constexpr double padding = 16;
inline constexpr double button = 40;
inline constexpr double radius = 8;
inline constexpr double handle = 20;
inline constexpr double handleReach = 48;
/// Presenting and slides enlarge everything by this, which makes the smallest text 22 pixels.
inline constexpr double lectureZoom = 1280.0 / 930;
}  // namespace sizes

}  // namespace raystep::app
