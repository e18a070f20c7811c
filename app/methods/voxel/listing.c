#include <math.h>
#include <stdbool.h>

bool isBlock(int mapX, int mapY, int mapZ);
bool leftVoxels(int mapX, int mapY, int mapZ,
                double uRayDirX, double uRayDirY, double uRayDirZ);

bool castVoxelRay(double rayPosX, double rayPosY, double rayPosZ,
                  double rayDirX, double rayDirY, double rayDirZ,
                  double cellWidth, double cellHeight, double cellDepth,
                  double maxRayLength, double intrs[3], int normal[3]) {
  double rayDirLen = sqrt(rayDirX * rayDirX + rayDirY * rayDirY + rayDirZ * rayDirZ);  // @1
  double uRayDirX = rayDirX / rayDirLen;  // @1
  double uRayDirY = rayDirY / rayDirLen;  // @1
  double uRayDirZ = rayDirZ / rayDirLen;  // @1
  int stepX = uRayDirX < 0 ? -1 : 1;  // @1
  int stepY = uRayDirY < 0 ? -1 : 1;  // @1
  int stepZ = uRayDirZ < 0 ? -1 : 1;  // @1

  double deltaDistX = uRayDirX == 0 ? INFINITY : fabs(cellWidth / uRayDirX);  // @2
  double deltaDistY = uRayDirY == 0 ? INFINITY : fabs(cellHeight / uRayDirY);  // @2
  double deltaDistZ = uRayDirZ == 0 ? INFINITY : fabs(cellDepth / uRayDirZ);  // @2

  int mapX = (int)floor(rayPosX / cellWidth);  // @3
  int mapY = (int)floor(rayPosY / cellHeight);  // @3
  int mapZ = (int)floor(rayPosZ / cellDepth);  // @3
  double gapX = (stepX > 0 ? mapX + 1 : mapX) * cellWidth - rayPosX;  // @3
  double gapY = (stepY > 0 ? mapY + 1 : mapY) * cellHeight - rayPosY;  // @3
  double gapZ = (stepZ > 0 ? mapZ + 1 : mapZ) * cellDepth - rayPosZ;  // @3
  double sideDistX = uRayDirX == 0 ? INFINITY : fmax(gapX / uRayDirX, 0);  // @3
  double sideDistY = uRayDirY == 0 ? INFINITY : fmax(gapY / uRayDirY, 0);  // @3
  double sideDistZ = uRayDirZ == 0 ? INFINITY : fmax(gapZ / uRayDirZ, 0);  // @3

  while (true) {
    double rayTravelDistance;
    char side;
    if (sideDistX < sideDistY && sideDistX < sideDistZ) {  // @4
      rayTravelDistance = sideDistX;  // @4 x
      sideDistX += deltaDistX;  // @4 x
      mapX += stepX;  // @4 x
      side = 'x';  // @4 x
    } else if (sideDistY < sideDistZ) {  // @4 y
      rayTravelDistance = sideDistY;  // @4 y
      sideDistY += deltaDistY;  // @4 y
      mapY += stepY;  // @4 y
      side = 'y';  // @4 y
    } else {  // @4 z
      rayTravelDistance = sideDistZ;  // @4 z
      sideDistZ += deltaDistZ;  // @4 z
      mapZ += stepZ;  // @4 z
      side = 'z';  // @4 z
    }
    if (rayTravelDistance >= maxRayLength)  // @5
      return false;  // @5 end
    bool hit = isBlock(mapX, mapY, mapZ);  // @6
    if (hit) {  // @7
      intrs[0] = rayPosX + uRayDirX * rayTravelDistance;  // @7 hit
      intrs[1] = rayPosY + uRayDirY * rayTravelDistance;  // @7 hit
      intrs[2] = rayPosZ + uRayDirZ * rayTravelDistance;  // @7 hit
      normal[0] = side == 'x' ? -stepX : 0;  // @7 hit
      normal[1] = side == 'y' ? -stepY : 0;  // @7 hit
      normal[2] = side == 'z' ? -stepZ : 0;  // @7 hit
      return true;  // @7 hit
    }
    if (leftVoxels(mapX, mapY, mapZ, uRayDirX, uRayDirY, uRayDirZ))  // @7 miss
      return false;  // @7 left
  }
}
