#include <math.h>
#include <stdbool.h>

bool isWall(int mapX, int mapY);
bool leftGrid(int mapX, int mapY, double rayDirX, double rayDirY);

bool marchRay(double rayPosX, double rayPosY, double rayDirX, double rayDirY,
              double cellWidth, double cellHeight, double maxRayLength,
              double stepLength, double *intrsX, double *intrsY) {
  double rayDirLen = sqrt(rayDirX * rayDirX + rayDirY * rayDirY);  // @1
  double uRayDirX = rayDirX / rayDirLen;  // @1
  double uRayDirY = rayDirY / rayDirLen;  // @1

  for (int count = 1;; count++) {
    double rayTravelDistance = count * stepLength;  // @2
    double pointX = rayPosX + uRayDirX * rayTravelDistance;  // @2
    double pointY = rayPosY + uRayDirY * rayTravelDistance;  // @2
    int mapX = (int)floor(pointX / cellWidth);  // @2
    int mapY = (int)floor(pointY / cellHeight);  // @2
    if (rayTravelDistance >= maxRayLength)  // @3
      return false;  // @3 range
    if (isWall(mapX, mapY)) {  // @3 looks
      *intrsX = pointX;  // @4 hit
      *intrsY = pointY;  // @4 hit
      return true;  // @4 hit
    }
    if (leftGrid(mapX, mapY, rayDirX, rayDirY))  // @3 miss
      return false;  // @3 left
  }
}
