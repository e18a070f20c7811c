#include <algorithm>
#include <utility>
#include "formats/json.h"
#include "formats/lesson/lesson.h"
#include "formats/scene/scene_json.h"
#include "formats/scene/view_state_json.h"

namespace raystep::app {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson textJson(const LocalText& text) {
  if (text.turkish == text.english) return text.turkish;
  return {{"tr", text.turkish}, {"en", text.english}};
}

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
  OrderedJson root{{"format", "raystep-lesson"}, {"version", 2}, {"title", textJson(lesson.title)}};
  std::optional<std::size_t> scene;
  for (const LessonPage& page : lesson.pages) {
    OrderedJson written;
    if (std::exchange(scene, page.scene) != page.scene) {
      written["scene"] = OrderedJson::parse(writeSceneJson({lesson.scenes[page.scene]}));
      for (const char* key : {"format", "version"}) written["scene"].erase(key);
    }
    if (page.start) written["start"] = placeJson(*page.start);
    written["stop"] = placeJson(page.stop);
    if (const Json show = writeViewState(page.show); !show.empty()) written["show"] = show;
    written["text"] = textJson(page.text);
    if (page.question) written["ask"] = questionJson(*page.question);
    root["pages"].push_back(std::move(written));
  }
  return root.dump(indent, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

}  // namespace raystep::app
