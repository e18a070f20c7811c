#include "teaching/lessons/lessons.h"

#include "assets/assets.h"
#include "formats/load.h"
#include "teaching/lessons/page_text.h"

namespace raystep::app {

namespace {

/// A ray goes further or less far with a mistake, and in the other arithmetic. A page may name a
/// step of any of these, and ends sooner if its own ray does.
void checkPlace(const char* key, StepPlace place, const World& scene, const ViewState& view,
                const Run& run) {
  if (place == endOfRun || run.find(place)) return;
  if (!run.outline().indexOf(place.step))
    throw UserError({"lesson.noSuchStep",
                     {{"key", key},
                      {"low", run.outline().steps.front().number},
                      {"high", run.outline().steps.back().number},
                      {"found", place.step}}});
  for (const std::string& mistake : {view.mistake, std::string()}) {
    for (const Arithmetic arithmetic : {Arithmetic::Paper, Arithmetic::Double}) {
      ViewState other = view;
      other.mistake = mistake;
      other.run.arithmetic = arithmetic;
      if (startRuns(scene, other).stepped->find(place)) return;
    }
  }
  run.require(place);
}

void checkSteps(const Lesson& lesson, std::size_t index) {
  const LessonPage& page = lesson.pages[index];
  const World& scene = lesson.scenes[page.scene];
  startPage(lesson, index);  // Refuses what its method cannot show.
  ViewState rightView = page.show;
  rightView.mistake.clear();
  const std::unique_ptr<Run> run = startRuns(scene, rightView).stepped;
  checkPlace("stop", page.stop, scene, page.show, *run);
  if (page.start) checkPlace("start", *page.start, scene, page.show, *run);
  if (startOf(lesson, index, *run) > run->findOrLast(page.stop))
    throw UserError({"lesson.startAfterStop"});
  if (page.question && page.question->kind == PageQuestion::Kind::Value &&
      !run->outline().symbolNamed(page.question->variable))
    refuseChoice("ask", askableAt(*run, run->findOrLast(page.stop)), page.question->variable);
  const bool needsGrid = page.show.diagram == Diagram::Ladders ||
                         page.show.diagram == Diagram::OtherChoice ||
                         page.show.diagram == Diagram::Strips || page.show.diagram == Diagram::Lamp;
  if (needsGrid) requireFlat(kindOf(page.show.run));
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
  refuseChoice("mistake",
               mapped(allMistakes(), [](const Mistake& one) { return std::string(one.id); }), id);
}

}  // namespace

const std::vector<BuiltInLesson>& builtInLessons() {
  static const std::vector<BuiltInLesson> lessons = [] {
    std::vector<BuiltInLesson> all;
    const auto add = [&all](const char* part, std::initializer_list<const char*> ids) {
      for (const char* id : ids)
        all.push_back({id, part, readLessonJson(assets::lesson(id), {}).value()});
    };
    add("course.ray", {"seven-steps", "corners", "range"});
    add("course.pictures", {"picture", "textures", "starter"});
    add("course.beyond", {"sight", "voxels"});
    add(otherMethodsPart, {"fixed-steps", "two-pass", "line", "lode"});
    return all;
  }();
  return lessons;
}

const BuiltInLesson* findBuiltIn(const std::string& id) {
  for (const BuiltInLesson& lesson : builtInLessons()) {
    if (lesson.id == id) return &lesson;
  }
  return nullptr;
}

const BuiltInLesson* lessonAfter(const std::string& id) {
  const BuiltInLesson* lesson = findBuiltIn(id);
  return lesson == nullptr || lesson == &builtInLessons().back() ? nullptr : lesson + 1;
}

std::size_t startOf(const Lesson& lesson, std::size_t page, const Run& run) {
  const LessonPage& current = lesson.pages[page];
  if (current.show.problem) return 0;
  if (current.start) return run.findOrLast(*current.start);
  if (page == 0 || lesson.pages[page - 1].scene != current.scene ||
      lesson.pages[page - 1].show.problem)
    return 0;
  return std::min(run.findOrLast(lesson.pages[page - 1].stop) + 1, run.findOrLast(current.stop));
}

std::size_t stopOf(const LessonPage& page, const Run& run) {
  return page.show.problem ? 0 : run.findOrLast(page.stop);
}

bool isWrittenFor(const Lesson& lesson, std::size_t index, const World& scene, RunOptions options) {
  const LessonPage& page = lesson.pages[index];
  const RunOptions& written = page.show.run;
  options.appearance = written.appearance;
  if (page.lastColumn && options.column > written.column && options.column <= page.lastColumn)
    options.column = written.column;
  if (!page.rays.empty()) {
    options.lens.screen = written.lens.screen;
    options.column = written.column;
  }
  return options == written && scene == lesson.scenes[page.scene];
}

std::size_t pageShowing(const Lesson& lesson, std::size_t stored, const World& scene,
                        const RunOptions& options, std::size_t cursor) {
  // A page that holds for any scene shows whatever was stored with it.
  if (stored < lesson.pages.size() && lesson.pages[stored].anyRay &&
      !contains(lesson.scenes, scene))
    return stored;
  std::optional<std::size_t> best;
  for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
    if (!isWrittenFor(lesson, index, scene, options)) continue;
    const std::unique_ptr<Run> run = startPage(lesson, index).stepped;
    const bool started = startOf(lesson, index, *run) <= cursor;
    if (index == stored && started && cursor <= stopOf(lesson.pages[index], *run)) return index;
    if (!best || started) best = index;
  }
  return best.value_or(std::min(stored, lesson.pages.size() - 1));
}

void checkLesson(const Lesson& lesson) {
  for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
    const std::optional<Notice> failure = failureOf([&] {
      checkSteps(lesson, page);
      checkMistake(lesson, page);
    });
    if (failure) throw UserError::onPage(failure->message, page + 1);
  }
}

LoadedFile loadLesson(const std::string& source) {
  if (const BuiltInLesson* lesson = findBuiltIn(source)) return lesson->loaded;
  return loadFile(pathFromUtf8(source));
}

Notices noticesOf(const Lesson& lesson) {
  Notices notices;
  for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
    for (const Message& message : unknownIn(lesson.pages[page], *startPage(lesson, page).stepped))
      notices.push_back(UserError::onPage(message, page + 1).notice);
  }
  return notices;
}

}  // namespace raystep::app
