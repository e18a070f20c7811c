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

// NOLINTNEXTLINE(readability-function-cognitive-complexity): likewise
PlainVoxelHit plainVoxelCast(const std::uint8_t* walls, int side, const voxel::Inputs& in) {
  const double length =
      std::sqrt(in.rayDir.x * in.rayDir.x + in.rayDir.y * in.rayDir.y + in.rayDir.z * in.rayDir.z);
  const double dirX = in.rayDir.x / length;
  const double dirY = in.rayDir.y / length;
  const double dirZ = in.rayDir.z / length;
  const int stepX = dirX < 0 ? -1 : 1;
  const int stepY = dirY < 0 ? -1 : 1;
  const int stepZ = dirZ < 0 ? -1 : 1;
  const double deltaX = std::abs(in.cellSize.x / dirX);
  const double deltaY = std::abs(in.cellSize.y / dirY);
  const double deltaZ = std::abs(in.cellSize.z / dirZ);
  int mapX = static_cast<int>(std::floor(in.rayPos.x / in.cellSize.x));
  int mapY = static_cast<int>(std::floor(in.rayPos.y / in.cellSize.y));
  int mapZ = static_cast<int>(std::floor(in.rayPos.z / in.cellSize.z));
  double sideX =
      dirX == 0 ? HUGE_VAL : ((stepX > 0 ? mapX + 1 : mapX) * in.cellSize.x - in.rayPos.x) / dirX;
  double sideY =
      dirY == 0 ? HUGE_VAL : ((stepY > 0 ? mapY + 1 : mapY) * in.cellSize.y - in.rayPos.y) / dirY;
  double sideZ =
      dirZ == 0 ? HUGE_VAL : ((stepZ > 0 ? mapZ + 1 : mapZ) * in.cellSize.z - in.rayPos.z) / dirZ;
  while (true) {
    double distance = 0;
    int axis = 0;
    if (sideX < sideY && sideX < sideZ) {
      distance = sideX;
      sideX += deltaX;
      mapX += stepX;
    } else if (sideY < sideZ) {
      distance = sideY;
      sideY += deltaY;
      mapY += stepY;
      axis = 1;
    } else {
      distance = sideZ;
      sideZ += deltaZ;
      mapZ += stepZ;
      axis = 2;
    }
    if (distance >= in.maxRayLength || mapX < 0 || mapX >= side || mapY < 0 || mapY >= side ||
        mapZ < 0 || mapZ >= side) {
      return {false, {mapX, mapY, mapZ}, axis, distance};
    }
    if (walls[(mapZ * side + mapY) * side + mapX] != 0) {
      return {true,
              {mapX, mapY, mapZ},
              axis,
              distance,
              {in.rayPos.x + dirX * distance, in.rayPos.y + dirY * distance,
               in.rayPos.z + dirZ * distance}};
    }
  }
}

}  // namespace raystep::bench
