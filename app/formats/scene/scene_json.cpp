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

std::string titleJson(const LocalText& title) {
  if (title.turkish == title.english) return jsonString(title.turkish);
  return "{\"tr\": " + jsonString(title.turkish) + ", \"en\": " + jsonString(title.english) + "}";
}

Vec3 tripleAt(const Json& root, const char* key) {
  const Json& list = member(root, key);
  if (!list.is_array() || list.size() != 3 ||
      !allWhere(list, [](const Json& item) { return item.is_number(); }))
    refuseValue("json.needsTriple", key, list);
  return {list[0].get<double>(), list[1].get<double>(), list[2].get<double>()};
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

std::string memberLine(const char* key, const std::string& value) {
  return "  " + jsonString(key) + ": " + value + ",\n";
}

// Both are laid out by hand, so that the rows line up as a picture that people can edit.
// They append, since a large map is too long to copy.
void addMembers(std::string& text, const Scene& scene) {
  const auto& [grid, inputs] = scene;
  text += memberLine("cellWidth", jsonNumber(inputs.cellWidth)) +
          memberLine("cellHeight", jsonNumber(inputs.cellHeight)) +
          memberLine("rayPos", jsonPair(inputs.rayPos)) +
          memberLine("rayDir", jsonPair(inputs.rayDir)) +
          memberLine("maxRayLength", jsonNumber(inputs.maxRayLength)) + "  \"map\": [\n";
  text.reserve(text.size() + static_cast<std::size_t>(grid.width() + 8) * grid.height() + 16);
  std::string row(static_cast<std::size_t>(grid.width()), '.');
  for (int y = 0; y < grid.height(); ++y) {
    std::transform(grid.row(y).begin(), grid.row(y).end(), row.begin(),
                   [](std::uint8_t wall) { return wall != 0 ? '#' : '.'; });
    text.append("    \"").append(row).append(y + 1 < grid.height() ? "\",\n" : "\"\n");
  }
  text += "  ]";
}

void addMembers(std::string& text, const voxel::Scene& scene) {
  const auto& [grid, inputs] = scene;
  const auto triple = [](Vec3 v) {
    return '[' + jsonNumber(v.x) + ", " + jsonNumber(v.y) + ", " + jsonNumber(v.z) + ']';
  };
  std::vector<std::string> layers;
  for (int z = 0; z < grid.size().z; ++z) {
    std::vector<std::string> rows(static_cast<std::size_t>(grid.size().y));
    for (int y = 0; y < grid.size().y; ++y) {
      for (int x = 0; x < grid.size().x; ++x)
        rows[static_cast<std::size_t>(y)] += grid.isWall({x, y, z}) ? '#' : '.';
    }
    layers.push_back("    [\"" + joined(rows, "\",\n     \"") + "\"]");
  }
  text += memberLine("cellWidth", jsonNumber(inputs.cellSize.x)) +
          memberLine("cellHeight", jsonNumber(inputs.cellSize.y)) +
          memberLine("cellDepth", jsonNumber(inputs.cellSize.z)) +
          memberLine("rayPos", triple(inputs.rayPos)) +
          memberLine("rayDir", triple(inputs.rayDir)) +
          memberLine("maxRayLength", jsonNumber(inputs.maxRayLength)) + "  \"layers\": [\n" +
          joined(layers, ",\n") + "\n  ]";
}

World readWorld(const Json& root, const Overrides& overrides) {
  if (root.contains("map") || !root.contains("layers")) {
    World world = readFlat(root, overrides);
    if (root.contains("voxels")) world.voxels.scene = readVoxels(objectAt(root, "voxels"), {});
    return world;
  }
  World world = World::of(readVoxels(root, overrides));
  if (root.contains("flat")) static_cast<Scene&>(world) = readFlat(objectAt(root, "flat"), {});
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
  return {{readWorld(root, overrides), std::move(title)}, false, std::move(notices)};
}

std::string writeSceneJson(const Document& document) {
  const World& world = document.scene;
  const Scene& flat = world;
  const voxel::Scene* voxels = world.inVoxels();
  std::string text = "{\n" + memberLine("format", jsonString("raystep-scene")) +
                     memberLine("version", voxels == nullptr ? "1" : "2");
  if (document.title != LocalText{}) text += memberLine("title", titleJson(document.title));
  const auto addTwin = [&text](const char* key, const auto& twin) {
    text += ",\n  " + jsonString(key) + ": {\n";
    addMembers(text, twin);
    text += '}';
  };
  // The twin that is not shown goes along, unless it follows from the other.
  if (voxels == nullptr) {
    addMembers(text, flat);
    if (world.voxels.scene) addTwin("voxels", *world.voxels.scene);
  } else {
    addMembers(text, *voxels);
    if (World::of(*voxels) != world) addTwin("flat", flat);
  }
  return std::move(text) + "\n}\n";
}

}  // namespace raystep::app
