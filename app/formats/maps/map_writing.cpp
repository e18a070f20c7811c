#include "formats/maps/map_writing.h"

#include <fmt/format.h>
#include <cmath>
#include <optional>
#include <queue>

#include "base/lists.h"
#include "raystep/paper.h"

namespace raystep::app {
namespace {

std::optional<Cell> startCellOf(const Scene& scene) {
  const Inputs& inputs = scene.inputs;
  const Cell cell = startCell(inputs, Arithmetic::Paper);
  return scene.grid.contains(cell) && !scene.grid.isWall(cell) ? std::optional(cell) : std::nullopt;
}

/// Marks the empty cells that can be reached from beyond the grid's edge.
Grid outsideOf(const Grid& grid) {
  Grid outside(grid.width(), grid.height());
  std::queue<Cell> waiting;
  const auto reach = [&](Cell cell) {
    if (!grid.isWall(cell) && outside.setWall(cell, true)) waiting.push(cell);
  };
  for (int x = 0; x < grid.width(); ++x) {
    reach({x, 0});
    reach({x, grid.height() - 1});
  }
  for (int y = 0; y < grid.height(); ++y) {
    reach({0, y});
    reach({grid.width() - 1, y});
  }
  for (; !waiting.empty(); waiting.pop()) {
    const auto [x, y] = waiting.front();
    for (const Cell next : {Cell{x - 1, y}, Cell{x + 1, y}, Cell{x, y - 1}, Cell{x, y + 1}})
      reach(next);
  }
  return outside;
}

/// The cells to write as blanks, so that a ragged map is closed. Nothing if the start is not walled
/// in, or if the map would read back as a smaller one.
std::optional<Grid> blanksOf(const Scene& scene) {
  const Grid& grid = scene.grid;
  Grid outside = outsideOf(grid);
  const std::optional<Cell> start = startCellOf(scene);
  if (outside.wallCount() > 0 && (!start || outside.isWall(*start))) return std::nullopt;
  bool reachesRight = false;
  for (int y = 0; y < grid.height(); ++y)
    reachesRight = reachesRight || grid.isWall({grid.width() - 1, y});
  const bool keepsSize =
      reachesRight && contains(grid.row(0), 1) && contains(grid.row(grid.height() - 1), 1);
  return keepsSize ? std::optional(std::move(outside)) : std::nullopt;
}

std::string asCub(const Scene& scene) {
  const Vec2 dir = scene.inputs.rayDir;
  const char letter =
      std::abs(dir.x) > std::abs(dir.y) ? (dir.x > 0 ? 'E' : 'W') : (dir.y > 0 ? 'S' : 'N');
  const std::optional<Cell> start = startCellOf(scene);
  std::string text =
      "NO ./north.xpm\nSO ./south.xpm\nWE ./west.xpm\nEA ./east.xpm\n\nF 110,110,110\nC "
      "190,210,235\n\n";
  const std::optional<Grid> blanks = blanksOf(scene);
  const auto markOf = [&](Cell cell) {
    if (cell == start) return letter;
    if (scene.grid.isWall(cell)) return '1';
    return blanks && blanks->isWall(cell) ? ' ' : '0';
  };
  for (int y = 0; y < scene.grid.height(); ++y) {
    for (int x = 0; x < scene.grid.width(); ++x) text += markOf({x, y});
    while (text.back() == ' ') text.pop_back();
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
  Notices notices{{{startCellOf(scene) ? "map.cubStart" : "map.cubNoStart"}}};
  if (!blanksOf(scene)) notices.push_back({{"map.cubOpen"}});
  return notices;
}

}  // namespace raystep::app
