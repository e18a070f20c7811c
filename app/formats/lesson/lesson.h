#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document.h"
#include "formats/scene/showing.h"

namespace raystep::app {

/// "end": a place that no ray gets to.
inline constexpr StepPlace endOfRun{-1, 0};

struct LessonPage {
  std::size_t scene;               ///< An index into the lesson's scenes.
  std::optional<StepPlace> start;  ///< By default the step after the page before.
  StepPlace stop;
  Showing show;
  LocalText text;
};

struct Lesson {
  LocalText title;
  std::vector<Scene> scenes;
  std::vector<LessonPage> pages;  ///< At least one.
};

inline constexpr std::size_t maxLessonPages = 200;

/// The lesson, with its first page as the document; nothing if the text is some other JSON.
/// Throws a `UserError`.
std::optional<Loaded> readLessonJson(std::string_view text, const Overrides& overrides);

}  // namespace raystep::app
