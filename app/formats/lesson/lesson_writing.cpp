#include <algorithm>
#include <utility>

#include "formats/json.h"
#include "formats/lesson/lesson.h"
#include "formats/lesson/lesson_upgrade.h"
#include "formats/scene/scene_json.h"
#include "formats/scene/view_state_json.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

OrderedJson placeJson(StepPlace place) {
  if (place == endOfRun) return "end";
  return {{"step", place.step}, {"iteration", std::max(1, place.iteration)}};
}

OrderedJson questionJson(const PageQuestion& question) {
  if (question.kind != PageQuestion::Kind::Choices)
    return question.kind == PageQuestion::Kind::Cell ? "cell" : question.variable;
  OrderedJson choices = OrderedJson::array();
  for (const PageQuestion::Choice& choice : question.choices)
    choices.push_back({{"text", textJson(choice.text)},
                       {"reason", textJson(choice.reason)},
                       {"right", choice.right}});
  return choices;
}

}  // namespace

std::string writeLessonJson(const Lesson& lesson, int indent) {
  OrderedJson root{
      {"format", "raystep-lesson"}, {"version", lessonVersion}, {"title", textJson(lesson.title)}};
  std::optional<std::pair<std::size_t, World::Kind>> lastScene;
  std::size_t inkPoints = 0;
  for (const LessonPage& page : lesson.pages) {
    OrderedJson written;
    const std::pair scene{page.scene, kindOf(page.show.run)};
    if (std::exchange(lastScene, scene) != scene)
      written["scene"] = worldJson(lesson.scenes[page.scene], scene.second);
    if (page.title != LocalText{}) written["title"] = textJson(page.title);
    if (page.start) written["start"] = placeJson(*page.start);
    written["stop"] = placeJson(page.stop);
    if (const Json show = writeViewState(page.show); !show.empty()) written["show"] = show;
    written["text"] = textJson(page.text);
    if (page.question) written["ask"] = questionJson(*page.question);
    if (page.after != LocalText{}) written["after"] = textJson(page.after);
    if (page.anyRay) written["anyRay"] = true;
    if (page.textOnly) written["textOnly"] = true;
    if (page.lastColumn) written["lastColumn"] = *page.lastColumn;
    if (!page.parts.empty()) written["parts"] = page.parts;
    if (!page.rays.empty()) written["rays"] = page.rays;
    if (page.byCell) written["byCell"] = true;
    root["pages"].push_back(std::move(written));
    inkPoints += page.show.markup.inkPoints();
  }
  // Indented, each point of a pen stroke would take four lines.
  std::string text = root.dump(inkPoints > maxInkPoints ? -1 : indent, ' ', false,
                               OrderedJson::error_handler_t::replace) +
                     '\n';
  // What could not be read again is not written.
  if (text.size() > maxFileBytes || failureOf([&text] { parseJson(text, mostInkedValues); }))
    throw UserError({"lesson.tooLarge"});
  return text;
}

}  // namespace raystep::app
