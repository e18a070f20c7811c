#include "check/recipes.h"

#include <vector>

namespace raystep::app {
namespace {

struct RecipeLine {
  const char* where;
  const char* code;
};

std::vector<RecipeLine> linesOf(Recipe recipe) {
  const RecipeLine hit{"check.print.after", "RAYSTEP_HIT(perpWallDist);"};
  const RecipeLine column{"check.print.column", "RAYSTEP_SHOW(lineHeight, yourHeight);"};
  const char* ray = "RAYSTEP_RAY(column, screenWidth, posX, posY, rayDirX, rayDirY);";
  if (recipe == Recipe::Dda)
    return {
        {"check.print.frame", "RAYSTEP_TOUR(posX, posY, dirX, dirY, planeX, planeY, cellSize);"},
        {"check.print.before", ray},
        {"check.print.inside", "RAYSTEP_STEP(mapX, mapY, sideDistX, sideDistY);"},
        hit,
        column};
  if (recipe == Recipe::Tan)
    return {
        {"check.print.frame", "RAYSTEP_TOUR_ANGLE(posX, posY, playerAngle, 2 * M_PI, cellSize);"},
        {"check.print.beforePasses",
         "RAYSTEP_RAY_ANGLE(column, screenWidth, posX, posY, rayAngle);"},
        {"check.print.afterPasses", hit.code},
        column};
  if (recipe == Recipe::Play)
    return {{"check.print.play", "RAYSTEP_PLAY(posX, posY, dirX, dirY, planeX, planeY, cellSize);"},
            {"check.print.playAngle",
             "RAYSTEP_PLAY_ANGLE(posX, posY, playerAngle, 2 * M_PI, cellSize);"},
            {"check.print.playRays", ray},
            hit};
  if (recipe == Recipe::Python)
    return {{"check.print.eachRay", R"(print(f"RAY posX={x} posY={y} rayAngle={ray_angle}"))"},
            {"check.print.afterPasses", R"(print(f"HIT perpWallDist={distance}", flush=True))"}};
  return {{"check.print.eachRay", "console.log(`RAY posX=${x} posY=${y} rayAngle=${rayAngle}`);"},
          {"check.print.afterPasses", "console.log(`HIT perpWallDist=${distance}`);"}};
}

}  // namespace

std::string linesToAdd(Recipe recipe, const Catalogue& words) {
  const char* comment = recipe == Recipe::Python ? "# " : "// ";
  std::string text = recipe <= Recipe::Play ? "#include \"raystep_probe.h\"\n" : "";
  for (const RecipeLine& line : linesOf(recipe))
    text += comment + words.say(line.where) + '\n' + line.code + '\n';
  return text;
}

}  // namespace raystep::app
