#include "formats/scene/view_state_json.h"

#include <algorithm>

namespace raystep::app {
namespace {

std::vector<std::string> tabNames() { return {"known", "values", "code", "table", "3d", "scene"}; }
std::vector<std::string> diagramNames() {
  return {"step", "ladders", "other-choice", "recap", "strips", "lamp", "wrong-line", "blank-page"};
}
std::vector<std::string> surfaceNames() { return {"grid", "cubes", "board", "page"}; }

/// What a stroke is on unless it says otherwise.
Surface pictureOf(const RunOptions& run) {
  return kindOf(run) == World::Kind::Flat ? Surface::Grid : Surface::Cubes;
}

std::optional<double> lengthAt(const Json& parent, const char* key) {
  if (!parent.contains(key)) return std::nullopt;
  if (numberAt(parent, key) <= 0) refuseValue("lesson.needsPositive", key, parent[key]);
  return std::min(numberAt(parent, key), longestStep);
}

Cell sizeAt(const Json& show, const char* key) {
  pairAt(show, key);
  return {wholeIn(show[key][0], key, 1, maxScreenSide),
          wholeIn(show[key][1], key, 1, maxScreenSide)};
}

std::optional<Color> colorAt(const Json& show, const char* key) {
  if (!show.contains(key)) return std::nullopt;
  if (!show[key].is_array() || show[key].size() != 3)
    refuseValue("lesson.needsColor", key, show[key]);
  const auto channel = [&](std::size_t index) {
    return static_cast<std::uint8_t>(wholeIn(show[key][index], key, 0, 255));
  };
  return Color{channel(0), channel(1), channel(2), 255};
}

RunOptions runOptionsAt(const Json& show) {
  RunOptions run;
  run.method = nameAt(show, "method", run.method);
  run.arithmetic = choiceAt<Arithmetic>(show, "arithmetic", arithmeticNames());
  run.stepLength = lengthAt(show, "stepLength");
  if (show.contains("screen")) run.lens.screen = sizeAt(show, "screen");
  if (show.contains("texture")) run.lens.texture = sizeAt(show, "texture");
  if (show.contains("fov")) run.lens.fieldOfView = numberAt(show, "fov");
  if (run.lens.fieldOfView < narrowestLens || run.lens.fieldOfView > widestLens)
    refuseValue("lesson.needsFieldOfView", "fov", show["fov"]);
  if (show.contains("column"))
    run.column = wholeIn(show["column"], "column", 0, run.lens.screen.x - 1);
  run.appearance = {colorAt(show, "floor"), colorAt(show, "ceiling")};
  return run;
}

void writeRunOptions(Json& show, const RunOptions& run) {
  const RunOptions usual;
  if (run.method != usual.method) show["method"] = run.method;
  if (run.arithmetic != usual.arithmetic)
    show["arithmetic"] = arithmeticNames().at(static_cast<std::size_t>(run.arithmetic));
  if (run.stepLength) show["stepLength"] = *run.stepLength;
  if (run.column) show["column"] = *run.column;
  if (run.lens.screen != usual.lens.screen) show["screen"] = {run.lens.screen.x, run.lens.screen.y};
  if (run.lens.texture) show["texture"] = {run.lens.texture->x, run.lens.texture->y};
  if (run.lens.fieldOfView != usual.lens.fieldOfView) show["fov"] = run.lens.fieldOfView;
  for (const auto& [key, color] :
       {std::pair{"floor", run.appearance.floor}, {"ceiling", run.appearance.ceiling}}) {
    if (color) show[key] = {color->red, color->green, color->blue};
  }
}

Inputs pinnedAt(const Json& show, const Scene& scene) {
  const Json& ray = objectAt(show, "pinned");
  Inputs pinned = scene.inputs;
  pinned.rayPos = pairAt(ray, "rayPos");
  pinned.rayDir = pairAt(ray, "rayDir");
  pinned.maxRayLength = numberAt(ray, "maxRayLength");
  return pinned;
}

voxel::Inputs pinnedInSpaceAt(const Json& show, const World& world) {
  const Json& ray = objectAt(show, "pinnedVoxels");
  return {world.voxelScene().inputs.cellSize, tripleAt(ray, "rayPos"), tripleAt(ray, "rayDir"),
          numberAt(ray, "maxRayLength")};
}

/// Aims the world's ray through a pixel of its camera.
void aimThroughPixel(const Json& show, const RunOptions& run, World& world) {
  const Vec2 pixel = pairAt(show, "pixel");
  const Cell screen = run.lens.screen;
  const Cell chosen{wholeIn(pixel.x, "pixel", 0, screen.x - 1),
                    wholeIn(pixel.y, "pixel", 0, screen.y - 1)};
  if (kindOf(run) == World::Kind::Flat) return;
  world.voxels = world.voxelScene();
  Vec3& direction = world.voxels->inputs.rayDir;
  direction = rayThroughPixel(direction, run, chosen);
}

std::vector<InkStroke> inkAt(const Json& show, Surface usual) {
  Markup markup;
  const auto refuse = [] { throw UserError({"lesson.needsInk", {{"high", maxInkPoints}}}); };
  if (!show["ink"].is_array()) refuse();
  for (const Json& stroke : show["ink"]) {
    if (!stroke.is_object() || !member(stroke, "points").is_array()) refuse();
    const Surface surface =
        stroke.contains("on") ? choiceAt<Surface>(stroke, "on", surfaceNames()) : usual;
    InkStroke& read =
        markup.ink.emplace_back(InkStroke{{}, flagAt(stroke, "highlighter"), surface});
    for (const Json& point : stroke["points"])
      read.points.push_back(pairAt(Json{{"points", point}}, "points"));
    if (read.points.empty() || markup.inkPoints() > maxInkPoints) refuse();
  }
  return markup.ink;
}

void writeMarkup(Json& show, const Markup& markup, Surface usual) {
  if (const auto& ray = markup.pinned)
    show["pinned"] = {{"rayPos", pairJson(ray->rayPos)},
                      {"rayDir", pairJson(ray->rayDir)},
                      {"maxRayLength", ray->maxRayLength}};
  if (const auto& ray = markup.pinnedInSpace)
    show["pinnedVoxels"] = {{"rayPos", {ray->rayPos.x, ray->rayPos.y, ray->rayPos.z}},
                            {"rayDir", {ray->rayDir.x, ray->rayDir.y, ray->rayDir.z}},
                            {"maxRayLength", ray->maxRayLength}};
  for (const InkStroke& stroke : markup.ink) {
    Json written{{"highlighter", stroke.highlighter}};
    if (stroke.surface != usual)
      written["on"] = surfaceNames().at(static_cast<std::size_t>(stroke.surface));
    for (const Vec2 point : stroke.points) written["points"].push_back(pairJson(point));
    show["ink"].push_back(std::move(written));
  }
}

}  // namespace

ViewState readViewState(const Json& show, World& world, World::Kind kind, Notices& notices) {
  const Scene& scene = world.flat;
  noticeUnknownKeys(
      show, {"method",     "stepLength", "column", "screen",  "fov",          "texture", "floor",
             "ceiling",    "large",      "tab",    "ruler",   "variable",     "mistake", "compare",
             "cameraDir",  "pinned",     "ink",    "problem", "fan",          "orbit",   "pixel",
             "arithmetic", "diagram",    "part",   "asking",  "pinnedVoxels", "python"},
      notices);
  ViewState viewState;
  viewState.run = runOptionsAt(show);
  if (kindOf(viewState.run) != kind && kind == World::Kind::Flat)
    throw UserError({"voxel.needsLayers"});
  viewState.run = forKind(viewState.run, kind);
  viewState.diagram = choiceAt<Diagram>(show, "diagram", diagramNames());
  if (show.contains("part")) viewState.part = wholeIn(show["part"], "part", 0, mostParts - 1);
  viewState.asking = flagAt(show, "asking");
  viewState.python = flagAt(show, "python");
  viewState.largeView = flagAt(show, "large");
  viewState.tab = choiceAt<Tab>(show, "tab", tabNames());
  viewState.ruler = flagAt(show, "ruler");
  viewState.problem = flagAt(show, "problem");
  viewState.variable = nameAt(show, "variable");
  viewState.mistake = nameAt(show, "mistake");
  viewState.compare = nameAt(show, "compare");
  if (show.contains("cameraDir")) {
    Inputs facing = scene.inputs;
    viewState.cameraDir = facing.rayDir = pairAt(show, "cameraDir");
    checkInputs(scene.grid, facing);
  }
  if (show.contains("fan")) viewState.fan = wholeIn(show["fan"], "fan", fewestFanRays, mostFanRays);
  if (show.contains("orbit")) viewState.orbit = pairAt(show, "orbit");
  if (show.contains("pixel")) aimThroughPixel(show, viewState.run, world);
  if (show.contains("pinnedVoxels")) viewState.markup.pinnedInSpace = pinnedInSpaceAt(show, world);
  if (show.contains("pinned")) viewState.markup.pinned = pinnedAt(show, scene);
  if (show.contains("ink")) viewState.markup.ink = inkAt(show, pictureOf(viewState.run));
  return viewState;
}

Json writeViewState(const ViewState& viewState) {
  const ViewState usual;
  Json show = Json::object();
  writeRunOptions(show, viewState.run);
  if (viewState.largeView) show["large"] = true;
  if (viewState.tab != usual.tab)
    show["tab"] = tabNames().at(static_cast<std::size_t>(viewState.tab));
  if (viewState.ruler) show["ruler"] = true;
  if (viewState.problem) show["problem"] = true;
  if (!viewState.variable.empty()) show["variable"] = viewState.variable;
  if (!viewState.mistake.empty()) show["mistake"] = viewState.mistake;
  if (!viewState.compare.empty()) show["compare"] = viewState.compare;
  if (viewState.cameraDir) show["cameraDir"] = pairJson(*viewState.cameraDir);
  if (viewState.fan != 0) show["fan"] = viewState.fan;
  if (viewState.orbit != usual.orbit) show["orbit"] = pairJson(viewState.orbit);
  if (viewState.diagram != usual.diagram)
    show["diagram"] = diagramNames().at(static_cast<std::size_t>(viewState.diagram));
  if (viewState.part) show["part"] = *viewState.part;
  if (viewState.asking) show["asking"] = true;
  if (viewState.python) show["python"] = true;
  writeMarkup(show, viewState.markup, pictureOf(viewState.run));
  return show;
}

}  // namespace raystep::app
