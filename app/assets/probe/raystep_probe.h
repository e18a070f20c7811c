/* raystep_probe.h: makes a raycaster print what `raystep check` reads. Plain C, also fine as C++.
 *
 * Include it where you need it, and put your own variables in place of the arguments.
 *
 *   At the start of each frame, before the columns (cellSize is 1 unless you count in pixels):
 *     RAYSTEP_TOUR(posX, posY, dirX, dirY, planeX, planeY, cellSize);
 *   Before the DDA loop:
 *     RAYSTEP_RAY(column, screenWidth, posX, posY, rayDirX, rayDirY);
 *   In the loop, just after the if/else:
 *     RAYSTEP_STEP(mapX, mapY, sideDistX, sideDistY);
 *   After the loop:
 *     RAYSTEP_HIT(perpWallDist);
 *
 *   If you cast with tan, there is no RAYSTEP_STEP, and these replace the first two
 *   (fullTurn is 2 * M_PI, or 360):
 *     RAYSTEP_TOUR_ANGLE(posX, posY, playerAngle, fullTurn, cellSize);
 *     RAYSTEP_RAY_ANGLE(column, screenWidth, posX, posY, rayAngle);
 *
 *   To have the walls checked too, after RAYSTEP_HIT and before the next ray:
 *     RAYSTEP_SHOW(lineHeight, yourHeight);
 *   and the same for screenHeight, drawStart, drawEnd, wallX, texX, texWidth, texHeight, texPos;
 *     RAYSTEP_FACE('N');   the side of the wall that is seen: 'N', 'S', 'W' or 'E'
 *   texPos is the texture's row at the first pixel that is drawn. If you cast all rays first and
 * draw them in a second loop, put the RAY, HIT and SHOW lines in that loop, and leave STEP out.
 *
 * Then:  ./cub3D map.cub | raystep check map.cub -
 *
 * The tour shows your own first frame, moves the player inside that cell through eight views all
 * the way round, and exits. If you draw only when a key is pressed, let it drive instead:
 *     while (RAYSTEP_TOUR(...)) drawFrame(game);
 * Cast on one thread while you check.
 */
#ifndef RAYSTEP_PROBE_H
#define RAYSTEP_PROBE_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define RAYSTEP_VIEWS 8
#define RAYSTEP_COLUMNS 40
#define RAYSTEP_MOST_STEPS 2000

typedef struct {
  int views;    /* How many have been started. */
  int printing; /* Whether the ray that is being cast is one of the sample. */
  int rays;
  int steps;
  double x, y, dirX, dirY, planeX, planeY, angle;
} RaystepProbe;

/* All files that include this share one. */
#ifdef __cplusplus
extern "C" {
#endif
#ifdef _WIN32
__declspec(selectany) RaystepProbe raystepProbe = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
#else
extern RaystepProbe raystepProbe;
__attribute__((weak)) RaystepProbe raystepProbe = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
#endif
#ifdef __cplusplus
}
#endif

/* Each line is flushed, so that a crash keeps the log. */
#define RAYSTEP_PRINT(...) ((void)printf(__VA_ARGS__), (void)fflush(stdout))

/* Moves on to the next view, and returns by how much of a full turn it differs from the last. */
static inline double raystepNextView(double x, double y, double cellSize) {
  static const double insideCell[RAYSTEP_VIEWS] = {0.71, 0.37, 0.19, 0.62, 0.83, 0.28, 0.57, 0.41};
  const int view = raystepProbe.views++;
  if (view > RAYSTEP_VIEWS) exit(0);
  if (view == 0) {
    raystepProbe.x = x;
    raystepProbe.y = y;
    return 0;
  }
  raystepProbe.x = (floor(raystepProbe.x / cellSize) + insideCell[view - 1]) * cellSize;
  raystepProbe.y =
      (floor(raystepProbe.y / cellSize) + insideCell[3 * view % RAYSTEP_VIEWS]) * cellSize;
  return view == 1 ? 0.047 : view == RAYSTEP_VIEWS ? 0.16 : 1.0 / RAYSTEP_VIEWS;
}

static inline void raystepTour(double x, double y, double dirX, double dirY, double planeX,
                               double planeY, double cellSize) {
  const double turn = raystepNextView(x, y, cellSize) * 6.283185307179586;
  raystepProbe.dirX = dirX * cos(turn) - dirY * sin(turn);
  raystepProbe.dirY = dirX * sin(turn) + dirY * cos(turn);
  raystepProbe.planeX = planeX * cos(turn) - planeY * sin(turn);
  raystepProbe.planeY = planeX * sin(turn) + planeY * cos(turn);
  RAYSTEP_PRINT("\nVIEW dirX=%.17g dirY=%.17g cellWidth=%.17g\n", raystepProbe.dirX,
                raystepProbe.dirY, cellSize);
}

static inline void raystepTourAngle(double x, double y, double angle, double fullTurn,
                                    double cellSize) {
  const double turn = raystepNextView(x, y, cellSize) * fullTurn;
  raystepProbe.angle = turn == 0 ? angle : fmod(angle + turn + fullTurn, fullTurn);
  RAYSTEP_PRINT("\nVIEW playerAngle=%.17g fullTurn=%.17g cellWidth=%.17g\n", raystepProbe.angle,
                fullTurn, cellSize);
}

/* Starts the line of a ray that is in the sample. */
static inline int raystepRay(int column, int width, double x, double y) {
  const int stride = width / RAYSTEP_COLUMNS + 1;
  raystepProbe.printing = column >= 0 && column % stride == 0;
  raystepProbe.steps = 0;
  if (!raystepProbe.printing) return 0;
  /* With no tour, this stands for its end. */
  if (raystepProbe.rays++ > 2 * RAYSTEP_COLUMNS * (RAYSTEP_VIEWS + 1)) exit(0);
  printf("RAY column=%d screenWidth=%d posX=%.17g posY=%.17g", column, width, x, y);
  return 1;
}

static inline void raystepStep(double mapX, double mapY, double sideDistX, double sideDistY) {
  if (raystepProbe.printing)
    RAYSTEP_PRINT("mapX=%.17g mapY=%.17g sideDistX=%.17g sideDistY=%.17g\n", mapX, mapY, sideDistX,
                  sideDistY);
  if (++raystepProbe.steps > RAYSTEP_MOST_STEPS) exit(0); /* The loop would never end. */
}

static inline int raystepGoOn(void) { return 1; }

/* So that the report can use your names. */
#define RAYSTEP_NAME(name, yours)                                             \
  (raystepProbe.rays == 1 && raystepProbe.steps == 0 && raystepProbe.printing \
       ? RAYSTEP_PRINT("NAME " #name " %s\n", #yours)                         \
       : (void)0)

#define RAYSTEP_TOUR(px, py, dx, dy, qx, qy, cellSize)                                          \
  (raystepTour(px, py, dx, dy, qx, qy, cellSize), (px) = raystepProbe.x, (py) = raystepProbe.y, \
   (dx) = raystepProbe.dirX, (dy) = raystepProbe.dirY, (qx) = raystepProbe.planeX,              \
   (qy) = raystepProbe.planeY, raystepGoOn())

#define RAYSTEP_TOUR_ANGLE(px, py, turned, fullTurn, cellSize)                  \
  (raystepTourAngle(px, py, turned, fullTurn, cellSize), (px) = raystepProbe.x, \
   (py) = raystepProbe.y, (turned) = raystepProbe.angle, raystepGoOn())

#define RAYSTEP_RAY(column, width, px, py, dx, dy)                                   \
  (raystepRay((int)(column), (int)(width), px, py)                                   \
       ? RAYSTEP_PRINT(" rayDirX=%.17g rayDirY=%.17g\n", (double)(dx), (double)(dy)) \
       : (void)0,                                                                    \
   RAYSTEP_NAME(posX, px), RAYSTEP_NAME(posY, py), RAYSTEP_NAME(rayDirX, dx),        \
   RAYSTEP_NAME(rayDirY, dy))

#define RAYSTEP_RAY_ANGLE(column, width, px, py, rayAngle)      \
  (raystepRay((int)(column), (int)(width), px, py)              \
       ? RAYSTEP_PRINT(" rayAngle=%.17g\n", (double)(rayAngle)) \
       : (void)0)

#define RAYSTEP_STEP(mx, my, sx, sy)                                            \
  (RAYSTEP_NAME(mapX, mx), RAYSTEP_NAME(mapY, my), RAYSTEP_NAME(sideDistX, sx), \
   RAYSTEP_NAME(sideDistY, sy), raystepStep(mx, my, sx, sy))

#define RAYSTEP_HIT(distance)                                                            \
  (raystepProbe.steps = 0, RAYSTEP_NAME(perpWallDist, distance),                         \
   raystepProbe.printing ? RAYSTEP_PRINT("HIT perpWallDist=%.17g\n", (double)(distance)) \
                         : (void)0)

#define RAYSTEP_SHOW(name, yours) \
  (RAYSTEP_NAME(name, yours),     \
   raystepProbe.printing ? RAYSTEP_PRINT(#name "=%.17g\n", (double)(yours)) : (void)0)

#define RAYSTEP_FACE(letter) (raystepProbe.printing ? RAYSTEP_PRINT("face=%c\n", letter) : (void)0)

#endif
