#pragma once

#include <optional>

#include "formats/lesson/lesson.h"
#include "stage/shown_step.h"
#include "teaching/lessons/beats.h"

namespace raystep::app {

/// What the class has answered to a page's question.
struct Reply {
  bool right = false;
  std::optional<std::size_t> choice{};
  std::vector<Message> feedback{};
};

/// Where a lesson has got to on a page.
struct PagePlace {
  const Lesson& lesson;
  std::size_t page;
  Beat beat;
  Pace pace = Pace::ByStep;
  std::optional<Reply> reply{};
};

/// The page's words at that place. The runs must outlive them.
Overlay overlayOf(const PagePlace& place, const ViewRuns& runs, Language language,
                  bool withTranslation = false);

}  // namespace raystep::app
