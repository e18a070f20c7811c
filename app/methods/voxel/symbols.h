#pragma once

#include <string>

#include "draw/symbol.h"
#include "methods/explain/digits.h"

namespace raystep::app::voxels {

using Symbols = PerAxis3<Symbol>;

constexpr Symbols symbolsNamed(std::string_view x, std::string_view y, std::string_view z) {
  return {Symbol(x, Axis3::X), Symbol(y, Axis3::Y), Symbol(z, Axis3::Z)};
}

inline constexpr Symbols cellSize = symbolsNamed("cellWidth", "cellHeight", "cellDepth");
inline constexpr Symbols rayPos = symbolsNamed("rayPosX", "rayPosY", "rayPosZ");
inline constexpr Symbols rayDir = symbolsNamed("rayDirX", "rayDirY", "rayDirZ");
inline constexpr Symbols uRayDir = symbolsNamed("uRayDirX", "uRayDirY", "uRayDirZ");
inline constexpr Symbols step = symbolsNamed("stepX", "stepY", "stepZ");
inline constexpr Symbols deltaDist = symbolsNamed("deltaDistX", "deltaDistY", "deltaDistZ");
inline constexpr Symbols map = symbolsNamed("mapX", "mapY", "mapZ");
inline constexpr Symbols sideDist = symbolsNamed("sideDistX", "sideDistY", "sideDistZ");
inline constexpr Symbols intrs = symbolsNamed("intrsX", "intrsY", "intrsZ");
inline constexpr Symbols normal = symbolsNamed("normalX", "normalY", "normalZ");
inline constexpr Symbol maxRayLength{"maxRayLength"};
inline constexpr Symbol rayDirLen{"rayDirLen"};
inline constexpr Symbol rayTravelDistance{"rayTravelDistance"};
inline constexpr Symbol side{"side"};
inline constexpr Symbol hit{"hit"};

/// As `side` holds it, and as the catalogues' keys end.
inline std::string letterOf(Axis3 axis) { return PerAxis3<const char*>{"x", "y", "z"}[axis]; }

/// "(2, 1, 1)"
template <typename T>
std::string showTriple(PerAxis3<T> v, const Digits& digits = {}) {
  return '(' + digits.show(v.x) + ", " + digits.show(v.y) + ", " + digits.show(v.z) + ')';
}

}  // namespace raystep::app::voxels
