#include <math.h>
#include <stdbool.h>

bool isWall(int mapX, int mapY);
bool leftGrid(int mapX, int mapY, double rayDirX, double rayDirY);

bool drawLineToWall(double rayPosX, double rayPosY, double rayDirX, double rayDirY,
                    double cellWidth, double cellHeight, double maxRayLength,
                    double *intrsX, double *intrsY) {
  double dx = rayDirX / cellWidth, dy = rayDirY / cellHeight;  // @1
  double longer = fmax(fabs(dx), fabs(dy));  // @1
  double incX = dx / longer, incY = dy / longer;  // @1
  double x = rayPosX / cellWidth, y = rayPosY / cellHeight;  // @1
  double wide = incX * cellWidth, high = incY * cellHeight;  // @1
  double rayTravelDistance = 0;  // @1

  while (true) {
    x += incX;  // @2
    y += incY;  // @2
    int mapX = (int)floor(x), mapY = (int)floor(y);  // @2
    rayTravelDistance += sqrt(wide * wide + high * high);  // @2
    if (rayTravelDistance >= maxRayLength)  // @3
      return false;  // @3 range
    if (isWall(mapX, mapY)) {  // @3 looks
      *intrsX = x * cellWidth;  // @4 hit
      *intrsY = y * cellHeight;  // @4 hit
      return true;  // @4 hit
    }
    if (leftGrid(mapX, mapY, rayDirX, rayDirY))  // @3 miss
      return false;  // @3 left
  }
}
