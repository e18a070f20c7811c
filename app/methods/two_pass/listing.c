#include <math.h>
#include <stdbool.h>

bool isWall(int mapX, int mapY);
bool leftGrid(int mapX, int mapY, double rayDirX, double rayDirY);

static int cellAhead(double cells, int step) {
  return (int)(step > 0 ? floor(cells) : ceil(cells) - 1);
}

bool castInTwoPasses(double rayPosX, double rayPosY, double rayDirX, double rayDirY,
                     double cellWidth, double cellHeight, double maxRayLength,
                     double *intrsX, double *intrsY) {
  double length = sqrt(rayDirX * rayDirX + rayDirY * rayDirY);  // @1
  double cosAngle = rayDirX / length, sinAngle = rayDirY / length;  // @1
  double tanAngle = rayDirY / rayDirX;  // @1
  int stepX = cosAngle < 0 ? -1 : 1, stepY = sinAngle < 0 ? -1 : 1;  // @1

  double horizontalDist = INFINITY, horizontalX = 0, horizontalY = 0;  // @2 first
  if (sinAngle != 0) {  // @2 first
    int line = (int)floor(rayPosY / cellHeight) + (stepY > 0);  // @2 first
    double crossX = rayPosX + (line * cellHeight - rayPosY) / tanAngle;  // @2 first
    while (true) {
      double crossY = line * cellHeight;  // @2
      double crossDist = fabs((crossY - rayPosY) / sinAngle);  // @2
      int mapY = stepY > 0 ? line : line - 1;  // @2
      int mapX = cellAhead(crossX / cellWidth, stepX);  // @2
      if (crossDist >= maxRayLength) break;  // @3
      if (isWall(mapX, mapY)) {  // @3 looks
        horizontalDist = crossDist;  // @3 hit
        horizontalX = crossX;  // @3 hit
        horizontalY = crossY;  // @3 hit
        break;  // @3 hit
      }
      if (leftGrid(mapX, mapY, rayDirX, rayDirY)) break;  // @3 miss
      line += stepY;  // @2 later
      crossX += stepY * cellHeight / tanAngle;  // @2 later
    }
  }

  double verticalDist = INFINITY, verticalX = 0, verticalY = 0;  // @4 first
  if (cosAngle != 0) {  // @4 first
    int line = (int)floor(rayPosX / cellWidth) + (stepX > 0);  // @4 first
    double crossY = rayPosY + (line * cellWidth - rayPosX) * tanAngle;  // @4 first
    while (true) {
      double crossX = line * cellWidth;  // @4
      double crossDist = fabs((crossX - rayPosX) / cosAngle);  // @4
      int mapX = stepX > 0 ? line : line - 1;  // @4
      int mapY = cellAhead(crossY / cellHeight, stepY);  // @4
      if (crossDist >= maxRayLength) break;  // @5
      if (isWall(mapX, mapY)) {  // @5 looks
        verticalDist = crossDist;  // @5 hit
        verticalX = crossX;  // @5 hit
        verticalY = crossY;  // @5 hit
        break;  // @5 hit
      }
      if (leftGrid(mapX, mapY, rayDirX, rayDirY)) break;  // @5 miss
      line += stepX;  // @4 later
      crossY += stepX * cellWidth * tanAngle;  // @4 later
    }
  }

  bool vertical = verticalDist < horizontalDist;  // @6
  *intrsX = vertical ? verticalX : horizontalX;  // @6
  *intrsY = vertical ? verticalY : horizontalY;  // @6
  return vertical || horizontalDist < INFINITY;  // @6
}
