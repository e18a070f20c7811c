#include "teaching/starter/program.h"

#include <algorithm>
#include <map>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "methods/registry.h"
#include "teaching/starter/map_rows.h"
#include "teaching/starter/starter.h"

namespace raystep::app {
namespace {

/// By the name of the parameter that takes each.
using Arguments = std::map<std::string, double, std::less<>>;

constexpr const char* gridFunctions = R"(
bool isWall(int mapX, int mapY) {
  return mapX >= 0 && mapX < mapWidth && mapY >= 0 && mapY < mapHeight && map[mapY][mapX] == '#';
}

bool leftGrid(int mapX, int mapY, double dirX, double dirY) {
  return (mapX < 0 && dirX <= 0) || (mapX >= mapWidth && dirX >= 0) ||
         (mapY < 0 && dirY <= 0) || (mapY >= mapHeight && dirY >= 0);
}
)";

constexpr const char* voxelFunctions = R"(
bool isBlock(int mapX, int mapY, int mapZ) {
  return mapX >= 0 && mapX < mapWidth && mapY >= 0 && mapY < mapHeight &&
         mapZ >= 0 && mapZ < mapDepth && map[mapZ][mapY][mapX] == '#';
}

bool leftVoxels(int mapX, int mapY, int mapZ, double dirX, double dirY, double dirZ) {
  return (mapX < 0 && dirX <= 0) || (mapX >= mapWidth && dirX >= 0) ||
         (mapY < 0 && dirY <= 0) || (mapY >= mapHeight && dirY >= 0) ||
         (mapZ < 0 && dirZ <= 0) || (mapZ >= mapDepth && dirZ >= 0);
}
)";

std::string mapSizes(int width, int height) {
  return "enum { mapWidth = " + std::to_string(width) + ", mapHeight = " + std::to_string(height);
}

std::string mapInC(const Grid& grid) {
  const auto isWall = [&grid](int x, int y) { return grid.isWall({x, y}); };
  return mapSizes(grid.width(), grid.height()) +
         " };\nconst char map[mapHeight][mapWidth + 1] = {\n" +
         quotedRows(grid.width(), grid.height(), "  ", isWall) + "};\n" + gridFunctions;
}

std::string mapInC(const voxel::Grid& grid) {
  const Cell3 size = grid.size();
  std::string text = mapSizes(size.x, size.y) + ", mapDepth = " + std::to_string(size.z) +
                     " };\nconst char map[mapDepth][mapHeight][mapWidth + 1] = {\n";
  for (int z = 0; z < size.z; ++z) {
    const auto isBlock = [&grid, z](int x, int y) { return grid.isWall({x, y, z}); };
    text += "  {\n" + quotedRows(size.x, size.y, "    ", isBlock) + "  },\n";
  }
  return text + "};\n" + voxelFunctions;
}

Arguments argumentsOf(const Inputs& in, const RunOptions& options) {
  const auto usualStepLength = methodNamed(options.method).usualStepLength;
  const double stepLength = usualStepLength != nullptr ? usualStepLength(in) : 0;
  return {{"rayPosX", in.rayPos.x},
          {"rayPosY", in.rayPos.y},
          {"rayDirX", in.rayDir.x},
          {"rayDirY", in.rayDir.y},
          {"targetX", in.rayPos.x + in.rayDir.x},
          {"targetY", in.rayPos.y + in.rayDir.y},
          {"cellWidth", in.cellWidth},
          {"cellHeight", in.cellHeight},
          {"maxRayLength", in.maxRayLength},
          {"stepLength", options.stepLength.value_or(stepLength)}};
}

Arguments argumentsOf(const voxel::Inputs& in) {
  return {{"rayPosX", in.rayPos.x},     {"rayPosY", in.rayPos.y},
          {"rayPosZ", in.rayPos.z},     {"rayDirX", in.rayDir.x},
          {"rayDirY", in.rayDir.y},     {"rayDirZ", in.rayDir.z},
          {"cellWidth", in.cellSize.x}, {"cellHeight", in.cellSize.y},
          {"cellDepth", in.cellSize.z}, {"maxRayLength", in.maxRayLength}};
}

/// What `main` does about one parameter of the listing's function.
struct Parameter {
  std::string declaration;
  std::string argument;
  std::vector<std::string> results{};  ///< To print afterwards.
};

/// From "double rayPosX", "double *intrsX" or "int normal[3]".
Parameter parameterOf(std::string_view text, const Arguments& arguments) {
  const std::string type(text.substr(0, text.find(' ') + 1));
  std::string name(text.substr(type.size()));
  if (name.starts_with('*')) {
    name.erase(0, 1);
    return {type + name + " = 0", '&' + name, {name}};
  }
  if (name.ends_with("[3]")) {
    name.erase(name.find('['));
    return {std::string(text) + " = {0}", name, {name + "[0]", name + "[1]", name + "[2]"}};
  }
  return {type + name + " = " + exactNumber(arguments.at(name)), name};
}

/// Calls the listing's last function, and prints what it returns and what it has filled in.
std::string mainFor(std::string_view listing, const Arguments& arguments) {
  constexpr std::string_view start = "\nbool ";
  const std::string_view head = listing.substr(listing.rfind(start) + start.size());
  const std::size_t open = head.find('(');
  const std::string function(head.substr(0, open));
  const std::vector<Parameter> parameters =
      mapped(split(head.substr(open + 1, head.find(')') - open - 1), ','),
             [&](std::string_view text) { return parameterOf(trimmed(text), arguments); });

  std::string text = "int main(void) {\n";
  for (const Parameter& parameter : parameters) text += "  " + parameter.declaration + ";\n";
  text += "  bool result = " + function + "(\n      " +
          joined(mapped(parameters, std::mem_fn(&Parameter::argument)), ", ") + ");\n";
  text += "  printf(\"" + function + R"( = %s\n", result ? "true" : "false");)" + '\n';
  for (const Parameter& parameter : parameters) {
    for (const std::string& result : parameter.results) {
      text += "  if (result) printf(\"" + result;
      text += R"( = %g\n", (double))" + result + ");\n";
    }
  }
  return text + "  return 0;\n}\n";
}

}  // namespace

std::string programOf(const World& world, const RunOptions& options, ProgrammingLanguage code,
                      Language language) {
  const std::optional<voxel::Scene> voxels =
      kindOf(options) == World::Kind::Voxels ? std::optional(world.voxelScene()) : std::nullopt;
  const Outline& outline = methodNamed(voxels ? voxelMethod : options.method).outline();
  if (hasPythonListing(outline)) return starterText(world.flat, code, language, true);
  const std::string listing = toText(outline.listing);
  const std::string map = voxels ? mapInC(voxels->grid) : mapInC(world.flat.grid);
  const Arguments arguments =
      voxels ? argumentsOf(voxels->inputs) : argumentsOf(world.flat.inputs, options);
  return "#include <stdio.h>\n" + listing + '\n' + map + '\n' + mainFor(listing, arguments);
}

}  // namespace raystep::app
