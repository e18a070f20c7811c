#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document.h"
#include "raystep/trace.h"
#include "raystep/variables.h"

namespace raystep::app {

/// A step of a trace. One that the trace does not reach stands for its end.
struct StepPlace {
  int step = 1;
  int iteration = 1;

  std::size_t in(const Trace& trace) const {
    return trace.find(step, iteration).value_or(trace.size() - 1);
  }
};

enum class Tab : std::uint8_t { Values, Code, Table, FirstPerson, Scene };

/// What a page shows besides the grid and the step card.
struct PageView {
  Tab tab = Tab::Values;
  bool ruler = false;
  std::optional<Variable> variable{};
  std::string mistake{};
  std::optional<double> fixedStep{};  ///< Compares DDA with marching in steps of this length.
  std::optional<Vec2> cameraDir{};    ///< Where the camera faces, if not along the ray.
};

struct LessonPage {
  std::size_t scene;  ///< An index into the lesson's scenes.
  StepPlace start;
  StepPlace stop;
  PageView show;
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
