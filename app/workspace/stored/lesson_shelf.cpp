#include "workspace/stored/lesson_shelf.h"

#include <algorithm>
#include <chrono>

#include "base/system/files.h"
#include "formats/load.h"
#include "formats/text_file.h"

namespace raystep::app {

std::vector<ShelvedLesson> LessonShelf::list() const {
  std::vector<ShelvedLesson> lessons;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(root_, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code ignored;
    if (!std::filesystem::exists(lessonFileIn(entry->path()), ignored)) continue;
    ShelvedLesson& shelved = lessons.emplace_back(ShelvedLesson{entry->path(), {}, 0});
    failureOf([&shelved] {
      if (const auto lesson = loadFile(lessonFileIn(shelved.folder)).lesson)
        shelved = {shelved.folder, lesson->title, lesson->pages.size()};
    });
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
  const Loaded loaded = loadFile(lessonFileIn(folder));
  if (!loaded.lesson) throw UserError({"json.wrongFormat", {{"format", "raystep-lesson"}}});
  return {folder, *loaded.lesson};
}

void LessonShelf::put(const LessonEditor& lessonEditor) {
  const std::pair revision{lessonEditor.folder(), lessonEditor.revision()};
  if (written_ == revision) return;
  if (lessonEditor.current() == nullptr) return removeFolder(lessonEditor.folder());
  const std::string text = writeLessonJson(lessonEditor.lesson());
  if (text.size() > maxFileBytes) throw UserError({"file.tooLarge"});
  about(toUtf8(lessonEditor.folder()),
        [&] { std::filesystem::create_directories(lessonEditor.folder()); });
  saveBytes(lessonFileIn(lessonEditor.folder()), text);
  written_ = revision;
}

}  // namespace raystep::app
