#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "base/system/paths.h"
#include "formats/lesson/lesson.h"

namespace raystep::app {

/// A lesson in the making. Unlike a finished one, it may have no page.
class LessonEditor {
 public:
  struct Page {
    std::shared_ptr<const World> scene;
    LessonPage page;
    /// What was typed for a question of choices, while the page asks something else.
    std::vector<PageQuestion::Choice> unusedChoices{};

    /// Changes the question. Choices that were typed come back with the next question of choices.
    void ask(std::optional<PageQuestion> question);
    bool operator==(const Page&) const = default;
  };

  struct State {
    LocalText title{};
    std::vector<Page> pages{};
    std::size_t current = 0;

    bool operator==(const State&) const = default;
  };

  /// `folder` is where it is kept.
  explicit LessonEditor(Path folder) : folder_(std::move(folder)) {}
  /// `unusedChoices` goes by the page's index.
  LessonEditor(Path folder, const Lesson& lesson,
               const std::vector<std::vector<PageQuestion::Choice>>& unusedChoices = {});

  const Path& folder() const { return folder_; }
  const State& state() const { return state_; }
  /// Null while there is none.
  const Page* current() const {
    return state_.pages.empty() ? nullptr : &state_.pages[state_.current];
  }
  std::uint64_t revision() const { return revision_; }
  /// Needs a page.
  Lesson lesson() const;

  void moveTo(Path folder) { folder_ = std::move(folder); }
  void select(std::size_t index) {
    state_.current = std::min(index, std::max<std::size_t>(1, state_.pages.size()) - 1);
  }
  /// After the current one. Throws a `UserError` past the limit.
  void insert(Page page);
  void remove();
  void move(int by);
  /// Changes with the same `run`, one after the other, are one entry for undo, as typing is.
  void change(const std::function<void(State&)>& edit, std::string run = {});

  bool canUndo() const { return !before_.empty(); }
  bool canRedo() const { return !after_.empty(); }
  void undo() { travel(before_, after_); }
  void redo() { travel(after_, before_); }

 private:
  void travel(std::vector<State>& from, std::vector<State>& to);

  Path folder_;
  State state_;
  std::vector<State> before_;
  std::vector<State> after_;
  std::string run_;
  std::uint64_t revision_ = 0;
};

}  // namespace raystep::app
