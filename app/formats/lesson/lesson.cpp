#include "formats/lesson/lesson.h"

#include <array>
#include <cmath>
#include <limits>

#include "formats/json.h"
#include "formats/scene/scene_json.h"
#include "formats/scene/showing_json.h"

namespace raystep::app {
namespace {

constexpr std::size_t longestLessonText = 2000;

LocalText lessonTextAt(const Json& parent, const char* key, Notices& notices) {
  const Json& value = member(parent, key);
  if (value.is_object()) noticeUnknownKeys(value, {"tr", "en"}, notices);
  const auto textIn = [&](const char* code) {
    const Json text = value.is_object() ? value.value(code, Json("")) : value;
    if (!text.is_string()) refuseValue("json.needsTitle", key, value);
    return text.get<std::string>();
  };
  LocalText text{textIn("tr"), textIn("en")};
  if (text == LocalText{}) refuseValue("json.needsTitle", key, value);
  if (std::max(text.turkish.size(), text.english.size()) > longestLessonText) {
    throw UserError(
        {"lesson.longText", {{"key", key}, {"high", std::to_string(longestLessonText)}}});
  }
  return text;
}

StepPlace placeAt(const Json& page, const char* key, Notices& notices) {
  const Json& value = page[key];
  if (value == "end") return endOfRun;
  const Json place = value.is_object() ? value : Json{{"step", value}};
  noticeUnknownKeys(place, {"step", "iteration"}, notices);
  const auto whole = [&](const Json& number, double low, double high) {
    const double found = number.is_number() ? number.get<double>() : -1;
    if (found < low || found > high || found != std::floor(found))
      refuseValue("lesson.needsPlace", key, value);
    return static_cast<int>(found);
  };
  return {whole(place.value("step", Json()), 0, 99),
          whole(place.value("iteration", Json(1)), 1, 1e9)};
}

Scene readPageScene(Json scene, const Overrides& overrides, Notices& notices) {
  scene.emplace("format", "raystep-scene");
  scene.emplace("version", 1);
  Loaded loaded = readSceneJson(scene.dump(), overrides);
  notices.insert(notices.end(), loaded.notices.begin(), loaded.notices.end());
  return std::move(loaded.document.scene);
}

void addPage(Lesson& lesson, const Json& page, Notices& notices) {
  if (!page.is_object()) refuseValue("lesson.needsObject", "pages", page);
  noticeUnknownKeys(page, {"scene", "start", "stop", "show", "text"}, notices);
  const bool ownScene = page.contains("scene") || lesson.pages.empty();
  if (ownScene) lesson.scenes.push_back(readPageScene(objectAt(page, "scene"), {}, notices));
  const Scene& scene = lesson.scenes.back();
  const StepPlace stop = page.contains("stop") ? placeAt(page, "stop", notices) : endOfRun;
  const auto start =
      page.contains("start") ? std::optional(placeAt(page, "start", notices)) : std::nullopt;
  lesson.pages.push_back(
      {lesson.scenes.size() - 1, start, stop,
       page.contains("show") ? readShowing(objectAt(page, "show"), scene, notices) : Showing{},
       lessonTextAt(page, "text", notices)});
}

}  // namespace

std::optional<Loaded> readLessonJson(std::string_view text, const Overrides& overrides) {
  if (text.find("\"raystep-lesson\"") == std::string_view::npos) return std::nullopt;
  Json root;
  if (const auto failure = failureOf([&] { root = parseOwnFile(text, "raystep-lesson", 1); })) {
    if (failure->message.key == "json.wrongFormat")
      return std::nullopt;  // A scene with that title.
    throw UserError(failure->message, failure->line);
  }
  Notices notices;
  noticeUnknownKeys(root, {"format", "version", "title", "pages"}, notices);
  Lesson lesson{lessonTextAt(root, "title", notices), {}, {}};
  const Json& pages = member(root, "pages");
  if (!pages.is_array() || pages.empty() || pages.size() > maxLessonPages) {
    throw UserError({"lesson.needsPages", {{"high", std::to_string(maxLessonPages)}}});
  }
  for (const Json& page : pages) {
    const std::size_t number = lesson.pages.size() + 1;
    Notices ofPage;
    if (const auto failure = failureOf([&] { addPage(lesson, page, ofPage); })) {
      throw UserError::onPage(failure->message, number);
    }
    for (const Notice& notice : ofPage)
      notices.push_back(UserError::onPage(notice.message, number).notice);
  }
  Notices alreadyGiven;
  Document first{readPageScene(pages[0]["scene"], overrides, alreadyGiven), lesson.title};
  return Loaded{std::move(first), true, std::move(notices),
                std::make_shared<Lesson>(std::move(lesson))};
}

}  // namespace raystep::app
