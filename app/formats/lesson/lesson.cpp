#include "formats/lesson/lesson.h"

#include <algorithm>
#include <cmath>

#include "formats/json.h"
#include "formats/lesson/lesson_upgrade.h"
#include "formats/scene/scene_json.h"
#include "formats/scene/view_state_json.h"

namespace raystep::app {
namespace {

LocalText lessonTextAt(const Json& parent, const char* key, Notices& notices) {
  LocalText text = localTextAt(parent, key, notices);
  if (std::max(text.turkish.size(), text.english.size()) > maxLessonText)
    throw UserError({"lesson.longText", {{"key", key}, {"high", maxLessonText}}});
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

LoadedFile readPageScene(Json scene, const Overrides& overrides, Notices& notices) {
  scene.emplace("format", "raystep-scene");
  scene.emplace("version", 1);
  LoadedFile loaded = readSceneJson(scene.dump(), overrides);
  notices.insert(notices.end(), loaded.notices.begin(), loaded.notices.end());
  return loaded;
}

std::vector<int> wholesAt(const Json& page, const char* key, std::size_t maxCount, int low,
                          int high) {
  std::vector<int> numbers;
  if (!page.contains(key)) return numbers;
  if (!page[key].is_array() || page[key].size() > maxCount)
    throw UserError({"lesson.needsList", {{"key", key}, {"high", maxCount}}});
  for (const Json& number : page[key]) numbers.push_back(wholeIn(number, key, low, high));
  return numbers;
}

PageQuestion questionAt(const Json& page, Notices& notices) {
  if (page["ask"] == "cell") return {PageQuestion::Kind::Cell};
  if (page["ask"].is_string()) return {PageQuestion::Kind::Value, page["ask"].get<std::string>()};
  if (!page["ask"].is_array() || page["ask"].size() < 2 || page["ask"].size() > maxChoices)
    refuseValue("lesson.needsQuestion", "ask", page["ask"]);
  PageQuestion question{PageQuestion::Kind::Choices};
  for (const Json& choice : page["ask"]) {
    if (!choice.is_object() || !choice.value("right", Json(false)).is_boolean())
      refuseValue("lesson.needsQuestion", "ask", choice);
    noticeUnknownKeys(choice, {"text", "reason", "right"}, notices);
    question.choices.push_back(
        {lessonTextAt(choice, "text", notices),
         choice.contains("reason") ? lessonTextAt(choice, "reason", notices) : LocalText{},
         choice.value("right", false)});
  }
  if (!anyWhere(question.choices, [](const PageQuestion::Choice& choice) { return choice.right; }))
    refuseValue("lesson.needsQuestion", "ask", page["ask"]);
  return question;
}

/// `scene` is the last one that a page has given.
void addPage(Lesson& lesson, const Json& page, std::optional<LoadedFile>& scene, Notices& notices) {
  if (!page.is_object()) refuseValue("lesson.needsObject", "pages", page);
  noticeUnknownKeys(page,
                    {"scene", "start", "stop", "show", "text", "ask", "after", "anyRay", "textOnly",
                     "lastColumn", "title", "parts", "rays", "byCell"},
                    notices);
  const bool newScene = page.contains("scene") || !scene;
  if (newScene) scene = readPageScene(objectAt(page, "scene"), {}, notices);
  World world = scene->document.world;
  const ViewState show = readViewState(
      page.contains("show") ? objectAt(page, "show") : Json::object(), world, scene->kind, notices);
  if (newScene || world != lesson.scenes.back()) lesson.scenes.push_back(std::move(world));
  const StepPlace stop = page.contains("stop") ? placeAt(page, "stop", notices) : endOfRun;
  const auto start =
      page.contains("start") ? std::optional(placeAt(page, "start", notices)) : std::nullopt;
  LessonPage& read =
      lesson.pages.emplace_back(LessonPage{lesson.scenes.size() - 1, start, stop, show});
  if (page.contains("title")) read.title = lessonTextAt(page, "title", notices);
  if (page.contains("text")) read.text = lessonTextAt(page, "text", notices);
  if (page.contains("ask")) read.question = questionAt(page, notices);
  if (page.contains("after")) read.after = lessonTextAt(page, "after", notices);
  read.parts = wholesAt(page, "parts", mostParts, 0, mostParts - 1);
  read.rays = wholesAt(page, "rays", maxRayCounts, fewestFanRays, mostFanRays);
  read.byCell = flagAt(page, "byCell");
  read.anyRay = flagAt(page, "anyRay");
  read.textOnly = flagAt(page, "textOnly");
  if (page.contains("lastColumn"))
    read.lastColumn = wholeIn(page["lastColumn"], "lastColumn", read.show.run.column.value_or(0),
                              read.show.run.lens.screen.x - 1);
}

}  // namespace

std::optional<LoadedFile> readLessonJson(std::string_view text, const Overrides& overrides) {
  if (!contains(text, "\"raystep-lesson\"")) return std::nullopt;
  Json root;
  if (const auto failure = failureOf([&] {
        root = parseVersionedFile(text, "raystep-lesson", lessonVersion, mostInkedValues);
      })) {
    if (failure->message.code == MessageCode::WrongFormat)
      return std::nullopt;  // A scene with that title.
    throw UserError(failure->message, failure->line);
  }
  Notices notices;
  noticeUnknownKeys(root, {"format", "version", "title", "pages"}, notices);
  upgradeLesson(root);
  Lesson lesson{lessonTextAt(root, "title", notices), {}, {}};
  const Json& pages = member(root, "pages");
  if (!pages.is_array() || pages.empty() || pages.size() > maxLessonPages)
    throw UserError({"lesson.needsPages", {{"high", maxLessonPages}}});
  std::optional<LoadedFile> scene;
  for (const Json& page : pages) {
    const std::size_t number = lesson.pages.size() + 1;
    Notices ofPage;
    if (const auto failure = failureOf([&] { addPage(lesson, page, scene, ofPage); })) {
      throw UserError::onPage(failure->message, number);
    }
    for (const Notice& notice : ofPage)
      notices.push_back(UserError::onPage(notice.message, number).notice);
  }
  Notices alreadyGiven;
  LoadedFile first = readPageScene(pages[0]["scene"], overrides, alreadyGiven);
  readViewState(pages[0].value("show", Json::object()), first.document.world, first.kind,
                alreadyGiven);
  first.document.title = lesson.title;
  first.imported = true;
  first.notices = std::move(notices);
  first.lesson = std::make_shared<Lesson>(std::move(lesson));
  return first;
}

}  // namespace raystep::app
