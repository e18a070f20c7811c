#pragma once

#include <vector>

#include "methods/picture/stage.h"
#include "raystep/camera.h"

namespace raystep::app {

/// One column of the 3D view.
struct Column {
  Vec2 end;  ///< Where its ray stopped, in the world.
  bool hit = false;
  Cell cell;
  Axis side = Axis::X;
  double lineHeight = 0;
};

Column columnOf(const State& ray, const Inputs& inputs, const Camera& camera);
std::vector<Column> columnsOf(const Scene& scene, const Camera& camera, int count);

void drawFirstPerson(Figure& figure, const Rect& rect, const std::vector<Column>& columns);

/// Where the walls should end, over a picture that a mistake has bent.
void drawWallOutline(Figure& figure, const Rect& rect, const std::vector<Column>& columns,
                     const std::string& caption);

/// Marks the stepped ray's column and, at its hit, the wall's height.
void drawSteppedColumn(Figure& figure, const Rect& rect, const Moment& moment,
                       const Camera& camera);

/// On the grid: the fan of rays, the camera plane and, at a hit, the perpendicular distance.
void drawCameraOnGrid(const Stage& stage, const Camera& camera, const std::vector<Column>& columns);

/// Whether this moment is a hit that the camera can see.
bool showsProjection(const Moment& moment, const Camera& camera);

}  // namespace raystep::app
