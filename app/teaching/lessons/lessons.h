#pragma once

#include <string>
#include <vector>

#include "formats/lesson/lesson.h"
#include "methods/run.h"
#include "teaching/mistakes/mistakes.h"
#include "teaching/view_runs.h"

namespace raystep::app {

struct BuiltInLesson {
  std::string id;
  Loaded loaded;
};

/// In the order to take them.
const std::vector<BuiltInLesson>& builtInLessons();

/// The lesson must outlive them.
inline ViewRuns startPage(const Lesson& lesson, std::size_t page) {
  return startRuns(lesson.scenes[lesson.pages[page].scene], lesson.pages[page].show);
}
/// Where a page starts in its run.
std::size_t startOf(const Lesson& lesson, std::size_t page, const Run& run);

/// Throws a `UserError` for a page that names what does not exist.
void checkLesson(const Lesson& lesson);

/// A built-in lesson by its id, or else a file's. Throws a `UserError`.
Loaded loadLesson(const std::string& source);

/// About what is shown as typed, in a lesson that has passed those checks.
Notices noticesOf(const Lesson& lesson);

}  // namespace raystep::app
