#include "teaching/lessons/lessons.h"

#include "assets/assets.h"
#include "base/language/text.h"
#include "formats/load.h"
#include "methods/registry.h"
#include "teaching/lessons/page_text.h"
#include "teaching/mistakes/mistaken_run.h"
#include "teaching/mistakes/mistakes.h"

namespace raystep::app {

namespace {

[[noreturn]] void refuseChoice(const char* key, const std::vector<std::string>& choices,
                               const std::string& found) {
  throw UserError({"lesson.needsChoice",
                   {{"key", key}, {"choices", joined(choices, ", ")}, {"found", excerpt(found)}}});
}

void checkPlace(const char* key, StepPlace place, const Run& run) {
  if (place == endOfRun) return;
  if (!run.outline().indexOf(place.step)) {
    throw UserError({"lesson.noSuchStep",
                     {{"key", key},
                      {"low", std::to_string(run.outline().steps.front().number)},
                      {"high", std::to_string(run.outline().steps.back().number)},
                      {"found", std::to_string(place.step)}}});
  }
  run.require(place);
}

void checkSteps(const Lesson& lesson, std::size_t index) {
  const LessonPage& page = lesson.pages[index];
  const std::unique_ptr<Run> run = startPage(lesson, index);
  startRival(lesson.scenes[page.scene], page.show.run, page.show.compare);
  // A mistaken ray may go further than the right one, or less far.
  const std::unique_ptr<Run> shown = startPage(lesson, index, findMistake(page.show.mistake));
  checkPlace("stop", page.stop, shown->find(page.stop) ? *shown : *run);
  if (page.start) checkPlace("start", *page.start, shown->find(*page.start) ? *shown : *run);
  if (startOf(lesson, index, *run) > run->findOrLast(page.stop))
    throw UserError({"lesson.startAfterStop"});
  if (page.question && page.question->kind == PageQuestion::Kind::Value &&
      !run->outline().symbolNamed(page.question->variable))
    refuseChoice("ask", askableAt(*run, run->findOrLast(page.stop)), page.question->variable);
  if (page.show.variable.empty() || run->outline().symbolNamed(page.show.variable)) return;
  std::vector<std::string> names;
  for (const Outline::Row& row : run->outline().rows) {
    for (const Symbol symbol : row.symbols) names.emplace_back(symbol.name);
  }
  refuseChoice("variable", names, page.show.variable);
}

void checkMistake(const Lesson& lesson, std::size_t index) {
  const std::string& id = lesson.pages[index].show.mistake;
  if (id.empty() || findMistake(id) != nullptr) return;
  std::vector<std::string> ids;
  for (const Mistake& mistake : allMistakes()) ids.emplace_back(mistake.id);
  refuseChoice("mistake", ids, id);
}

void checkEachPage(const Lesson& lesson, void (*check)(const Lesson&, std::size_t)) {
  for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
    if (const auto failure = failureOf([&] { check(lesson, page); }))
      throw UserError::onPage(failure->message, page + 1);
  }
}

}  // namespace

const std::vector<BuiltInLesson>& builtInLessons() {
  const auto read = [](const char* id, std::string_view text) {
    return BuiltInLesson{id, readLessonJson(text, {}).value()};
  };
  static const std::vector<BuiltInLesson> lessons{read("seven-steps", assets::lessonSevenSteps()),
                                                  read("fixed-steps", assets::lessonFixedSteps()),
                                                  read("two-pass", assets::lessonTwoPass()),
                                                  read("line", assets::lessonLine()),
                                                  read("corners", assets::lessonCorners()),
                                                  read("range", assets::lessonRange()),
                                                  read("picture", assets::lessonPicture()),
                                                  read("textures", assets::lessonTextures()),
                                                  read("lode", assets::lessonLode())};
  return lessons;
}

std::unique_ptr<Run> startPage(const Lesson& lesson, std::size_t page, const Mistake* mistake) {
  const ViewState& show = lesson.pages[page].show;
  const Scene& scene = lesson.scenes[lesson.pages[page].scene];
  Inputs inputs = scene.inputs;
  if (show.run.column) inputs.rayDir = show.cameraDir.value_or(inputs.rayDir);
  return startRun(scene.grid, inputs, show.run, mistake);
}

std::size_t startOf(const Lesson& lesson, std::size_t page, const Run& run) {
  const LessonPage& current = lesson.pages[page];
  if (current.start) return run.findOrLast(*current.start);
  if (page == 0 || lesson.pages[page - 1].scene != current.scene) return 0;
  return std::min(run.findOrLast(lesson.pages[page - 1].stop) + 1, run.findOrLast(current.stop));
}

void checkLesson(const Lesson& lesson) {
  checkStepsOf(lesson);
  checkMistakesOf(lesson);
}

Loaded loadLesson(const std::string& source) {
  for (const BuiltInLesson& lesson : builtInLessons()) {
    if (lesson.id == source) return lesson.loaded;
  }
  return loadFile(pathFromUtf8(source));
}

Notices noticesOf(const Lesson& lesson) {
  Notices notices;
  for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
    for (const Message& message : unknownIn(lesson.pages[page], *startPage(lesson, page)))
      notices.push_back(UserError::onPage(message, page + 1).notice);
  }
  return notices;
}

void checkStepsOf(const Lesson& lesson) { checkEachPage(lesson, checkSteps); }

void checkMistakesOf(const Lesson& lesson) { checkEachPage(lesson, checkMistake); }

}  // namespace raystep::app
