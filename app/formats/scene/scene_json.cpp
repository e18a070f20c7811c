#include "formats/scene/scene_json.h"

#include <algorithm>

#include "base/language/text.h"
#include "formats/json.h"

namespace raystep::app {
namespace {

std::string_view checkedRow(const Json& rows, std::size_t index, const std::string& key) {
  if (!rows[index].is_string()) refuseValue("json.needsRows", key, rows[index]);
  const std::string_view row = rows[index].get_ref<const std::string&>();
  const std::size_t width = rows[0].get_ref<const std::string&>().size();
  const std::string number = std::to_string(index + 1);
  for (std::size_t x = 0; x < row.size(); ++x) {
    if (row[x] == '#' || row[x] == '.') continue;
    throw UserError(
        {"scene.badCell",
         {{"key", key}, {"row", number}, {"column", x + 1}, {"found", excerpt(row.substr(x), 1)}}});
  }
  if (row.size() != width)
    throw UserError({"scene.unevenRows",
                     {{"key", key}, {"row", number}, {"found", row.size()}, {"expected", width}}});
  return row;
}

Grid readWalls(const Json& rows, const std::string& key, const Overrides& overrides) {
  if (!rows.is_array() || rows.empty()) refuseValue("json.needsRows", key, rows);
  const auto width = static_cast<int>(checkedRow(rows, 0, key).size());
  const auto height = static_cast<int>(rows.size());
  const std::string walls = overrides.walls.value_or("#");
  const bool hashIsWall = contains(walls, '#');
  const bool dotIsWall = contains(walls, '.');

  Grid grid = overrides.transpose ? Grid(height, width) : Grid(width, height);
  for (int y = 0; y < height; ++y) {
    const std::string_view row = checkedRow(rows, y, key);
    for (int x = 0; x < width; ++x) {
      if (row[x] == '#' ? hashIsWall : dotIsWall)
        grid.setWall(overrides.transpose ? Cell{y, x} : Cell{x, y}, true);
    }
  }
  return grid;
}

std::optional<double> optionalNumberAt(const Json& root, const char* key) {
  if (root.value(key, Json()).is_null()) return std::nullopt;
  return numberAt(root, key);
}

Scene readFlat(const Json& root, const Overrides& overrides) {
  const Inputs inputs{optionalNumberAt(root, "cellWidth").value_or(1),
                      optionalNumberAt(root, "cellHeight").value_or(1), pairAt(root, "rayPos"),
                      pairAt(root, "rayDir")};
  const std::optional<double> range = optionalNumberAt(root, "maxRayLength");
  return completeScene(readWalls(member(root, "map"), "map", overrides), inputs, range, overrides);
}

voxel::Scene readVoxels(const Json& root, const Overrides& overrides) {
  const Json& layers = member(root, "layers");
  if (!layers.is_array() || layers.empty()) refuseValue("json.needsLayers", "layers", layers);
  const Cell size = readWalls(layers[0], "layers[0]", overrides).size();
  voxel::Grid grid({size.x, size.y, static_cast<int>(layers.size())});
  for (int z = 0; z < grid.size().z; ++z) {
    const std::string key = "layers[" + std::to_string(z) + ']';
    const Grid layer = readWalls(layers[static_cast<std::size_t>(z)], key, overrides);
    if (layer.size() != size) throw UserError({"scene.unevenLayers", {{"key", key}}});
    for (int y = 0; y < size.y; ++y) {
      for (int x = 0; x < size.x; ++x) grid.setWall({x, y, z}, layer.isWall({x, y}));
    }
  }
  const auto side = [&root](const char* key) { return optionalNumberAt(root, key).value_or(1); };
  voxel::Inputs inputs{{side("cellWidth"), side("cellHeight"), side("cellDepth")},
                       tripleAt(root, "rayPos"),
                       tripleAt(root, "rayDir")};
  inputs.maxRayLength = optionalNumberAt(root, "maxRayLength").value_or(defaultRange(grid, inputs));
  checkInputs(grid, inputs);
  return {std::move(grid), inputs};
}

OrderedJson numbersJson(std::initializer_list<double> numbers) {
  OrderedJson list = OrderedJson::array();
  for (const double number : numbers) list.push_back(numberJson(number));
  return list;
}

OrderedJson membersOf(const Scene& scene) {
  const auto& [grid, inputs] = scene;
  OrderedJson members{{"cellWidth", numberJson(inputs.cellWidth)},
                      {"cellHeight", numberJson(inputs.cellHeight)},
                      {"rayPos", numbersJson({inputs.rayPos.x, inputs.rayPos.y})},
                      {"rayDir", numbersJson({inputs.rayDir.x, inputs.rayDir.y})},
                      {"maxRayLength", numberJson(inputs.maxRayLength)}};
  std::string row(static_cast<std::size_t>(grid.width()), '.');
  for (int y = 0; y < grid.height(); ++y) {
    std::transform(grid.row(y).begin(), grid.row(y).end(), row.begin(),
                   [](std::uint8_t wall) { return wall != 0 ? '#' : '.'; });
    members["map"].push_back(row);
  }
  return members;
}

OrderedJson membersOf(const voxel::Scene& scene) {
  const auto& [grid, inputs] = scene;
  const auto triple = [](Vec3 v) { return numbersJson({v.x, v.y, v.z}); };
  OrderedJson members{{"cellWidth", numberJson(inputs.cellSize.x)},
                      {"cellHeight", numberJson(inputs.cellSize.y)},
                      {"cellDepth", numberJson(inputs.cellSize.z)},
                      {"rayPos", triple(inputs.rayPos)},
                      {"rayDir", triple(inputs.rayDir)},
                      {"maxRayLength", numberJson(inputs.maxRayLength)}};
  for (int z = 0; z < grid.size().z; ++z) {
    OrderedJson layer;
    for (int y = 0; y < grid.size().y; ++y) {
      std::string row;
      for (int x = 0; x < grid.size().x; ++x) row += grid.isWall({x, y, z}) ? '#' : '.';
      layer.push_back(row);
    }
    members["layers"].push_back(layer);
  }
  return members;
}

World readWorld(const Json& root, World::Kind kind, const Overrides& overrides) {
  if (kind == World::Kind::Flat) {
    World world = readFlat(root, overrides);
    if (root.contains("voxels")) world.voxels = readVoxels(objectAt(root, "voxels"), {});
    return world;
  }
  World world = World::of(readVoxels(root, overrides));
  if (root.contains("flat")) world.flat = readFlat(objectAt(root, "flat"), {});
  // Voxels that nobody has changed go on following the flat walls.
  const Cell size = world.flat.grid.size();
  if (std::max(size.x, size.y) <= voxel::maxSide && World(world.flat).voxelScene() == world.voxels)
    world.voxels.reset();
  return world;
}

}  // namespace

LoadedFile readSceneJson(std::string_view text, const Overrides& overrides) {
  const Json root = parseVersionedFile(text, "raystep-scene", 2);
  Notices notices;
  noticeUnknownKeys(root,
                    {"format", "version", "title", "cellWidth", "cellHeight", "cellDepth", "rayPos",
                     "rayDir", "maxRayLength", "map", "layers", "flat", "voxels"},
                    notices);
  LocalText title =
      root.value("title", Json()).is_null() ? LocalText() : localTextAt(root, "title", notices);
  const World::Kind kind =
      root.contains("map") || !root.contains("layers") ? World::Kind::Flat : World::Kind::Voxels;
  return {.document = {readWorld(root, kind, overrides), std::move(title)},
          .notices = std::move(notices),
          .kind = kind};
}

OrderedJson worldJson(const World& world, World::Kind kind) {
  // The other kind goes along, unless it follows from this one.
  if (kind == World::Kind::Flat) {
    OrderedJson members = membersOf(world.flat);
    if (world.voxels) members["voxels"] = membersOf(*world.voxels);
    return members;
  }
  const voxel::Scene voxels = world.voxelScene();
  OrderedJson members = membersOf(voxels);
  if (World::of(voxels).flat != world.flat) members["flat"] = membersOf(world.flat);
  return members;
}

std::string writeSceneJson(const Document& document, World::Kind kind) {
  OrderedJson root{{"format", "raystep-scene"}, {"version", kind == World::Kind::Flat ? 1 : 2}};
  if (document.title != LocalText{}) root["title"] = textJson(document.title);
  OrderedJson members = worldJson(document.world, kind);
  for (auto member = members.begin(); member != members.end(); ++member)
    root[member.key()] = std::move(*member);
  return formatJson(root) + '\n';
}

}  // namespace raystep::app
