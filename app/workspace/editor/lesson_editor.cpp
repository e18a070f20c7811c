#include "workspace/editor/lesson_editor.h"

#include <utility>

namespace raystep::app {

void LessonEditor::Page::ask(std::optional<PageQuestion> question) {
  if (page.question && page.question->kind == PageQuestion::Kind::Choices)
    unusedChoices = std::move(page.question->choices);
  if (question && question->kind == PageQuestion::Kind::Choices && !unusedChoices.empty())
    question->choices = std::exchange(unusedChoices, {});
  page.question = std::move(question);
}

LessonEditor::LessonEditor(Path folder, const Lesson& lesson,
                           const std::vector<std::vector<PageQuestion::Choice>>& unusedChoices)
    : folder_(std::move(folder)), state_{lesson.title} {
  for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
    LessonPage page = lesson.pages[index];
    const bool shares = index > 0 && page.scene == lesson.pages[index - 1].scene;
    state_.pages.push_back(
        {shares ? state_.pages.back().scene : std::make_shared<World>(lesson.scenes[page.scene]),
         std::move(page)});
    if (index < unusedChoices.size()) state_.pages.back().unusedChoices = unusedChoices[index];
  }
}

Lesson LessonEditor::lesson() const {
  Lesson lesson{state_.title, {}, {}};
  for (const Page& page : state_.pages) {
    if (lesson.scenes.empty() || lesson.scenes.back() != *page.scene)
      lesson.scenes.push_back(*page.scene);
    lesson.pages.push_back(page.page);
    lesson.pages.back().scene = lesson.scenes.size() - 1;
  }
  return lesson;
}

void LessonEditor::change(const std::function<void(State&)>& edit, std::string run) {
  State changed = state_;
  edit(changed);
  if (changed == state_) return;
  if (run.empty() || run != run_) before_.push_back(state_);
  state_ = std::move(changed);
  run_ = std::move(run);
  after_.clear();
  ++revision_;
}

void LessonEditor::insert(Page page) {
  if (state_.pages.size() == maxLessonPages)
    throw UserError({"lessonEditor.full", {{"high", maxLessonPages}}});
  change([&page](State& state) {
    state.current = state.pages.empty() ? 0 : state.current + 1;
    state.pages.insert(state.pages.begin() + static_cast<std::ptrdiff_t>(state.current),
                       std::move(page));
  });
}

void LessonEditor::remove() {
  change([](State& state) {
    if (!state.pages.empty())
      state.pages.erase(state.pages.begin() + static_cast<std::ptrdiff_t>(state.current));
    if (state.current > 0 && state.current == state.pages.size()) --state.current;
  });
}

void LessonEditor::move(int by) {
  change([by](State& state) {
    const std::size_t to = state.current + static_cast<std::size_t>(by);
    if (to < state.pages.size())
      std::swap(state.pages[to], state.pages[std::exchange(state.current, to)]);
  });
}

void LessonEditor::travel(std::vector<State>& from, std::vector<State>& to) {
  if (from.empty()) return;
  to.push_back(std::exchange(state_, std::move(from.back())));
  from.pop_back();
  run_.clear();
  ++revision_;
}

}  // namespace raystep::app
