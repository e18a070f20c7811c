#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "support/rig.h"
#include "workspace/activities/in_lesson.h"

// Short ways to work the window, and to see where it has got to.

namespace raystep::app {

inline void tapEach(Rig& rig, std::initializer_list<const char*> ids) {
  for (const char* id : ids) rig.tap(id);
}

/// Taps a control, in the … menu if it is not on screen, and leaves that menu closed.
inline void pick(Rig& rig, const std::string& id) {
  if (rig.find(id) == nullptr) rig.tap("more");
  rig.tap(id);
  if (rig.mainWindow.state().popup && rig.find(id) != nullptr) rig.press(Key::Escape);
}

/// Presses a control by Tab and Enter. Throws if Tab never reaches it.
inline void pressByKeyboard(Rig& rig, const std::string& id) {
  for (int presses = 0; rig.mainWindow.memory().focus != id; rig.press(Key::Tab)) {
    if (++presses > 40) throw std::runtime_error("Tab does not reach " + id);
  }
  rig.press(Key::Enter);
}

/// Opens a tab at the board's foot.
inline void showTab(Rig& rig, Tab tab) {
  rig.editor().changeView([tab](ViewState& view) { view.tab = tab; });
  rig.settle();
}

inline void goToStep(Rig& rig, std::size_t index) {
  rig.editor().goTo(index);
  rig.settle();
}

inline Moment momentIn(const Rig& rig) { return rig.workspace.shownStep().moment; }
inline const GridRun& gridRunIn(const Rig& rig) { return *rig.workspace.editor().run().onGrid(); }
inline const InLesson& lessonOf(const Rig& rig) { return *rig.workspace.doing<InLesson>(); }

inline bool isAtLessonsEnd(const Rig& rig) {
  const InLesson& lesson = lessonOf(rig);
  const Editor& editor = lesson.editor();
  return lesson.onLastPage() &&
         Beat::of(editor.view(), editor.cursor()) ==
             beatsOf(lesson.lesson(), lesson.pageIndex(), editor.run(), rig.workspace.pace())
                 .back();
}

inline std::string textOfFigure(const Figure& figure) {
  std::string all;
  for (const Shape& shape : figure.shapes()) {
    if (const auto* text = std::get_if<Text>(&shape)) all += text->text + ' ';
  }
  return all;
}

}  // namespace raystep::app
