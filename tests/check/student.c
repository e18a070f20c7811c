/* A raycaster as a student writes one, sharing no code with Raystep. It casts one frame and prints
 * its log. REAL is float or double; the rest is chosen by key=value arguments. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef REAL Real;

static int argumentCount;
static char** arguments;
static char map[64][66];
static int width, height;

static const char* option(const char* key, const char* usual) {
  for (int i = argumentCount - 1; i > 0; i--) {
    size_t length = strlen(key);
    if (!strncmp(arguments[i], key, length) && arguments[i][length] == '=')
      return arguments[i] + length + 1;
  }
  return usual;
}
static Real number(const char* key, const char* usual) {
  return (Real)strtod(option(key, usual), NULL);
}
static int is(const char* key, const char* value) { return !strcmp(option(key, ""), value); }
static int bug(const char* name) { return is("bug", name); }

static void readMap(void) {
  FILE* file = fopen(option("map", ""), "r");
  if (!file) exit(3);
  while (height < 64 && fscanf(file, "%64s", map[height]) == 1) width = (int)strlen(map[height++]);
  fclose(file);
}

static int outside(int x, int y) { return x < 0 || y < 0 || x >= width || y >= height; }
static int wall(int x, int y) {
  return !outside(x, y) && (map[y][x] == '1' || (map[y][x] == 'D' && !is("doors", "open")));
}

typedef struct {
  Real pos, dir, cell, delta, side;
  int map, step;
} Axis;

static void setUp(Axis* a, Real length) {
  Real unit = is("units", "lode") ? a->dir : a->dir / length;
  a->step = unit < 0 ? -1 : 1;
  a->delta = (bug("ignored-cell-size") ? 1 : a->cell) / (bug("mixed-units") ? a->dir : unit);
  if (!bug("no-abs")) a->delta = (Real)fabs(a->delta);
  if (unit == 0) a->delta = number("never", "inf");
  a->map = bug("truncated-start") ? (int)(a->pos / a->cell) : (int)floor(a->pos / a->cell);
  int line = a->step > 0 || bug("wrong-first-line") ? a->map + 1 : a->map;
  if (is("start", "fraction")) {
    a->side =
        (a->step > 0 ? (Real)line - a->pos / a->cell : a->pos / a->cell - (Real)line) * a->delta;
  } else {
    a->side = ((Real)line * a->cell - a->pos) / unit;
    if (unit == 0 && !bug("unguarded-zero")) a->side = number("never", "inf");
  }
  if (bug("wrong-first-line")) a->side = (Real)fabs(a->side);
}

static Real cross(Axis* a) {
  Real before = a->side;
  a->side += a->delta;
  a->map += a->step;
  return bug("distance-after-step") ? a->side : before;
}

static void printStart(int column, const Axis* x, const Axis* y, Real range) {
  if (is("style", "offered")) {
    printf("RAY posX=%.17g posY=%.17g rayDirX=%.17g rayDirY=%.17g\n", x->pos, y->pos, x->dir,
           y->dir);
  } else if (is("style", "struct")) {
    printf("\033[32m[%d] RAY\033[0m player.pos.x: %f, player.pos.y: %f\n", column, x->pos, y->pos);
    printf("ray->dir_x: %f, ray->dir_y: %f\n", x->dir, y->dir);
    printf("ray->delta_dist.x: %f, ray->delta_dist.y: %f step_x: %d step_y: %d\n", x->delta,
           y->delta, x->step, y->step);
    printf("map_x: %d map_y: %d side_dist.x: %f side_dist.y: %f\n", x->map, y->map, x->side,
           y->side);
  } else if (is("style", "short")) {
    printf("pos=(%.2f, %.2f) rayDir=(%.2f, %.2f)\r\n", x->pos, y->pos, x->dir, y->dir);
  } else if (is("style", "cells")) {
    printf("posX=%g posY=%g rayDirX=%g rayDirY=%g\n", x->pos, y->pos, x->dir, y->dir);
  } else if (column == 0) {
    puts(is("style", "csv") ? "pos_x,pos_y,ray_dir_x,ray_dir_y,map_x,map_y,side_dist_x,side_dist_y,"
                              "side,rayTravelDistance"
                            : "column;posX;posY;rayDirX;rayDirY;mapX;mapY;hit;perpWallDist");
  }
  if (column == 0 && range > 0) printf("maxRayLength=%g\n", range);
}

static void printRow(const Axis* x, const Axis* y, int side, Real travelled) {
  if (is("style", "offered")) {
    printf("mapX=%d mapY=%d sideDistX=%.17g sideDistY=%.17g\n", x->map, y->map, x->side, y->side);
  } else if (is("style", "struct")) {
    printf("map_x: %d map_y: %d side_dist.x: %f side_dist.y: %f side: %d\n", x->map, y->map,
           x->side, y->side, side);
  } else if (is("style", "short")) {
    printf("map=(%d,%d)\r\nSIDE_DIST_X = %.2f SIDE_DIST_Y = %.2f\r\n", x->map, y->map, x->side,
           y->side);
  } else if (is("style", "cells")) {
    printf("mapx=%d mapy=%d side=%c\n", x->map, y->map, "xy"[side]);
  } else if (is("style", "csv")) {
    printf("%g,%g,%g,%g,%d,%d,%g,%g,%d,%g\n", x->pos, y->pos, x->dir, y->dir, x->map, y->map,
           x->side, y->side, side, travelled);
  }
}

static void printEnd(int column, const Axis* x, const Axis* y, int hit, Real perpendicular) {
  if (is("style", "offered") && hit) printf("HIT perpWallDist=%.17g\n", perpendicular);
  if (is("style", "struct"))
    printf("hit: %d perp_wall_dist: %f\ntexture 3 loaded: ok\n", hit, perpendicular);
  if (is("style", "short")) printf("%s perpWallDist=%.2f\r\n", hit ? "HIT" : "MISS", perpendicular);
  if (is("style", "cells")) printf("HIT hit=%d dist=%g\n", hit, hit ? perpendicular : -1);
  if (is("style", "result")) {
    printf("%d;%.8f;%.8f;%.8f;%.8f;%d;%d;%d;%.5f\n", column, x->pos, y->pos, x->dir, y->dir, x->map,
           y->map, hit, perpendicular);
  }
}

static void castColumn(int column, Axis x, Axis y, Real cosine) {
  Real length = (Real)sqrt(x.dir * x.dir + y.dir * y.dir), range = number("range", "0"),
       travelled = 0;
  int hit = 0, side = 0, swapped = bug("swapped-indices") || is("axes", "exchanged");
  setUp(&x, length);
  setUp(&y, length);
  printStart(column, &x, &y, range);
  for (int guard = 0; guard < 100 && !hit; guard++) {
    if (bug("diagonal-on-tie") && x.side == y.side)
      cross(&x), side = 1;
    else if (bug("flipped-comparison"))
      side = !(x.side > y.side);
    else
      side = is("tie", "x") ? !(x.side <= y.side) : !(x.side < y.side);
    travelled = cross(side ? &y : &x);
    printRow(&x, &y, side, travelled);
    hit = swapped ? wall(y.map, x.map) : wall(x.map, y.map);
    if (hit && bug("late-range-check")) break;
    if (range > 0 && travelled >= range) {
      hit = 0;
      break;
    }
    if (guard > 3 && (swapped ? outside(y.map, x.map) : outside(x.map, y.map))) break;
  }
  Real euclidean = is("units", "lode") ? travelled * length : travelled;
  printEnd(column, &x, &y, hit,
           euclidean * (bug("fisheye")             ? 1
                        : bug("double-correction") ? cosine * cosine
                                                   : cosine));
}

int main(int argc, char** argv) {
  argumentCount = argc;
  arguments = argv;
  readMap();
  Axis x = {number("x", "0"), 0, number("cellWidth", "1"), 0, 0, 0, 0};
  Axis y = {number("y", "0"), 0, number("cellHeight", "1"), 0, 0, 0, 0};
  Real dirX = number("dirX", "1"), dirY = number("dirY", "0"), plane = number("plane", "0.66");
  int columns = (int)number("columns", "64");
  puts("cub3D: loading textures... done. Window: 640x480");
  for (int column = 0; column < columns; column++) {
    Real cameraX = 2 * (Real)column / (Real)columns - 1;
    x.dir = dirX + -dirY * plane * cameraX;
    y.dir = dirY + dirX * plane * cameraX;
    if (is("camera", "angles")) {
      x.dir = (Real)cos(atan2(dirY, dirX) + cameraX * atan(plane));
      y.dir = (Real)sin(atan2(dirY, dirX) + cameraX * atan(plane));
    }
    castColumn(column, x, y,
               (x.dir * dirX + y.dir * dirY) / (Real)sqrt(x.dir * x.dir + y.dir * y.dir));
  }
  return 0;
}
