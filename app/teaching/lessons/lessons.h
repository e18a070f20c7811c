#pragma once

#include <string>
#include <vector>

#include "formats/lesson/lesson.h"
#include "methods/mistakes/mistakes.h"
#include "methods/run.h"
#include "methods/view_runs.h"

namespace raystep::app {

struct BuiltInLesson {
  std::string id;
  const char* part;  ///< The key of the part of the course that it belongs to.
  LoadedFile loaded;
};

/// In the order to take them.
const std::vector<BuiltInLesson>& builtInLessons();

/// Each is null if there is none.
const BuiltInLesson* findBuiltIn(const std::string& id);
const BuiltInLesson* lessonAfter(const std::string& id);

/// The part that is beside the course.
inline constexpr const char* otherMethodsPart = "course.methods";

/// The lesson must outlive them.
inline ViewRuns startPage(const Lesson& lesson, std::size_t page) {
  return startRuns(lesson.scenes[lesson.pages[page].scene], lesson.pages[page].show);
}
/// Where a page starts in its run.
std::size_t startOf(const Lesson& lesson, std::size_t page, const Run& run);

std::size_t stopOf(const LessonPage& page, const Run& run);
/// Whether a page's words were written for this scene, stepped in this way.
bool isWrittenFor(const Lesson& lesson, std::size_t index, const World& scene, RunOptions options);
/// The page that shows a stored step. A built-in lesson's pages may have moved since it was stored.
std::size_t pageShowing(const Lesson& lesson, std::size_t stored, const World& scene,
                        const RunOptions& options, std::size_t cursor);

/// Throws a `UserError` for a page that names what does not exist.
void checkLesson(const Lesson& lesson);

/// A built-in lesson by its id, or else a file's. Throws a `UserError`.
LoadedFile loadLesson(const std::string& source);

/// About what is shown as typed, in a lesson that has passed those checks.
Notices noticesOf(const Lesson& lesson);

}  // namespace raystep::app
