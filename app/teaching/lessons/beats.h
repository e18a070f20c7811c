#pragma once

#include <optional>
#include <vector>

#include "formats/lesson/lesson.h"
#include "methods/pace.h"

namespace raystep::app {

/// What one press shows of a lesson's page. The window and the slides go through the same ones.
struct Beat {
  std::size_t cursor = 0;
  std::optional<int> part{};
  bool asking = false;
  std::optional<int> column{};
  int rays = 0;  ///< Of the lamp, or else the screen's columns.

  static Beat of(const ViewState& view, std::size_t cursor);
  void applyTo(ViewState& view) const;

  bool operator==(const Beat&) const = default;
};

/// How many parts the page's diagram or last step can be shown in.
int partCountOf(const LessonPage& page, const Run& run);

/// First the page's question, then its steps. Never empty.
std::vector<Beat> beatsOf(const Lesson& lesson, std::size_t index, const Run& run, Pace pace);

/// A page may go by the cell, whatever the user's own pace is.
inline Pace paceOf(const LessonPage& page, Pace usual) {
  return page.byCell                            ? Pace::EveryCell
         : page.question || !page.parts.empty() ? Pace::ByStep
                                                : usual;
}

}  // namespace raystep::app
