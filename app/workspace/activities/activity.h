#pragma once

#include <memory>
#include <variant>

#include "check/diagnosis.h"
#include "formats/lesson/lesson.h"
#include "workspace/activities/quiz.h"

namespace raystep::app {

/// What an activity shows and allows.
struct Rules {
  bool ruler = true;
  /// The steps past this one are not to be seen yet, nor whatever would give them away.
  std::optional<std::size_t> lastOpenStep{};
  const Mistake* mistake = nullptr;
  std::string_view lit{};      ///< A variable's name. It is lit while the pointer is on no other.
  std::string_view rival{};    ///< The method that runs beside the stepped one.
  bool outlivesScene = false;  ///< It goes on when another scene is opened.
};

struct Exploring {
  static Rules rules() { return {}; }
};

struct InLesson {
  std::shared_ptr<const Lesson> lesson;
  std::string source;  ///< A built-in lesson's id, or a file's path.
  std::size_t pageIndex = 0;
  std::optional<std::size_t>
      asksAt{};  ///< The step that the page's question is about, until it is answered.
  std::optional<Feedback> feedback{};
  std::optional<std::size_t> chosen{};  ///< Of the page's choices.

  const LessonPage& page() const { return lesson->pages[pageIndex]; }
  bool onLastPage() const { return pageIndex + 1 == lesson->pages.size(); }
  Rules rules() const {
    return {.ruler = page().show.ruler,
            .lastOpenStep = asksAt,
            .mistake = findMistake(page().show.mistake),
            .lit = page().show.variable,
            .rival = page().show.compare};
  }
};

struct Predicting {
  /// The lesson that it was started in, and goes back to.
  struct Bookmark {
    InLesson lesson;
    std::size_t cursor;
    std::uint64_t sceneCount;
  };

  Quiz quiz{};
  std::optional<Bookmark> returnsTo{};

  Rules rules() const {
    return {.ruler = false, .lastOpenStep = quiz.revealed(), .outlivesScene = true};
  }
};

struct ShowingMistake {
  const Mistake* mistake;

  Rules rules() const { return {.mistake = mistake, .outlivesScene = true}; }
};

struct Comparing {
  std::string rival;

  Rules rules() const { return {.ruler = false, .rival = rival, .outlivesScene = true}; }
};

struct CheckingLog {
  Diagnosis diagnosis;
  std::string_view lit{};

  Rules rules() const { return {.ruler = false, .lit = lit}; }
};

/// The one thing that the user is doing with the scene.
using Activity =
    std::variant<Exploring, InLesson, Predicting, ShowingMistake, Comparing, CheckingLog>;

}  // namespace raystep::app
