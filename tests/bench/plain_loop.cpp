#include "bench/plain_loop.h"

#include <cmath>

namespace raystep::bench {

// NOLINTNEXTLINE(readability-function-cognitive-complexity): being one function is its point
PlainHit plainCast(const std::uint8_t* walls, int width, int height, const Inputs& in) {
  const double length = std::sqrt(in.rayDir.x * in.rayDir.x + in.rayDir.y * in.rayDir.y);
  const double dirX = in.rayDir.x / length;
  const double dirY = in.rayDir.y / length;
  const int stepX = dirX < 0 ? -1 : 1;
  const int stepY = dirY < 0 ? -1 : 1;
  const double deltaX = std::abs(in.cellWidth / dirX);
  const double deltaY = std::abs(in.cellHeight / dirY);
  int mapX = static_cast<int>(std::floor(in.rayPos.x / in.cellWidth));
  int mapY = static_cast<int>(std::floor(in.rayPos.y / in.cellHeight));
  double sideX =
      dirX == 0 ? HUGE_VAL : ((stepX > 0 ? mapX + 1 : mapX) * in.cellWidth - in.rayPos.x) / dirX;
  double sideY =
      dirY == 0 ? HUGE_VAL : ((stepY > 0 ? mapY + 1 : mapY) * in.cellHeight - in.rayPos.y) / dirY;
  while (true) {
    double distance = 0;
    int side = 0;
    if (sideX < sideY) {
      distance = sideX;
      sideX += deltaX;
      mapX += stepX;
    } else {
      distance = sideY;
      sideY += deltaY;
      mapY += stepY;
      side = 1;
    }
    if (distance >= in.maxRayLength || mapX < 0 || mapX >= width || mapY < 0 || mapY >= height) {
      return {false, mapX, mapY, side, distance};
    }
    if (walls[mapY * width + mapX] != 0) {
      return {true,
              mapX,
              mapY,
              side,
              distance,
              in.rayPos.x + dirX * distance,
              in.rayPos.y + dirY * distance};
    }
  }
}

}  // namespace raystep::bench
