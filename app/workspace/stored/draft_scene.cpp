#include "workspace/stored/draft_scene.h"

#include <cstring>

#include "formats/json.h"
#include "formats/load.h"
#include "formats/scene/scene_json.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

constexpr int leastLargeGrid = 1 << 20;
constexpr std::size_t mostPaintedCells = 20000;

/// Nothing if more than the walls differs, or too many of them.
std::optional<std::vector<Cell>> cellsPaintedOn(const Document& before, const Document& now) {
  const Grid& grid = now.world.flat.grid;
  if (before.title != now.title || before.world.voxels != now.world.voxels ||
      before.world.flat.grid.size() != grid.size())
    return std::nullopt;
  std::vector<Cell> cells;
  for (int y = 0; y < grid.height(); ++y) {
    const std::span<const std::uint8_t> was = before.world.flat.grid.row(y);
    const std::span<const std::uint8_t> is = grid.row(y);
    if (std::memcmp(was.data(), is.data(), is.size()) == 0) continue;
    for (int x = 0; x < grid.width(); ++x) {
      if (was[x] != is[x]) cells.push_back({x, y});
    }
    if (cells.size() > mostPaintedCells) return std::nullopt;
  }
  return cells;
}

}  // namespace

Document DraftScene::read(const Path& folder) {
  Document document = loadFile(folder / "scene.json").document;
  const Path file = folder / "painted.json";
  if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return document;
  const Json painted = parseVersionedFile(textOf(loadBytes(file)), "raystep-painted", 1);
  for (const auto& [x, y, wall] :
       painted.at("cells").get<std::vector<std::tuple<int, int, bool>>>())
    document.world.flat.grid.setWall({x, y}, wall);
  return document;
}

void DraftScene::write(const Path& folder, const Document& document) {
  const Grid& grid = document.world.flat.grid;
  if (const auto cells = written_ ? cellsPaintedOn(*written_, document) : std::nullopt) {
    Json painted{{"format", "raystep-painted"}, {"version", 1}, {"cells", Json::array()}};
    for (const Cell cell : *cells) painted["cells"].push_back({cell.x, cell.y, grid.isWall(cell)});
    return saveBytes(folder / "painted.json", painted.dump());
  }
  written_.reset();
  saveScene(folder / "scene.json", document);
  withErrorContext(toUtf8(folder), [&] { std::filesystem::remove(folder / "painted.json"); });
  if (grid.width() * grid.height() > leastLargeGrid) written_ = document;
}
}  // namespace raystep::app
