#pragma once

#include "draw/symbol.h"

namespace raystep::app::column::is {

inline constexpr PerAxis<Symbol> dir{Symbol("dirX", Axis::X), Symbol("dirY", Axis::Y)};
inline constexpr PerAxis<Symbol> plane{Symbol("planeX", Axis::X), Symbol("planeY", Axis::Y)};
inline constexpr Symbol column{"column"};
inline constexpr Symbol screenWidth{"screenWidth"};
inline constexpr Symbol screenHeight{"screenHeight"};
inline constexpr Symbol cameraX{"cameraX"};
inline constexpr Symbol perpWallDist{"perpWallDist"};
inline constexpr Symbol lineHeight{"lineHeight"};
inline constexpr Symbol drawStart{"drawStart"};
inline constexpr Symbol drawEnd{"drawEnd"};
inline constexpr Symbol face{"face"};
inline constexpr Symbol wallX{"wallX"};
inline constexpr Symbol texWidth{"texWidth"};
inline constexpr Symbol texHeight{"texHeight"};
inline constexpr Symbol texX{"texX"};
inline constexpr Symbol texPos{"texPos"};
inline constexpr Symbol texStep{"texStep"};
inline constexpr Symbol screenY{"screenY"};
inline constexpr Symbol texY{"texY"};

}  // namespace raystep::app::column::is
