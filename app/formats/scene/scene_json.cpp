#include "formats/scene/scene_json.h"

#include <algorithm>

#include "base/language/text.h"
#include "formats/json.h"

namespace raystep::app {
namespace {

LocalText readTitle(const Json& root, Notices& notices) {
  const Json title = root.value("title", Json());
  if (title.is_null()) return {};
  if (title.is_string()) return {title.get<std::string>(), title.get<std::string>()};
  if (!title.is_object()) refuseValue("json.needsTitle", "title", title);
  noticeUnknownKeys(title, {"tr", "en"}, notices);
  const auto textIn = [&](const char* code) {
    const Json text = title.value(code, Json(""));
    if (!text.is_string()) refuseValue("json.needsTitle", "title", title);
    return text.get<std::string>();
  };
  return {textIn("tr"), textIn("en")};
}

std::string_view checkedRow(const Json& rows, std::size_t index) {
  if (!rows[index].is_string()) refuseValue("json.needsRows", "map", rows[index]);
  const std::string_view row = rows[index].get_ref<const std::string&>();
  const std::size_t width = rows[0].get_ref<const std::string&>().size();
  const std::string number = std::to_string(index + 1);
  for (std::size_t x = 0; x < row.size(); ++x) {
    if (row[x] == '#' || row[x] == '.') continue;
    throw UserError({"scene.badCell",
                     {{"row", number},
                      {"column", std::to_string(x + 1)},
                      {"found", excerpt(row.substr(x), 1)}}});
  }
  if (row.size() != width) {
    throw UserError({"scene.unevenRows",
                     {{"row", number},
                      {"found", std::to_string(row.size())},
                      {"expected", std::to_string(width)}}});
  }
  return row;
}

Grid readWalls(const Json& root, const Overrides& overrides) {
  const Json& rows = member(root, "map");
  if (!rows.is_array() || rows.empty()) refuseValue("json.needsRows", "map", rows);
  const auto width = static_cast<int>(checkedRow(rows, 0).size());
  const auto height = static_cast<int>(rows.size());
  const std::string walls = overrides.walls.value_or("#");
  const bool hashIsWall = walls.find('#') != std::string::npos;
  const bool dotIsWall = walls.find('.') != std::string::npos;

  Grid grid = overrides.transpose ? Grid(height, width) : Grid(width, height);
  for (int y = 0; y < height; ++y) {
    const std::string_view row = checkedRow(rows, y);
    for (int x = 0; x < width; ++x) {
      if (row[x] == '#' ? hashIsWall : dotIsWall) {
        grid.setWall(overrides.transpose ? Cell{y, x} : Cell{x, y}, true);
      }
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

}  // namespace

Loaded readSceneJson(std::string_view text, const Overrides& overrides) {
  const Json root = parseVersionedFile(text, "raystep-scene", 1);
  Notices notices;
  noticeUnknownKeys(root,
                    {"format", "version", "title", "cellWidth", "cellHeight", "rayPos", "rayDir",
                     "maxRayLength", "map"},
                    notices);
  Inputs inputs;
  inputs.cellWidth = optionalNumberAt(root, "cellWidth").value_or(1);
  inputs.cellHeight = optionalNumberAt(root, "cellHeight").value_or(1);
  inputs.rayPos = pairAt(root, "rayPos");
  inputs.rayDir = pairAt(root, "rayDir");
  const std::optional<double> range = optionalNumberAt(root, "maxRayLength");
  LocalText title = readTitle(root, notices);
  Scene scene = completeScene(readWalls(root, overrides), inputs, range, overrides);
  return {{std::move(scene), std::move(title)}, false, std::move(notices)};
}

std::string writeSceneJson(const Document& document) {
  const Grid& grid = document.scene.grid;
  const Inputs& inputs = document.scene.inputs;
  // Laid out by hand, so that the rows line up as a picture that people can edit.
  std::string text = "{\n";
  const auto field = [&text](const char* key, const std::string& value) {
    text += "  " + jsonString(key) + ": " + value + ",\n";
  };
  field("format", jsonString("raystep-scene"));
  field("version", "1");
  if (document.title != LocalText{}) field("title", titleJson(document.title));
  field("cellWidth", jsonNumber(inputs.cellWidth));
  field("cellHeight", jsonNumber(inputs.cellHeight));
  field("rayPos", jsonPair(inputs.rayPos));
  field("rayDir", jsonPair(inputs.rayDir));
  field("maxRayLength", jsonNumber(inputs.maxRayLength));
  text += "  \"map\": [\n";
  text.reserve(text.size() + static_cast<std::size_t>(grid.width() + 8) * grid.height() + 8);
  std::string row(static_cast<std::size_t>(grid.width()), '.');
  for (int y = 0; y < grid.height(); ++y) {
    std::transform(grid.row(y).begin(), grid.row(y).end(), row.begin(),
                   [](std::uint8_t wall) { return wall != 0 ? '#' : '.'; });
    text.append("    \"").append(row).append(y + 1 < grid.height() ? "\",\n" : "\"\n");
  }
  text += "  ]\n}\n";
  return text;
}

}  // namespace raystep::app
