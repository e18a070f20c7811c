#pragma once

#include <memory>
#include <string>

#include "formats/lesson/lesson.h"

namespace raystep::app {

/// A lesson being gone through.
struct LessonRun {
  std::shared_ptr<const Lesson> lesson;
  std::string source;  ///< A built-in lesson's id, or a file's path.
  std::size_t pageIndex = 0;

  const LessonPage& page() const { return lesson->pages[pageIndex]; }
  bool onLastPage() const { return pageIndex + 1 == lesson->pages.size(); }
};

}  // namespace raystep::app
