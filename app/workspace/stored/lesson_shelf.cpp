#include "workspace/stored/lesson_shelf.h"

#include <algorithm>
#include <chrono>

#include "base/system/files.h"
#include "formats/load.h"
#include "formats/text_file.h"
#include "teaching/lessons/lessons.h"
#include "workspace/stored/unused_choices.h"

namespace raystep::app {

std::vector<ShelvedLesson> LessonShelf::list() const {
  std::vector<ShelvedLesson> lessons;
  for (const Path& folder : foldersHolding(root_, lessonFileIn({}))) {
    ShelvedLesson& shelved =
        lessons.emplace_back(ShelvedLesson{folder, {}, 0, Readability::Damaged});
    const std::optional<Notice> failure = failureOf([&shelved] {
      if (const auto lesson = loadFile(lessonFileIn(shelved.folder)).lesson)
        shelved = {shelved.folder, lesson->title, lesson->pages.size()};
    });
    if (failure) shelved.readability = readabilityOf(failure);
  }
  std::sort(lessons.begin(), lessons.end(),
            [](const ShelvedLesson& a, const ShelvedLesson& b) { return a.folder > b.folder; });
  return lessons;
}

Path LessonShelf::newFolder() const {
  using namespace std::chrono;
  return root_ / std::to_string(
                     duration_cast<microseconds>(system_clock::now().time_since_epoch()).count());
}

LessonEditor LessonShelf::take(const Path& folder) {
  const Path file = lessonFileIn(folder);
  return withErrorContext(toUtf8(file), [&] {
    std::string text = loadBytes(file);
    const std::optional<LoadedFile> loaded = readLessonJson(textOf(text), {});
    if (!loaded) throw UserError({"json.wrongFormat", {{"format", "raystep-lesson"}}});
    checkLesson(*loaded->lesson);
    written_ = {folder, 0};
    text_ = std::move(text);
    return LessonEditor(folder, *loaded->lesson, loadUnusedChoices(folder));
  });
}

bool LessonShelf::put(LessonEditor& lessonEditor) {
  if (written_ == std::pair(lessonEditor.folder(), lessonEditor.revision())) return true;
  std::string onDisk;
  const Path file = lessonFileIn(lessonEditor.folder());
  std::error_code ignored;
  const bool unreadable =
      std::filesystem::exists(file, ignored) && failureOf([&] { onDisk = loadBytes(file); });
  const bool untouched = !unreadable && (onDisk.empty() || onDisk == text_);
  if (!untouched) {
    lessonEditor.moveTo(newFolder());
    lessonEditor.change([](LessonEditor::State& state) {
      for (std::string* title : {&state.title.turkish, &state.title.english})
        *title += title->empty() ? "" : " (2)";
    });
  }
  const Path& folder = lessonEditor.folder();
  if (lessonEditor.current() == nullptr) {
    removeFolder(folder);
  } else {
    std::string text = writeLessonJson(lessonEditor.lesson());
    withErrorContext(toUtf8(folder), [&] { std::filesystem::create_directories(folder); });
    saveBytes(lessonFileIn(folder), text);
    text_ = std::move(text);
    saveUnusedChoices(lessonEditor);
  }
  written_ = {folder, lessonEditor.revision()};
  return untouched;
}

}  // namespace raystep::app
