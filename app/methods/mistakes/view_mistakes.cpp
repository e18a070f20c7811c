#include <cmath>

#include "methods/column/column_run.h"
#include "methods/mistakes/mistakes.h"

namespace raystep::app {
namespace {

using column::ColumnRay;

void reaim(ColumnRay& aim) {
  const Vec2 through = aim.dir + aim.plane * aim.cameraX;
  aim.rayDir = length(through) < 1e-6 ? aim.dir : through;  // A plane along the view can cancel it.
}

void integerCameraX(ColumnRay& aim, const Inputs& /*inputs*/, int column, int screenWidth) {
  const int truncated = (2 * column + 1) / screenWidth - 1;
  aim.cameraX = truncated;
  reaim(aim);
}

void mirroredPlane(ColumnRay& aim, const Inputs& /*inputs*/, int /*column*/, int /*screenWidth*/) {
  aim.plane = aim.plane * -1;
  reaim(aim);
}

void unturnedPlane(ColumnRay& aim, const Inputs& /*inputs*/, int /*column*/, int /*screenWidth*/) {
  aim.plane = {0, length(aim.plane)};
  reaim(aim);
}

void cornerSpawn(ColumnRay& aim, const Inputs& inputs, int /*column*/, int /*screenWidth*/) {
  for (const Axis axis : bothAxes)
    aim.rayPos[axis] = floorOf(aim.rayPos[axis] / inputs.cellSize()[axis], Arithmetic::Paper) *
                       inputs.cellSize()[axis];
}

double atEqualAngles(Vec2 plane, double cameraX) {
  const double halfWidth = std::hypot(plane.x, plane.y);
  return std::tan(std::atan(halfWidth) * cameraX) / halfWidth;
}

void equalAngles(ColumnRay& aim, const Inputs& /*inputs*/, int /*column*/, int /*screenWidth*/) {
  aim.cameraX = atEqualAngles(aim.plane, aim.cameraX);
  reaim(aim);
}

double fisheye(double travelled, double /*cosine*/) { return travelled; }

double doubleCorrection(double travelled, double cosine) { return travelled * cosine * cosine; }

template <Raycaster::WallDistance Project>
void projectedBy(const SliceInputs& in, const State& ray, Slice& s) {
  s.perpWallDist = Project(ray.rayTravelDistance, dot(ray.uRayDir, in.dir));
}

void wallXFromWrongAxis(const SliceInputs& in, const State& ray, Slice& s) {
  steps::chooseTextureColumn(in, ray, s);
  s.wallX = std::clamp(ray.intrs[ray.side] / in.cellSize[ray.side] - ray.map[ray.side], 0.0, 1.0);
  s.texX = steps::textureColumnAt(runsBackwards(s.face) ? 1 - s.wallX : s.wallX, in.texSize.x,
                                  in.arithmetic);
}

void lodesFlips(const SliceInputs& in, const State& ray, Slice& s) {
  steps::chooseTextureColumn(in, ray, s);
  s.texX = steps::textureColumnAt(runsBackwards(s.face) ? s.wallX : 1 - s.wallX, in.texSize.x,
                                  in.arithmetic);
}

void textureFromItsTop(const SliceInputs& in, const State& ray, Slice& s) {
  steps::chooseTextureColumn(in, ray, s);
  s.texPos = 0;
}

Mistake inCamera(std::string_view id, decltype(column::ColumnPipeline::misaim) misaim,
                 std::string_view right, std::string_view wrong) {
  return {id, 0, Raycaster::right(), right, wrong, column::cameraStep, {misaim}};
}

Mistake inSlice(std::string_view id, int number, column::ColumnPipeline::Step step,
                std::string_view right, std::string_view wrong) {
  Mistake mistake{id, 0, Raycaster::right(), right, wrong, number};
  mistake.pipeline.steps.at(static_cast<std::size_t>(number - column::distanceStep)) = step;
  return mistake;
}

}  // namespace

std::vector<Mistake> listViewMistakes() {
  using column::distanceStep;
  using column::textureStep;
  constexpr std::string_view plane = "planeX = -dirY * tan(fov / 2);";
  std::vector<Mistake> mistakes{
      inSlice("fisheye", distanceStep, projectedBy<fisheye>,
              "perpWallDist = rayTravelDistance * cosine;", "perpWallDist = rayTravelDistance;"),
      inSlice("double-correction", distanceStep, projectedBy<doubleCorrection>,
              "perpWallDist = sideDistX - deltaDistX;",
              "perpWallDist = (sideDistX - deltaDistX) * cosine;"),
      inCamera("equal-angles", equalAngles, "rayDirX = dirX + planeX * cameraX;",
               "rayDirX = cos(atan2(dirY, dirX) + cameraX * fov / 2);"),
      inCamera("integer-camera-x", integerCameraX,
               "cameraX = (2.0 * column + 1) / screenWidth - 1;",
               "cameraX = (2 * column + 1) / screenWidth - 1;"),
      inCamera("mirrored-plane", mirroredPlane, plane, "planeX = dirY * tan(fov / 2);"),
      inCamera("unturned-plane", unturnedPlane, plane, "planeX = 0; planeY = tan(fov / 2);"),
      inCamera("corner-spawn", cornerSpawn, "rayPosX = (mapX + 0.5) * cellWidth;",
               "rayPosX = mapX * cellWidth;"),
      inSlice("wall-x-axis", textureStep, wallXFromWrongAxis,
              "if (side == 'x') wallX = intrsY / cellHeight - mapY;",
              "if (side == 'x') wallX = intrsX / cellWidth - mapX;"),
      inSlice("lodes-flips", textureStep, lodesFlips,
              "if (side == 'x' && rayDirX < 0) u = 1 - wallX;\nif (side == 'y' && rayDirY > 0) u = "
              "1 - wallX;",
              "if (side == 'x' && rayDirX > 0) u = 1 - wallX;\nif (side == 'y' && rayDirY < 0) u = "
              "1 - wallX;"),
      inSlice("texture-start", textureStep, textureFromItsTop,
              "texPos = above * texHeight / lineHeight;", "texPos = 0;")};
  mistakes[0].raycaster.wallDistance = fisheye;
  mistakes[1].raycaster.wallDistance = doubleCorrection;
  mistakes[2].raycaster.rayOfColumn = [](const Camera& camera, double cameraX) {
    return camera.rayDirAt(atEqualAngles(camera.plane(), cameraX));
  };
  return mistakes;
}

}  // namespace raystep::app
