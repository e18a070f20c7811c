#pragma once

#include <string>
#include <vector>

#include "formats/lesson/lesson.h"
#include "methods/run.h"
#include "teaching/mistakes/mistakes.h"

namespace raystep::app {

struct BuiltInLesson {
  std::string id;
  Loaded loaded;
};

/// In the order to take them.
const std::vector<BuiltInLesson>& builtInLessons();

/// The page's ray, without any mistake. The lesson must outlive it.
std::unique_ptr<Run> startPage(const Lesson& lesson, std::size_t page,
                               const Mistake* mistake = nullptr);
/// Where a page starts in its run.
std::size_t startOf(const Lesson& lesson, std::size_t page, const Run& run);

/// Each throws a `UserError` for a page that names what does not exist.
void checkStepsOf(const Lesson& lesson);
void checkMistakesOf(const Lesson& lesson);

/// Both of those.
void checkLesson(const Lesson& lesson);

/// A built-in lesson by its id, or else a file's. Throws a `UserError`.
Loaded loadLesson(const std::string& source);

/// About what is shown as typed, in a lesson that has passed those checks.
Notices noticesOf(const Lesson& lesson);

}  // namespace raystep::app
