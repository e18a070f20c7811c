#include <math.h>
#include <stdbool.h>

void aimColumn(int column, int screenWidth, double dirX, double dirY, double fov,
               double *rayDirX, double *rayDirY) {
  double planeX = -dirY * tan(fov / 2);  // @0
  double planeY = dirX * tan(fov / 2);  // @0
  double cameraX = (2.0 * column + 1) / screenWidth - 1;  // @0
  *rayDirX = dirX + planeX * cameraX;  // @0
  *rayDirY = dirY + planeY * cameraX;  // @0
}

typedef struct {
  double drawStart, drawEnd, texPos;
  int texX;
} Strip;

Strip stripOfWall(double dirX, double dirY, double uRayDirX, double uRayDirY,
                  double rayTravelDistance, double intrsX, double intrsY,
                  int mapX, int mapY, char side, double cellWidth, double cellHeight,
                  int screenHeight, int texWidth, int texHeight) {
  double cosine = uRayDirX * dirX + uRayDirY * dirY;  // @8
  double perpWallDist = rayTravelDistance * cosine;  // @8

  double lineHeight = screenHeight * cellWidth / perpWallDist;  // @9
  double drawStart = fmax((screenHeight - lineHeight) / 2, 0);  // @9
  double drawEnd = fmin((screenHeight + lineHeight) / 2, screenHeight);  // @9

  double wallX;
  if (side == 'x')  // @10
    wallX = intrsY / cellHeight - mapY;  // @10 x
  else  // @10 y
    wallX = intrsX / cellWidth - mapX;  // @10 y
  double u = wallX;  // @10
  if (side == 'x' ? uRayDirX < 0 : uRayDirY > 0)  // @10
    u = 1 - wallX;  // @10 back
  int texX = (int)fmax(0, fmin(floor(u * texWidth), texWidth - 1));  // @10
  double above = drawStart - (screenHeight - lineHeight) / 2;  // @10
  double texPos = isinf(above) ? texHeight / 2.0 : above * texHeight / lineHeight;  // @10
  return (Strip){drawStart, drawEnd, texPos, texX};
}

int textureRow(Strip strip, double lineHeight, int texHeight, int screenY) {
  double texStep = texHeight / lineHeight;  // @10
  double row = floor(strip.texPos + (screenY - strip.drawStart) * texStep);  // @10
  return (int)fmax(0, fmin(row, texHeight - 1));  // @10
}
