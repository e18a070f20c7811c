#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document.h"
#include "formats/scene/view_state.h"

namespace raystep::app {

/// "end": a place that no ray gets to.
inline constexpr StepPlace endOfRun{-1, 0};

/// What a page asks about the step where it stops.
struct PageQuestion {
  enum class Kind : std::uint8_t { Value, Cell, Choices };

  struct Choice {
    LocalText text{};
    LocalText reason{};
    bool right = false;

    bool operator==(const Choice&) const = default;
  };

  Kind kind;
  std::string variable{};
  std::vector<Choice> choices{};

  bool operator==(const PageQuestion&) const = default;
};

struct LessonPage {
  std::size_t scene = 0;             ///< An index into the lesson's scenes.
  std::optional<StepPlace> start{};  ///< By default the step after the page before.
  StepPlace stop{};
  ViewState show{};
  LocalText text{};  ///< Said before its steps. As `RichText` reads it.
  std::optional<PageQuestion> question{};
  LocalText after{};      ///< Said with its last step.
  bool anyRay = false;    ///< Its words hold for any scene, so they stay when that is edited.
  bool textOnly = false;  ///< Its words take the place of its last step's formulas.
  std::optional<int> lastColumn{};  ///< Next goes on to this one, a column at a time.
  LocalText title{};                ///< Its question, which stays at the top of the board.
  /// Of its last step, or of its diagram: one for each press. With none it is shown whole.
  std::vector<int> parts{};
  std::vector<int> rays{};  ///< Next goes on through these counts of columns, or of a lamp's rays.
  bool byCell = false;      ///< Each iteration on the way to its last step takes one press.

  bool operator==(const LessonPage&) const = default;
};

struct Lesson {
  LocalText title;
  std::vector<World> scenes;
  std::vector<LessonPage> pages;  ///< At least one.

  bool operator==(const Lesson&) const = default;
};

inline constexpr std::size_t maxLessonPages = 200;
inline constexpr std::size_t maxLessonText = 4000;
inline constexpr std::size_t maxChoices = 4;
inline constexpr std::size_t maxRayCounts = 8;

/// The lesson, with its first page as the document; nothing if the text is some other JSON.
/// Throws a `UserError`.
std::optional<LoadedFile> readLessonJson(std::string_view text, const Overrides& overrides);

/// An `indent` below 0 puts it on one line. Throws a `UserError` if it is too large to be read.
std::string writeLessonJson(const Lesson& lesson, int indent = 2);

}  // namespace raystep::app
