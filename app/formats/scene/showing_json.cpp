#include "formats/scene/showing_json.h"

#include <algorithm>

#include "base/language/text.h"

namespace raystep::app {
namespace {

std::vector<std::string> tabNames() { return {"values", "code", "table", "3d", "scene"}; }

Tab tabAt(const Json& show) {
  const std::vector<std::string> names = tabNames();
  const auto found = std::find(names.begin(), names.end(), show["tab"]);
  if (found != names.end()) return static_cast<Tab>(found - names.begin());
  throw UserError(
      {"lesson.needsChoice",
       {{"key", "tab"}, {"choices", joined(names, ", ")}, {"found", excerpt(show["tab"].dump())}}});
}

std::string nameAt(const Json& parent, const char* key, const std::string& usual = {}) {
  const Json name = parent.value(key, Json(usual));
  return name.is_string() ? name.get<std::string>() : name.dump();
}

bool flagAt(const Json& parent, const char* key) {
  const Json flag = parent.value(key, Json(false));
  if (!flag.is_boolean()) refuseValue("lesson.needsBoolean", key, flag);
  return flag.get<bool>();
}

std::optional<double> lengthAt(const Json& parent, const char* key) {
  if (!parent.contains(key)) return std::nullopt;
  if (numberAt(parent, key) <= 0) refuseValue("lesson.needsPositive", key, parent[key]);
  return numberAt(parent, key);
}

Json pairJson(Vec2 pair) { return Json::array({pair.x, pair.y}); }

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
  const auto refuse = [] {
    throw UserError({"lesson.needsInk", {{"high", std::to_string(maxInkPoints)}}});
  };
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
  if (const auto& ray = markup.pinned) {
    show["pinned"] = {{"rayPos", pairJson(ray->rayPos)},
                      {"rayDir", pairJson(ray->rayDir)},
                      {"maxRayLength", ray->maxRayLength}};
  }
  for (const InkStroke& stroke : markup.ink) {
    Json written{{"highlighter", stroke.highlighter}};
    for (const Vec2 point : stroke.points) written["points"].push_back(pairJson(point));
    show["ink"].push_back(std::move(written));
  }
}

}  // namespace

Showing readShowing(const Json& show, const Scene& scene, Notices& notices) {
  noticeUnknownKeys(
      show,
      {"method", "tab", "ruler", "variable", "mistake", "fixedStep", "cameraDir", "pinned", "ink"},
      notices);
  Showing showing;
  showing.run.method = nameAt(show, "method", showing.run.method);
  if (show.contains("tab")) showing.tab = tabAt(show);
  showing.ruler = flagAt(show, "ruler");
  showing.variable = nameAt(show, "variable");
  showing.mistake = nameAt(show, "mistake");
  showing.fixedStep = lengthAt(show, "fixedStep");
  if (show.contains("cameraDir")) {
    Inputs facing = scene.inputs;
    showing.cameraDir = facing.rayDir = pairAt(show, "cameraDir");
    checkInputs(scene.grid, facing);
  }
  if (show.contains("pinned")) showing.markup.pinned = pinnedAt(show, scene);
  if (show.contains("ink")) showing.markup.ink = inkAt(show);
  return showing;
}

Json writeShowing(const Showing& showing) {
  const Showing usual;
  Json show = Json::object();
  if (showing.run.method != usual.run.method) show["method"] = showing.run.method;
  if (showing.tab != usual.tab) show["tab"] = tabNames().at(static_cast<std::size_t>(showing.tab));
  if (showing.ruler) show["ruler"] = true;
  if (!showing.variable.empty()) show["variable"] = showing.variable;
  if (!showing.mistake.empty()) show["mistake"] = showing.mistake;
  if (showing.cameraDir) show["cameraDir"] = pairJson(*showing.cameraDir);
  writeMarkup(show, showing.markup);
  return show;
}

}  // namespace raystep::app
