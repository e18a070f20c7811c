// {starter.intro}
//
//   cc {name}.c -o {name} -lm && ./{name}
//   cc {name}.c -o {name} -lm && ./{name} log | raystep check {name}.c -
//: unsolved
//
// {starter.howTo}
//: end

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

// {starter.map}
//: scene
enum { mapWidth = 4, mapHeight = 3, mostIterations = mapWidth + mapHeight + 8 };
const char map[mapHeight][mapWidth + 1] = {"####", "#..#", "####"};
const double cellWidth = 1, cellHeight = 1;
const double startX = 1.6, startY = 1.4, startDirX = 4, startDirY = 3, startRange = 9;
//: end

enum { screenWidth = 315, screenHeight = 220, texWidth = 32, texHeight = 32 };
const double fov = 66 * 3.141592653589793 / 180;

// {starter.ray}
typedef struct {
  double rayPosX, rayPosY, rayDirX, rayDirY, maxRayLength;
  double dirX, dirY;

  double rayDirLen, uRayDirX, uRayDirY;
  int stepX, stepY;
  double deltaDistX, deltaDistY;
  int mapX, mapY;
  double sideDistX, sideDistY;
  double rayTravelDistance, intrsX, intrsY;
  char side;
  bool hit;
  double perpWallDist, lineHeight, drawStart, drawEnd;
  double wallX, texStep, texPos;
  int texX;
} Ray;

int stagesWritten = 6;

//: unsolved
bool notWritten(int stage, Ray *ray) {
  (void)ray;
  if (stage <= stagesWritten) stagesWritten = stage - 1;
  return false;
}

//: end
bool isOnMap(int mapX, int mapY) {
  return mapX >= 0 && mapX < mapWidth && mapY >= 0 && mapY < mapHeight;
}

bool isWall(int mapX, int mapY) { return isOnMap(mapX, mapY) && map[mapY][mapX] == '#'; }

bool leftGrid(const Ray *ray) {
  return (ray->mapX < 0 && ray->uRayDirX <= 0) || (ray->mapX >= mapWidth && ray->uRayDirX >= 0) ||
         (ray->mapY < 0 && ray->uRayDirY <= 0) || (ray->mapY >= mapHeight && ray->uRayDirY >= 0);
}

//: listing ray
// {starter.direction}
void measureRay(Ray *ray) {
  //: stub notWritten(1, ray);
  ray->rayDirLen = sqrt(ray->rayDirX * ray->rayDirX + ray->rayDirY * ray->rayDirY);  // @1
  ray->uRayDirX = ray->rayDirX / ray->rayDirLen;  // @1
  ray->uRayDirY = ray->rayDirY / ray->rayDirLen;  // @1
  ray->stepX = ray->uRayDirX < 0 ? -1 : 1;  // @1
  ray->stepY = ray->uRayDirY < 0 ? -1 : 1;  // @1
  //: end
}

// {starter.stepSizes}
void findStepSizes(Ray *ray) {
  //: stub notWritten(2, ray);
  ray->deltaDistX = ray->uRayDirX == 0 ? INFINITY : fabs(cellWidth / ray->uRayDirX);  // @2
  ray->deltaDistY = ray->uRayDirY == 0 ? INFINITY : fabs(cellHeight / ray->uRayDirY);  // @2
  //: end
}

// {starter.firstLines}
void findFirstLines(Ray *ray) {
  //: stub notWritten(3, ray);
  ray->mapX = (int)floor(ray->rayPosX / cellWidth);  // @3
  ray->mapY = (int)floor(ray->rayPosY / cellHeight);  // @3
  double gapX = (ray->stepX > 0 ? ray->mapX + 1 : ray->mapX) * cellWidth - ray->rayPosX;  // @3
  double gapY = (ray->stepY > 0 ? ray->mapY + 1 : ray->mapY) * cellHeight - ray->rayPosY;  // @3
  ray->sideDistX = ray->uRayDirX == 0 ? INFINITY : gapX / ray->uRayDirX;  // @3
  ray->sideDistY = ray->uRayDirY == 0 ? INFINITY : gapY / ray->uRayDirY;  // @3
  //: end
}

// {starter.loop}
bool advanceRay(Ray *ray) {
  //: stub return notWritten(4, ray);
  if (ray->sideDistX < ray->sideDistY) {  // @4
    ray->rayTravelDistance = ray->sideDistX;  // @4 x
    ray->sideDistX += ray->deltaDistX;  // @4 x
    ray->mapX += ray->stepX;  // @4 x
    ray->side = 'x';  // @4 x
  } else {  // @4 y
    ray->rayTravelDistance = ray->sideDistY;  // @4 y
    ray->sideDistY += ray->deltaDistY;  // @4 y
    ray->mapY += ray->stepY;  // @4 y
    ray->side = 'y';  // @4 y
  }
  if (ray->rayTravelDistance >= ray->maxRayLength)  // @5
    return false;  // @5 end
  ray->hit = isWall(ray->mapX, ray->mapY);  // @6
  if (ray->hit) {  // @7
    ray->intrsX = ray->rayPosX + ray->uRayDirX * ray->rayTravelDistance;  // @7 hit
    ray->intrsY = ray->rayPosY + ray->uRayDirY * ray->rayTravelDistance;  // @7 hit
    return false;  // @7 hit
  }
  return !leftGrid(ray);  // @7 miss
  //: end
}

//: listing wall
// {starter.wall}
void measureWall(Ray *ray) {
  //: stub notWritten(5, ray);
  double cosine = ray->uRayDirX * ray->dirX + ray->uRayDirY * ray->dirY;  // @8
  ray->perpWallDist = ray->rayTravelDistance * cosine;  // @8
  ray->lineHeight = screenHeight * cellWidth / ray->perpWallDist;  // @9
  ray->drawStart = fmax((screenHeight - ray->lineHeight) / 2, 0);  // @9
  ray->drawEnd = fmin((screenHeight + ray->lineHeight) / 2, screenHeight);  // @9
  //: end
}

// {starter.texture}
void mapTexture(Ray *ray) {
  //: stub notWritten(6, ray);
  if (ray->side == 'x')  // @10
    ray->wallX = ray->intrsY / cellHeight - ray->mapY;  // @10 x
  else  // @10 y
    ray->wallX = ray->intrsX / cellWidth - ray->mapX;  // @10 y
  double u = ray->wallX;  // @10
  if (ray->side == 'x' ? ray->uRayDirX < 0 : ray->uRayDirY > 0)  // @10
    u = 1 - ray->wallX;  // @10 back
  ray->texX = (int)fmax(0, fmin(floor(u * texWidth), texWidth - 1));  // @10
  ray->texStep = texHeight / ray->lineHeight;  // @10
  double above = ray->drawStart - (screenHeight - ray->lineHeight) / 2;  // @10
  ray->texPos = above * ray->texStep;  // @10
  //: end
}

// {starter.given}

int textureRow(const Ray *ray, int screenY) {
  double texY = floor(ray->texPos + (screenY - ray->drawStart) * ray->texStep);  // @10
  return (int)fmax(0, fmin(texY, texHeight - 1));  // @10
}

//: listing camera
void aimColumn(Ray *ray, int column) {
  double planeX = -ray->dirY * tan(fov / 2);  // @0
  double planeY = ray->dirX * tan(fov / 2);  // @0
  double cameraX = (2.0 * column + 1) / screenWidth - 1;  // @0
  ray->rayDirX = ray->dirX + planeX * cameraX;  // @0
  ray->rayDirY = ray->dirY + planeY * cameraX;  // @0
}

//: listing ray
void castRay(Ray *ray) {
  measureRay(ray);
  findStepSizes(ray);
  findFirstLines(ray);
  for (int iteration = 0; iteration < mostIterations; iteration++)
    if (!advanceRay(ray)) break;
}

//: listing none
Ray newRay(double x, double y, double dirX, double dirY, double range) {
  Ray ray = {.rayPosX = x, .rayPosY = y, .rayDirX = dirX, .rayDirY = dirY, .side = '?'};
  ray.maxRayLength = range;
  ray.dirX = dirX / hypot(dirX, dirY);
  ray.dirY = dirY / hypot(dirX, dirY);
  return ray;
}

void finishColumn(Ray *ray) {
  if (!ray->hit || ray->rayTravelDistance <= 0) return;
  measureWall(ray);
  if (stagesWritten >= 5) mapTexture(ray);
}

// {starter.numbers}

int digits = 5;
#define SHOW(name) printf(" %s=%.*g", #name, digits, (double)ray->name)
#define SHOW_PAIR(name) (SHOW(name##X), SHOW(name##Y))
#define SHOW_LINE(start, ...) (printf("%s", start), __VA_ARGS__, printf("\n"))

void traceRay(Ray *ray) {
  SHOW_LINE("RAY", SHOW_PAIR(rayPos), SHOW_PAIR(rayDir), SHOW(maxRayLength));
  measureRay(ray);
  if (stagesWritten < 1) return;
  SHOW_LINE("[1]", SHOW(rayDirLen), SHOW_PAIR(uRayDir), SHOW_PAIR(step));
  findStepSizes(ray);
  if (stagesWritten < 2) return;
  SHOW_LINE("[2]", SHOW_PAIR(deltaDist));
  findFirstLines(ray);
  if (stagesWritten < 3) return;
  SHOW_LINE("[3]", SHOW_PAIR(map), SHOW_PAIR(sideDist));
  bool goesOn = true;
  for (int iteration = 0; goesOn && iteration < mostIterations; iteration++) {
    goesOn = advanceRay(ray);
    if (stagesWritten < 4) return;
    printf("[4] side=%c", ray->side == 'x' || ray->side == 'y' ? ray->side : '?');
    SHOW_LINE("", SHOW_PAIR(map), SHOW_PAIR(sideDist), SHOW(rayTravelDistance));
  }
  if (ray->hit)
    SHOW_LINE("[4] HIT", SHOW(rayTravelDistance), SHOW_PAIR(intrs));
  else
    puts("[4] MISS");
}

void logView(double cellX, double cellY, double dirX, double dirY, double range, int stride) {
  for (int column = stride / 2; column < screenWidth; column += stride) {
    Ray view = newRay(cellX * cellWidth, cellY * cellHeight, dirX, dirY, range), *ray = &view;
    aimColumn(ray, column);
    printf("[0] column=%d", column);
    SHOW_LINE("", SHOW_PAIR(dir));
    traceRay(ray);
    if (!ray->hit || ray->rayTravelDistance <= 0) continue;
    measureWall(ray);
    if (stagesWritten < 5) continue;
    SHOW_LINE("[5]", SHOW(perpWallDist), SHOW(lineHeight), SHOW(drawStart), SHOW(drawEnd));
    mapTexture(ray);
    if (stagesWritten < 6) continue;
    SHOW_LINE("[6]", SHOW(wallX), SHOW(texX), SHOW(texStep), SHOW(texPos));
  }
}

// {starter.log}
void printLog(Ray start) {
  // {starter.unbuffered}
  setvbuf(stdout, NULL, _IONBF, 0);
  digits = 17;
  printf("STARTER cellWidth=%.17g cellHeight=%.17g", cellWidth, cellHeight);
  printf(" screenWidth=%d screenHeight=%d", screenWidth, screenHeight);
  printf(" texWidth=%d texHeight=%d\n", texWidth, texHeight);
  for (int y = 0; y < mapHeight; y++) printf("MAP %s\n", map[y]);
  traceRay(&start);
  logView(startX / cellWidth, startY / cellHeight, startDirX, startDirY, startRange, 3);
  double x = floor(startX / cellWidth), y = floor(startY / cellHeight);
  for (int turn = 0; turn < 6; turn++)
    logView(x + 0.19 + 0.12 * turn, y + 0.83 - 0.13 * turn, cos(turn), sin(turn), startRange, 15);
  logView(x + 0.5, y + 0.5, cellWidth, cellHeight, startRange, 15);
  logView(x + 0.3, y + 0.6, -0.0, 1, startRange, 15);
  logView(-0.6, -0.3, 3, 2, startRange, 15);
  int cell = 0;
  while (cell < mapWidth * mapHeight && !isWall(cell % mapWidth, cell / mapWidth)) cell++;
  int wallX = cell % mapWidth, wallY = cell / mapWidth;
  logView(wallX - 0.3, wallY + 0.45, 1, 0, 0.33 * cellWidth, 15);
  printf("END stagesWritten=%d\n", stagesWritten);
}

// {starter.drawing}

void drawMap(Ray ray) {
  static char cells[mapHeight][mapWidth + 1];
  memcpy(cells, map, sizeof map);
  measureRay(&ray);
  findStepSizes(&ray);
  findFirstLines(&ray);
  if (isOnMap(ray.mapX, ray.mapY)) cells[ray.mapY][ray.mapX] = 'o';
  bool goesOn = true;
  for (int iteration = 0; goesOn && iteration < mostIterations; iteration++) {
    goesOn = advanceRay(&ray);
    if ((goesOn || ray.hit) && isOnMap(ray.mapX, ray.mapY))
      cells[ray.mapY][ray.mapX] = ray.hit ? 'X' : '*';
  }
  for (int y = 0; y < mapHeight; y++) puts(cells[y]);
}

bool coversRow(const Ray *ray, int screenY) {
  return screenY >= ray->drawStart && screenY < ray->drawEnd;
}

void drawRoom(const Ray columns[screenWidth]) {
  for (int y = 5; y < screenHeight; y += 10) {
    for (int x = 2; x < screenWidth; x += 5) {
      if (coversRow(&columns[x], y))
        putchar(columns[x].side == 'x' ? '#' : '+');
      else
        putchar(y < screenHeight / 2 ? ' ' : '.');
    }
    putchar('\n');
  }
}

long colorAt(const Ray *ray, int screenY) {
  if (!coversRow(ray, screenY)) return screenY < screenHeight / 2 ? 0xBED2EB : 0x6E6E6E;
  // {starter.bricks}
  int brickY = textureRow(ray, screenY) + 4;
  if (brickY % 8 == 0 || ray->texX % 16 == brickY / 8 % 2 * 8) return 0xDDD5C8;
  return ray->side == 'x' ? 0xB5523B : 0x853C2B;
}

void putWord(long word, FILE *file) {
  for (int shift = 0; shift < 32; shift += 8) fputc((int)(word >> shift & 255), file);
}

void savePicture(const Ray columns[screenWidth]) {
  const long header[13] = {54 + 4L * screenWidth * screenHeight, 0, 54, 40,
                           screenWidth, screenHeight, 1 + (32L << 16)};
  FILE *file = fopen("picture.bmp", "wb");
  if (file == NULL) {
    perror("picture.bmp");
    return;
  }
  fputs("BM", file);
  for (int i = 0; i < 13; i++) putWord(header[i], file);
  for (int y = screenHeight - 1; y >= 0; y--)
    for (int x = 0; x < screenWidth; x++) putWord(colorAt(&columns[x], y), file);
  if (fclose(file) == 0)
    puts("{starter.saved}");
  else
    perror("picture.bmp");
}

Ray moved(Ray player, char key) {
  double angle = atan2(player.dirY, player.dirX) + (key == 'd' ? 0.2 : key == 'a' ? -0.2 : 0);
  double stride = (key == 'w' ? 0.3 : key == 's' ? -0.3 : 0) * fmin(cellWidth, cellHeight);
  double x = player.rayPosX + player.dirX * stride, y = player.rayPosY + player.dirY * stride;
  if (stride != 0 && isWall((int)floor(x / cellWidth), (int)floor(y / cellHeight))) return player;
  return newRay(x, y, cos(angle), sin(angle), player.maxRayLength);
}

void walk(Ray player) {
  static Ray columns[screenWidth];
  char keys[100] = "";
  while (strchr(keys, 'q') == NULL) {
    for (const char *key = keys; *key != '\0'; key++) player = moved(player, *key);
    for (int column = 0; column < screenWidth; column++) {
      columns[column] = player;
      aimColumn(&columns[column], column);
      castRay(&columns[column]);
      finishColumn(&columns[column]);
    }
    if (stagesWritten < 5) return;
    drawRoom(columns);
    if (stagesWritten == 6) savePicture(columns);
    puts("{starter.keys}");
    if (fgets(keys, sizeof keys, stdin) == NULL) return;
  }
}

int main(int argc, char **argv) {
  Ray start = newRay(startX, startY, startDirX, startDirY, startRange);
  if (argc > 1 && strcmp(argv[1], "log") == 0) {
    printLog(start);
    return 0;
  }
  Ray traced = start;
  traceRay(&traced);
  if (stagesWritten >= 4) {
    drawMap(start);
    walk(start);
  }
  //: unsolved
  if (stagesWritten < 6) printf("{starter.nextStage} %d\n", stagesWritten + 1);
  //: end
  return 0;
}
