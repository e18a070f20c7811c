#include <math.h>
#include <stdbool.h>

bool isWall(int mapX, int mapY);
bool leftGrid(int mapX, int mapY, double uRayDirX, double uRayDirY);

bool canSee(double rayPosX, double rayPosY, double targetX, double targetY,
            double cellWidth, double cellHeight) {
  double rayDirX = targetX - rayPosX, rayDirY = targetY - rayPosY;  // @1
  double rayDirLen = sqrt(rayDirX * rayDirX + rayDirY * rayDirY);  // @1
  double maxRayLength = rayDirLen;  // @1
  double slack = 1e-12 * maxRayLength;  /* for rounding */  // @1
  double uRayDirX = rayDirX / rayDirLen;  // @1
  double uRayDirY = rayDirY / rayDirLen;  // @1
  int stepX = uRayDirX < 0 ? -1 : 1;  // @1
  int stepY = uRayDirY < 0 ? -1 : 1;  // @1

  double deltaDistX = uRayDirX == 0 ? INFINITY : fabs(cellWidth / uRayDirX);  // @2
  double deltaDistY = uRayDirY == 0 ? INFINITY : fabs(cellHeight / uRayDirY);  // @2

  int mapX = (int)floor(rayPosX / cellWidth);  // @3
  int mapY = (int)floor(rayPosY / cellHeight);  // @3
  double gapX = (stepX > 0 ? mapX + 1 : mapX) * cellWidth - rayPosX;  // @3
  double gapY = (stepY > 0 ? mapY + 1 : mapY) * cellHeight - rayPosY;  // @3
  double sideDistX = uRayDirX == 0 ? INFINITY : fmax(gapX / uRayDirX, 0);  // @3
  double sideDistY = uRayDirY == 0 ? INFINITY : fmax(gapY / uRayDirY, 0);  // @3

  while (true) {
    double rayTravelDistance;
    if (sideDistX < sideDistY) {  // @4
      rayTravelDistance = sideDistX;  // @4 x
      sideDistX += deltaDistX;  // @4 x
      mapX += stepX;  // @4 x
    } else {  // @4 y
      rayTravelDistance = sideDistY;  // @4 y
      sideDistY += deltaDistY;  // @4 y
      mapY += stepY;  // @4 y
    }
    if (rayTravelDistance >= maxRayLength - slack)  // @5
      return true;  // @5 end
    bool hit = isWall(mapX, mapY);  // @6
    if (hit)  // @7
      return false;  // @7 hit
    if (leftGrid(mapX, mapY, uRayDirX, uRayDirY))  // @7 miss
      return true;  // @7 left
  }
}
