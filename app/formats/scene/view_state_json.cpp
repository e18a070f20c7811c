#include "formats/scene/view_state_json.h"

#include <algorithm>

namespace raystep::app {
namespace {

std::vector<std::string> tabNames() { return {"values", "code", "table", "3d", "scene"}; }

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

std::vector<InkStroke> inkAt(const Json& show) {
  Markup markup;
  const auto refuse = [] { throw UserError({"lesson.needsInk", {{"high", maxInkPoints}}}); };
  if (!show["ink"].is_array()) refuse();
  for (const Json& stroke : show["ink"]) {
    if (!stroke.is_object() || !member(stroke, "points").is_array()) refuse();
    InkStroke& read = markup.ink.emplace_back(InkStroke{{}, flagAt(stroke, "highlighter")});
    for (const Json& point : stroke["points"])
      read.points.push_back(pairAt(Json{{"points", point}}, "points"));
    if (read.points.empty() || markup.inkPoints() > maxInkPoints) refuse();
  }
  return markup.ink;
}

void writeMarkup(Json& show, const Markup& markup) {
  if (const auto& ray = markup.pinned)
    show["pinned"] = {{"rayPos", pairJson(ray->rayPos)},
                      {"rayDir", pairJson(ray->rayDir)},
                      {"maxRayLength", ray->maxRayLength}};
  for (const InkStroke& stroke : markup.ink) {
    Json written{{"highlighter", stroke.highlighter}};
    for (const Vec2 point : stroke.points) written["points"].push_back(pairJson(point));
    show["ink"].push_back(std::move(written));
  }
}

}  // namespace

ViewState readViewState(const Json& show, const Scene& scene, Notices& notices) {
  noticeUnknownKeys(show, {"method",  "stepLength", "column",    "screen",    "fov",   "texture",
                           "floor",   "ceiling",    "large",     "tab",       "ruler", "variable",
                           "mistake", "compare",    "cameraDir", "pinned",    "ink",   "problem",
                           "fan",     "orbit",      "pixel",     "arithmetic"},
                    notices);
  ViewState viewState;
  viewState.run = runOptionsAt(show);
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
  if (show.contains("pixel")) {
    const Vec2 pixel = pairAt(show, "pixel");
    const Cell screen = viewState.run.lens.screen;
    viewState.run.pixel = {wholeIn(pixel.x, "pixel", 0, screen.x - 1),
                           wholeIn(pixel.y, "pixel", 0, screen.y - 1)};
  }
  if (show.contains("pinned")) viewState.markup.pinned = pinnedAt(show, scene);
  if (show.contains("ink")) viewState.markup.ink = inkAt(show);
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
  if (const auto& pixel = viewState.run.pixel) show["pixel"] = {pixel->x, pixel->y};
  writeMarkup(show, viewState.markup);
  return show;
}

}  // namespace raystep::app
