#include <math.h>
#include <stdbool.h>

bool isWall(int mapX, int mapY);
bool leftGrid(int mapX, int mapY, double rayDirX, double rayDirY);

bool castRayAsLode(double rayPosX, double rayPosY, double rayDirX, double rayDirY,
                   double cellWidth, double cellHeight, double maxRayLength,
                   double *intrsX, double *intrsY) {
  double rayDirLen = sqrt(rayDirX * rayDirX + rayDirY * rayDirY);  // @1
  int stepX = rayDirX < 0 ? -1 : 1;  // @1
  int stepY = rayDirY < 0 ? -1 : 1;  // @1

  double deltaDistX = rayDirX == 0 ? INFINITY : fabs(cellWidth / rayDirX);  // @2
  double deltaDistY = rayDirY == 0 ? INFINITY : fabs(cellHeight / rayDirY);  // @2

  double cellsX = rayPosX / cellWidth, cellsY = rayPosY / cellHeight;  // @3
  int mapX = (int)floor(cellsX), mapY = (int)floor(cellsY);  // @3
  double sideDistX = (stepX > 0 ? mapX + 1 - cellsX : cellsX - mapX) * deltaDistX;  // @3
  double sideDistY = (stepY > 0 ? mapY + 1 - cellsY : cellsY - mapY) * deltaDistY;  // @3

  while (true) {
    double perpWallDist;
    if (sideDistX < sideDistY) {  // @4
      perpWallDist = sideDistX;  // @4 x
      sideDistX += deltaDistX;  // @4 x
      mapX += stepX;  // @4 x
    } else {  // @4 y
      perpWallDist = sideDistY;  // @4 y
      sideDistY += deltaDistY;  // @4 y
      mapY += stepY;  // @4 y
    }
    double rayTravelDistance = perpWallDist * rayDirLen;  // @5
    if (rayTravelDistance >= maxRayLength)  // @5
      return false;  // @5 end
    bool hit = isWall(mapX, mapY);  // @6
    if (hit) {  // @7
      *intrsX = rayPosX + rayDirX * perpWallDist;  // @7 hit
      *intrsY = rayPosY + rayDirY * perpWallDist;  // @7 hit
      return true;  // @7 hit
    }
    if (leftGrid(mapX, mapY, rayDirX, rayDirY))  // @7 miss
      return false;  // @7 left
  }
}
