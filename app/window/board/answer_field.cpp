#include "base/language/text.h"
#include "toolkit/text_field.h"
#include "window/board/board_panel.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/practising.h"

namespace raystep::app {

namespace {

/// The hint's key works while the field has the keys too.
void takeHintKey(const Frame& f) {
  std::optional<GuiMemory::Edit>& edit = f.gui.memory.edit;
  const auto* practice = f.workspace.doing<Practising>();
  edit->offersHint = practice != nullptr && !practice->isMarking();
  if (!edit->offersHint || !contains(edit->text, '?')) return;
  f.memory.board.typedAnswer.clear();
  f.gui.input.typed.reset();
  f.post([byTouch = edit->byTouch](const Controller& c) {
    auto* practising = c.workspace.doing<Practising>();
    practising->giveHint(c.workspace);
    if (!practising->exercise().done()) c.memory.board.typesOnByTouch = byTouch;
  });
  edit.reset();
}

}  // namespace

void submitAnswer(const Controller& c) {
  std::string& typed = c.memory.board.typedAnswer;
  const std::string text(trimmed(typed));
  auto* practice = c.workspace.doing<Practising>();
  auto* lesson = c.workspace.doing<InLesson>();
  // A student may have left a cell of the paper empty.
  if (text.empty() && practice != nullptr && practice->isMarking()) {
    practice->goForward(c.workspace);
    return;
  }
  const bool isNumber = practice != nullptr ? practice->enter(c.workspace, text)
                                            : lesson != nullptr && lesson->answerNumber(text);
  if (isNumber) {
    typed.clear();
    c.window.wentForward = true;
    return;
  }
  c.toast(text.empty() ? Message{"practice.typeFirst"}
                       : Message{"scene.notANumber", {{"found", excerpt(text)}}});
}

void drawAnswerField(const Frame& f, const Rect& rect, Symbol symbol) {
  Gui& gui = f.gui;
  BoardMemory& memory = f.memory.board;
  editOnTyping(gui, "answer", Keyboard::Numbers, memory.typedAnswer);
  if (const auto byTouch = std::exchange(memory.typesOnByTouch, std::nullopt);
      byTouch && !gui.memory.edit && !gui.blocked()) {
    startEditing(gui, "answer", memory.typedAnswer, Keyboard::Numbers);
    gui.memory.edit->byTouch = *byTouch;
  }

  const bool byTouch = gui.memory.edit && gui.memory.edit->byTouch;
  const std::optional<Entry> refused = f.isLocked() ? f.shown.exercise->refused() : std::nullopt;
  const auto result = textField(gui, "answer", rect, memory.typedAnswer, Keyboard::Numbers,
                                gui.figure.colorOf(symbol), refused.has_value());
  if (!gui.memory.edit && !refused) gui.figure.box(rect, 6, {}, {f.theme().accent, 2});
  if (gui.memory.edit && gui.memory.edit->id == "answer") takeHintKey(f);
  if (!result) return;
  memory.typedAnswer = result->text;
  // From an empty field Tab goes on to the buttons.
  const bool tabbed = !trimmed(result->text).empty() && gui.input.key && !gui.input.key->shift &&
                      gui.takeKey(Key::Tab);
  if (!result->entered && !tabbed) return;
  f.post(submitAnswer);
  f.post([byTouch](const Controller& c) {
    const auto* practice = c.workspace.doing<Practising>();
    if (practice != nullptr && !practice->exercise().done())
      c.memory.board.typesOnByTouch = byTouch;
  });
}
}  // namespace raystep::app
