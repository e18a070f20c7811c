/* A whole raycaster that uses the probe header. It has the right line of each mistake's card, so a
 * test can put the wrong one in its place. Arguments: a map, "lode" or "course", the cell's width
 * and height, the range, and the start as x, y, dirX and dirY, where x is nan for the map's N.
 * The environment's RECIPE may be "tan", which prints angles and no steps, or "play". */
#include <string.h>

#include "raystep_probe.h"

enum { screenWidth = 20, screenHeight = 120, texWidth = 64, texHeight = 64 };

static char map[16][18];
static int lode, byAngle, plays;
static double cellSizes[2], maxRayLength;

typedef struct {
  double deltaDist, sideDist;
  int map, step;
} Axis;

/* Written for x, and called for y too. */
static Axis setUp(double rayPosX, double rayDirX, double rayDirLen, double cellWidth) {
  const double uRayDirX = lode ? rayDirX : rayDirX / rayDirLen;
  const int stepX = uRayDirX < 0 ? -1 : 1;
  double deltaDistX, sideDistX;
  int mapX, line;
  deltaDistX = fabs(cellWidth / uRayDirX);
  mapX = (int)floor(rayPosX / cellWidth);
  line = stepX > 0 ? mapX + 1 : mapX;
  const double gapX = line * cellWidth - rayPosX;
  sideDistX = uRayDirX == 0 ? INFINITY : gapX / uRayDirX;
  return (Axis){deltaDistX, sideDistX, mapX, stepX};
}

static Axis x, y;
static char side;
static double rayTravelDistance;

static void go(Axis* axis, char name) {
  const double deltaDistX = axis->deltaDist;
  double sideDistX = axis->sideDist;
  rayTravelDistance = sideDistX;
  sideDistX += deltaDistX;
  axis->sideDist = sideDistX;
  axis->map += axis->step;
  side = name;
}
static void goX(void) { go(&x, 'x'); }
static void goY(void) { go(&y, 'y'); }

static int isWall(int mapX, int mapY) {
  int hit = 0;
  if (mapX >= 0 && mapY >= 0 && mapX < 16 && mapY < 16) hit = map[mapY][mapX] == '1';
  return hit;
}

static int walk(void) {
  int hit = 0;
  for (int guard = 0; guard < 60 && !hit; guard++) {
    const double sideDistX = x.sideDist, sideDistY = y.sideDist;
    if (sideDistX < sideDistY)
      goX();
    else
      goY();
    const int mapX = x.map, mapY = y.map;
    if (!byAngle) RAYSTEP_STEP(x.map, y.map, x.sideDist, y.sideDist);
    if (rayTravelDistance >= maxRayLength) break;
    hit = isWall(mapX, mapY);
    if (guard > 3 && (mapX < -2 || mapY < -2 || mapX > 17 || mapY > 17)) break;
  }
  return hit;
}

static double perpendicular(double rayDirLen, double cosine) {
  double perpWallDist;
  if (getenv("FROM_SIDE_DIST")) {
    const Axis* axis = side == 'x' ? &x : &y;
    const double toLode = lode ? 1 : cosine;
    const double sideDistX = axis->sideDist * toLode, deltaDistX = axis->deltaDist * toLode;
    perpWallDist = sideDistX - deltaDistX;
  } else {
    if (lode) rayTravelDistance *= rayDirLen;
    perpWallDist = rayTravelDistance * cosine;
  }
  return perpWallDist;
}

static void drawWall(double perpWallDist, double intrsX, double intrsY, double rayDirX,
                     double rayDirY) {
  const double cellWidth = cellSizes[0], cellHeight = cellSizes[1];
  const int mapX = x.map, mapY = y.map;
  const int lineHeight = (int)fmax(1, fmin(1e6, screenHeight * cellWidth / perpWallDist));
  const int drawStart = lineHeight > screenHeight ? 0 : screenHeight / 2 - lineHeight / 2;
  const double above = drawStart - (screenHeight - lineHeight) / 2.0;
  double wallX = intrsX / cellWidth - mapX, texPos;
  if (side == 'x') wallX = intrsY / cellHeight - mapY;
  double u = wallX;
  if (side == 'x' && rayDirX < 0) u = 1 - wallX;
  if (side == 'y' && rayDirY > 0) u = 1 - wallX;
  u = fmin(u, 0.999); /* At a very corner it is 1. */
  texPos = above * texHeight / lineHeight;
  RAYSTEP_SHOW(screenHeight, screenHeight);
  RAYSTEP_SHOW(lineHeight, lineHeight);
  RAYSTEP_SHOW(drawStart, drawStart);
  RAYSTEP_FACE(side == 'x' ? (rayDirX > 0 ? 'W' : 'E') : (rayDirY > 0 ? 'N' : 'S'));
  RAYSTEP_SHOW(wallX, wallX);
  RAYSTEP_SHOW(texWidth, texWidth);
  RAYSTEP_SHOW(texX, floor(u * texWidth));
  RAYSTEP_SHOW(texPos, texPos);
  RAYSTEP_SHOW(texStep, 1.0 * texHeight / lineHeight);
}

static const double fov = 1.5707963267948966;

/* Written for x. A quarter turn of the camera makes it y's. */
static double through(double dirX, double dirY, double planeX, double cameraX) {
  double rayDirX;
  rayDirX = dirX + planeX * cameraX;
  (void)dirY;
  return rayDirX;
}

static double spawnAt(int mapX, double cellWidth) {
  double rayPosX;
  rayPosX = (mapX + 0.5) * cellWidth;
  return rayPosX;
}

/* Sets the player for the next frame. In play it walks a little and turns all the way round. */
static int nextFrame(double* posX, double* posY, double* dirX, double* dirY, double* planeX,
                     double* planeY) {
  static int frame;
  double angle = atan2(*dirY, *dirX), turn = frame++ ? 0.041 : 0;
  if (!byAngle && !plays)
    return RAYSTEP_TOUR(*posX, *posY, *dirX, *dirY, *planeX, *planeY, cellSizes[0]);
  if (byAngle) {
    RAYSTEP_NEXT_VIEW_ANGLE(*posX, *posY, angle, RAYSTEP_TURN, cellSizes[0]);
    *posX = raystepProbe.x, *posY = raystepProbe.y, turn = raystepProbe.angle - angle;
  } else {
    *posX += turn * 0.04 * cellSizes[0], *posY += turn * 0.07 * cellSizes[1];
  }
  const double oldDirX = *dirX, oldPlaneX = *planeX;
  *dirX = oldDirX * cos(turn) - *dirY * sin(turn);
  *dirY = oldDirX * sin(turn) + *dirY * cos(turn);
  *planeX = oldPlaneX * cos(turn) - *planeY * sin(turn);
  *planeY = oldPlaneX * sin(turn) + *planeY * cos(turn);
  if (plays) RAYSTEP_PLAY(*posX, *posY, *dirX, *dirY, *planeX, *planeY, cellSizes[0]);
  return frame < 130;
}

int main(int argc, char** argv) {
  FILE* file = argc == 10 ? fopen(argv[1], "r") : NULL;
  double posX = 0, posY = 0, planeX, planeY;
  if (!file) return 3;
  lode = !strcmp(argv[2], "lode");
  byAngle = getenv("RECIPE") && !strcmp(getenv("RECIPE"), "tan");
  plays = getenv("RECIPE") && !strcmp(getenv("RECIPE"), "play");
  cellSizes[0] = atof(argv[3]), cellSizes[1] = atof(argv[4]), maxRayLength = atof(argv[5]);
  for (int row = 0; row < 16 && fscanf(file, "%16s", map[row]) == 1; row++) {
    const char* letter = strchr(map[row], 'N');
    if (letter)
      posX = spawnAt((int)(letter - map[row]), cellSizes[0]), posY = spawnAt(row, cellSizes[1]);
  }
  fclose(file);
  if (!isnan(atof(argv[6]))) posX = atof(argv[6]), posY = atof(argv[7]);
  double dirX = atof(argv[8]), dirY = atof(argv[9]);
  planeY = dirX * tan(fov / 2);
  planeX = -dirY * tan(fov / 2);
  while (nextFrame(&posX, &posY, &dirX, &dirY, &planeX, &planeY)) {
    for (int column = 0; column < screenWidth; column++) {
      double cameraX;
      cameraX = (2.0 * column + 1) / screenWidth - 1;
      double rayX = through(dirX, dirY, planeX, cameraX),
             rayY = through(dirY, -dirX, planeY, cameraX);
      /* A ray through corners and one with a zero, which a fan of columns' middles never has. */
      if (getenv("ODD_RAYS") && raystepProbe.views == 1) rayX = column < 10 ? -0.0 : -1, rayY = -1;
      const double length = hypot(rayX, rayY), cosine = (rayX * dirX + rayY * dirY) / length;
      const int shown = getenv("ODD_RAYS") && column % 9 ? -1 : column;
      if (byAngle) RAYSTEP_RAY_ANGLE(shown, screenWidth, posX, posY, atan2(rayY, rayX));
      if (!byAngle) RAYSTEP_RAY(shown, screenWidth, posX, posY, rayX, rayY);
      x = setUp(posX, rayX, length, cellSizes[0]);
      y = setUp(posY, rayY, length, cellSizes[1]);
      const int hit = walk();
      const double along = lode ? rayTravelDistance : rayTravelDistance / length;
      const double perpWallDist = perpendicular(length, cosine);
      if (hit) RAYSTEP_HIT(perpWallDist);
      if (hit) drawWall(perpWallDist, posX + rayX * along, posY + rayY * along, rayX, rayY);
      if (!hit && raystepProbe.printing) puts("MISS");
    }
  }
  return 0;
}
