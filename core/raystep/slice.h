#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "raystep/arithmetic.h"
#include "raystep/state.h"

namespace raystep {

/// The side of a wall cell, with north up.
enum class WallFace : std::uint8_t { North, South, West, East };

/// What steps 8 to 10 need besides the ray.
struct SliceInputs {
  Vec2 dir;  ///< The camera's unit vector.
  Vec2 cellSize{1, 1};
  int screenHeight = 480;
  PerAxis<int> texSize{32, 32};
  Arithmetic arithmetic = Arithmetic::Double;
};

/// The strip of wall that one column of the screen shows. A value is 0 until its step has run.
struct Slice {
  // Step 8
  double perpWallDist = 0;
  // Step 9
  double lineHeight = 0;
  double drawStart = 0;
  double drawEnd = 0;
  // Step 10
  WallFace face = WallFace::North;
  double wallX = 0;
  int texX = 0;
  double texPos = 0;  ///< The texture's row at `drawStart`.

  bool operator==(const Slice&) const = default;
};

/// The face through which the ray has entered its cell.
inline WallFace faceOf(const State& ray) {
  if (ray.side == Axis::X) return ray.step.x > 0 ? WallFace::West : WallFace::East;
  return ray.step.y > 0 ? WallFace::North : WallFace::South;
}

/// Whether `wallX` falls from left to right for someone who looks at the face.
inline bool runsBackwards(WallFace face) {
  return face == WallFace::East || face == WallFace::North;
}

namespace steps {

/// Step 8: find the perpendicular distance. The dot product of two unit vectors is their cosine.
inline void findPerpendicularDistance(const SliceInputs& in, const State& ray, Slice& s) {
  s.perpWallDist =
      ray.rayTravelDistance * (ray.uRayDir.x * in.dir.x + ray.uRayDir.y * in.dir.y) + 0.0;
}

/// Step 9: find the wall's height. At distance 0 it is infinite, and fills the column.
inline void findWallHeight(const SliceInputs& in, const State& /*ray*/, Slice& s) {
  const double screenHeight = in.screenHeight;
  s.lineHeight = snapTo(screenHeight, screenHeight * in.cellSize.x / s.perpWallDist, in.arithmetic);
  s.drawStart = std::clamp((screenHeight - s.lineHeight) / 2, 0.0, screenHeight);
  s.drawEnd = std::clamp((screenHeight + s.lineHeight) / 2, 0.0, screenHeight);
}

/// The texture's column at `u`, from 0 on its left to 1 on its right.
inline int textureColumnAt(double u, int texWidth, Arithmetic arithmetic = Arithmetic::Double) {
  const double column = floorOf(u * texWidth, arithmetic, texWidth);
  return static_cast<int>(std::clamp(column, 0.0, texWidth - 1.0));
}

/// Step 10: choose the texture's column.
inline void chooseTextureColumn(const SliceInputs& in, const State& ray, Slice& s) {
  const Axis along = otherAxis(ray.side);
  s.face = faceOf(ray);
  // At a face's very edge, rounding can put the hit point just beside it.
  s.wallX = std::clamp(ray.intrs[along] / in.cellSize[along] - ray.map[along], 0.0, 1.0);
  s.texX =
      textureColumnAt(runsBackwards(s.face) ? 1 - s.wallX : s.wallX, in.texSize.x, in.arithmetic);
  const double aboveScreen = s.drawStart - (in.screenHeight - s.lineHeight) / 2;
  s.texPos =
      std::isinf(s.lineHeight) ? in.texSize.y / 2.0 : aboveScreen * in.texSize.y / s.lineHeight;
}

}  // namespace steps

/// Steps 8 to 10, for a ray that has hit.
inline Slice sliceOf(const SliceInputs& in, const State& ray) {
  Slice slice;
  steps::findPerpendicularDistance(in, ray, slice);
  steps::findWallHeight(in, ray, slice);
  steps::chooseTextureColumn(in, ray, slice);
  return slice;
}

}  // namespace raystep
