#include "teaching/worksheets/exercise_picture.h"

#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "methods/picture/view.h"
#include "raystep/cast.h"

namespace raystep::app {
namespace {

constexpr double paperCellWidth = 54;
constexpr Vec2 paperMargin{40, 28};

/// A small grid whole, and of a larger one the part round the ray.
CellRange cellsOnPaper(const Scene& scene) {
  const Cell start = cellAt(scene.inputs.rayPos, scene.inputs);
  const Cell end = cast(scene.grid, scene.inputs).map;
  CellRange cells = CellRange::of(scene.grid);
  for (const Axis axis : bothAxes) {
    if (scene.grid.size()[axis] > 10) {
      cells.first[axis] = std::max(0, std::min(start[axis], end[axis]) - 2);
      cells.last[axis] = std::min(cells.last[axis], std::max(start[axis], end[axis]) + 2);
    }
  }
  return cells.including({start, start});
}

/// How many lines apart the numbers along an axis must be, so as not to run into each other.
int linesPerNumber(Axis axis, double cellSize, const View& view, const CellRange& cells) {
  double room = styles::small.size;
  for (int index = cells.first.x; axis == Axis::X && index <= cells.last.x + 1; ++index) {
    room = std::max({room, textWidth(showNumber(index * cellSize), styles::small),
                     textWidth(std::to_string(index), styles::small.bold())});
  }
  const double lineCount = cells.last[axis] - cells.first[axis] + 2;
  return static_cast<int>(keepWithin(std::ceil(room / (cellSize * view.zoom)), 1, lineCount));
}

/// Cell numbers above and on the left, the lines' coordinates below and on the right.
void drawPaperLines(Figure& figure, const Scene& scene, const View& view, const CellRange& cells) {
  const Theme& theme = figure.theme();
  const Rect& area = view.area;
  for (const Axis axis : bothAxes) {
    const double size = scene.inputs.cellSize()[axis];
    const int stride = linesPerNumber(axis, size, view, cells);
    for (int index = cells.first[axis]; index <= cells.last[axis] + 1; ++index) {
      const Segment line = area.lineAt(axis, view.toScreen(along(axis, index * size))[axis]);
      figure.line(line, {theme.disabled, 1});
      if ((index - cells.first[axis]) % stride != 0) continue;
      // More than a number's height below, so that the two in the corner do not touch.
      const Vec2 out = axis == Axis::X ? Vec2{0, 17} : Vec2{18, 0};
      figure.text(line.to + out, showNumber(index * size), styles::small, theme.of(axis),
                  Align::Centre);
      if (index > cells.last[axis]) continue;
      figure.text(line.from - out + along(axis, size * view.zoom / 2), std::to_string(index),
                  styles::small.bold(), theme.muted, Align::Centre);
    }
  }
}

Rect worldOnPaper(const Scene& scene) {
  const CellRange cells = cellsOnPaper(scene);
  return boundsOf(cells.first, scene.inputs).including(boundsOf(cells.last, scene.inputs));
}

View viewOnPaper(const Rect& world, Vec2 corner, double zoom) {
  return {Rect::at(corner + paperMargin, world.size() * zoom), world.centre(), zoom};
}

void drawOnPaper(Figure& figure, const View& view, const Scene& scene, const Trace* solution) {
  const Inputs& inputs = scene.inputs;
  const CellRange cells = cellsOnPaper(scene);
  const double zoom = view.zoom;
  const Theme& theme = figure.theme();
  const int iterations = solution != nullptr ? solution->result().iteration : -1;
  for (int iteration = 0; iteration <= iterations; ++iteration)
    figure.box(view.toScreen(boundsOf(solution->afterAdvance(iteration).map, inputs)), 0,
               theme.changed);
  for (int y = cells.first.y; y <= cells.last.y; ++y) {
    for (int x = cells.first.x; x <= cells.last.x; ++x) {
      // Grey saves ink, and takes a pencil.
      if (scene.grid.isWall({x, y}))
        figure.box(view.toScreen(boundsOf(Cell{x, y}, inputs)).inset(1.5), 2, theme.disabled);
    }
  }
  drawPaperLines(figure, scene, view, cells);

  const Vec2 origin = view.toScreen(inputs.rayPos);
  const Vec2 heading = unit(inputs.rayDir);
  if (solution == nullptr) figure.arrow({origin, origin + heading * 34}, {theme.text, 2.5});
  if (solution != nullptr)
    figure.line({origin, origin + heading * (solution->result().rayTravelDistance * zoom)},
                {theme.text, 2.5});
  for (int iteration = 1; iteration <= iterations; ++iteration) {
    const State state = solution->afterAdvance(iteration);
    figure.marker(origin + heading * (state.rayTravelDistance * zoom), state.side, 6, true);
  }
  if (solution != nullptr && !solution->result().hit) {
    const Vec2 limit = origin + heading * (inputs.maxRayLength * zoom);
    figure.line({limit - perpendicular(heading) * 12, limit + perpendicular(heading) * 12},
                {theme.accent, 4});
  }
  figure.disc(origin, 5.5, theme.text);
}

}  // namespace

Figure exercisePicture(const Scene& scene, const Trace* solution) {
  const View view = viewOnPaper(worldOnPaper(scene), {}, paperCellWidth / scene.inputs.cellWidth);
  Figure figure(view.area.max() + paperMargin, Theme::light());
  drawOnPaper(figure, view, scene, solution);
  return figure;
}

Vec2 drawExercisePicture(Figure& figure, const Rect& room, const Scene& scene) {
  const Rect world = worldOnPaper(scene);
  const Rect grid = room.inset(paperMargin.x, paperMargin.y);
  if (grid.empty()) return {};
  const double zoom = std::min({paperCellWidth / scene.inputs.cellWidth,
                                grid.width() / world.width(), grid.height() / world.height()});
  const View view = viewOnPaper(world, room.min(), zoom);
  drawOnPaper(figure, view, scene, nullptr);
  return view.area.size() + paperMargin * 2;
}

}  // namespace raystep::app
