#include "formats/maps/map_writing.h"

#include <fmt/format.h>
#include <cmath>
#include <optional>

#include "raystep/paper.h"

namespace raystep::app {
namespace {

std::optional<Cell> startCellOf(const Scene& scene) {
  const Inputs& inputs = scene.inputs;
  const Cell cell = startCell(inputs, Arithmetic::Paper);
  return scene.grid.contains(cell) && !scene.grid.isWall(cell) ? std::optional(cell) : std::nullopt;
}

std::string asCub(const Scene& scene) {
  const Vec2 dir = scene.inputs.rayDir;
  const char letter =
      std::abs(dir.x) > std::abs(dir.y) ? (dir.x > 0 ? 'E' : 'W') : (dir.y > 0 ? 'S' : 'N');
  const std::optional<Cell> start = startCellOf(scene);
  std::string text =
      "NO ./north.xpm\nSO ./south.xpm\nWE ./west.xpm\nEA ./east.xpm\n\nF 110,110,110\nC "
      "190,210,235\n\n";
  for (int y = 0; y < scene.grid.height(); ++y) {
    for (int x = 0; x < scene.grid.width(); ++x)
      text += Cell{x, y} == start ? letter : scene.grid.isWall({x, y}) ? '1' : '0';
    text += '\n';
  }
  return text;
}

std::string asArray(const Scene& scene) {
  const Inputs& in = scene.inputs;
  std::string text = fmt::format(
      "#define MAP_WIDTH {}\n#define MAP_HEIGHT {}\n\nconst double cellWidth = {}, cellHeight = "
      "{};\nconst double rayPosX = {}, rayPosY = {};\nconst double rayDirX = {}, rayDirY = "
      "{};\nconst double maxRayLength = {};\n\n/* map[y][x] */\nconst int "
      "map[MAP_HEIGHT][MAP_WIDTH] = {{\n",
      scene.grid.width(), scene.grid.height(), in.cellWidth, in.cellHeight, in.rayPos.x,
      in.rayPos.y, in.rayDir.x, in.rayDir.y, in.maxRayLength);
  for (int y = 0; y < scene.grid.height(); ++y) {
    text += "  {";
    for (const std::uint8_t wall : scene.grid.row(y)) text += wall != 0 ? "1," : "0,";
    text.back() = '}';
    text += ",\n";
  }
  return text + "};\n";
}

}  // namespace

bool namesWallsFile(const Path& name) {
  return hasExtension(name, ".cub") || hasExtension(name, ".c") || hasExtension(name, ".h");
}

std::string writeWalls(const Scene& scene, const Path& name) {
  return hasExtension(name, ".cub") ? asCub(scene) : asArray(scene);
}

Notices noticesAboutCub(const Scene& scene) {
  const Grid& grid = scene.grid;
  bool closed = true;
  for (int x = 0; x < grid.width(); ++x)
    closed = closed && grid.isWall({x, 0}) && grid.isWall({x, grid.height() - 1});
  for (int y = 0; y < grid.height(); ++y)
    closed = closed && grid.isWall({0, y}) && grid.isWall({grid.width() - 1, y});
  Notices notices{{{startCellOf(scene) ? "map.cubStart" : "map.cubNoStart"}}};
  if (!closed) notices.push_back({{"map.cubOpen"}});
  return notices;
}

}  // namespace raystep::app
