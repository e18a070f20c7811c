#include "teaching/lessons/lessons.h"

#include "assets/assets.h"
#include "base/language/text.h"
#include "teaching/mistakes/mistakes.h"

namespace raystep::app {

const std::vector<BuiltInLesson>& builtInLessons() {
  const auto read = [](const char* id, std::string_view text) {
    return BuiltInLesson{id, readLessonJson(text, {}).value()};
  };
  static const std::vector<BuiltInLesson> lessons{read("seven-steps", assets::lessonSevenSteps()),
                                                  read("fixed-steps", assets::lessonFixedSteps()),
                                                  read("corners", assets::lessonCorners()),
                                                  read("range", assets::lessonRange()),
                                                  read("picture", assets::lessonPicture()),
                                                  read("lode", assets::lessonLode())};
  return lessons;
}

void checkMistakesOf(const Lesson& lesson) {
  for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
    const std::string& id = lesson.pages[page].show.mistake;
    if (id.empty() || findMistake(id) != nullptr) continue;
    std::vector<std::string> ids;
    for (const Mistake& mistake : allMistakes()) ids.emplace_back(mistake.id);
    throw UserError::onPage(
        {"lesson.needsChoice",
         {{"key", "mistake"}, {"choices", joined(ids, ", ")}, {"found", excerpt(id)}}},
        page + 1);
  }
}

}  // namespace raystep::app
