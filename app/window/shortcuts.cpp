#include "window/shortcuts.h"

#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"
#include "window/lesson_editor/editor_dialogs.h"
#include "workspace/activities/practising.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/snapping.h"

namespace raystep::app {
namespace {

/// In cells to the right and down; in the 3D view, as the camera faces.
void nudgeOrigin(const Controller& c, int right, int down) {
  if (c.editor().view().tab == Tab::FirstPerson) {
    walkCamera(c, -down, right);
    return;
  }
  const Inputs inputs = inputsOf(c.editor());
  moveOrigin(c.editor(), {tidy(inputs.rayPos.x + right * snapStep(inputs.cellWidth)),
                          tidy(inputs.rayPos.y + down * snapStep(inputs.cellHeight))});
}

/// A stray letter should not black out the screen, or pick up the pen, at home.
void handlePresenterKey(const Controller& c, char32_t character) {
  switch (character) {
    case 'b':
    case '.': c.window.blackedOut = true; break;  // Remotes send either.
    case 'm': toggling(Tool::Pen)(c); break;
    case 'h': toggling(Tool::Highlighter)(c); break;
    case 'n': toggling(Diagram::BlankPage)(c); break;
    case 'c': clearInk(c); break;
    case 'r': toggleAskFirst(c); break;
    case 't': togglePin(c); break;
    case 'o': toggling(Diagram::Recap)(c); break;
    default: break;
  }
}

void handleCharacter(const Controller& c, char32_t character) {
  if (c.window.presenting) handlePresenterKey(c, character);
  if (auto* practice = c.workspace.doing<Practising>()) {
    if (character == '?' && !practice->isMarking()) practice->giveHint(c.workspace);
    if (std::u32string_view(U"wasdqe").find(character) != std::u32string_view::npos) return;
  }
  switch (character) {
    case 'p': togglePlaying(c); break;
    case 'l': translate(c); break;
    case 'f': toggleWholeGrid(c); break;
    case 'w': nudgeOrigin(c, 0, -1); break;
    case 'a': nudgeOrigin(c, -1, 0); break;
    case 's': nudgeOrigin(c, 0, 1); break;
    case 'd': nudgeOrigin(c, 1, 0); break;
    case 'q': turnRay(c, -1); break;
    case 'e': turnRay(c, 1); break;
    default: break;
  }
}

void handleControlKey(const Controller& c, const KeyPress& press) {
  switch (press.character) {
    case 'z': press.shift ? c.editor().redo() : c.editor().undo(); break;
    case 'y': c.editor().redo(); break;
    case 'o': openScene(c); break;
    case 's': press.shift ? saveSceneAs(c) : saveOpenScene(c); break;
    case '+':
    case '=': c.settings().stepTextSize(1); break;
    case '-': c.settings().stepTextSize(-1); break;
    case '0': c.settings().textSize = 1; break;
    default: break;
  }
}

void handleKey(const Controller& c, const KeyPress& press, GuiMemory& gui) {
  switch (press.key) {
    case Key::Right: press.shift ? skip(c, 1) : stepForward(c); break;
    case Key::Left: press.shift ? skip(c, -1) : stepBack(c); break;
    case Key::PageDown:
    case Key::Space: stepForward(c); break;
    case Key::PageUp: stepBack(c); break;
    case Key::Home: goingTo(0)(c); break;
    case Key::End: goingTo(c.editor().run().last())(c); break;
    case Key::F1:
      c.show(helpDialog());
      gui.focus = "helpText";
      break;
    case Key::F5: setPresenting(c, !c.window.presenting); break;
    case Key::Character: handleControlKey(c, press); break;
    case Key::Escape:
      if (gui.focus) {
        gui.focus.reset();
      } else if (c.editor().view().diagram == Diagram::Recap &&
                 !c.workspace.activity().isGuided()) {
        toggling(Diagram::Recap)(c);
      } else if (c.window.presenting) {
        setPresenting(c, false);
      } else {
        c.workspace.notices.clear();
      }
      break;
    default: break;
  }
}

}  // namespace

void handleShortcuts(const Controller& c, const FrameInput& input, GuiMemory& gui) {
  if (input.key && input.key->key == Key::Character && input.key->character == 'v')
    c.host.requestPaste();
  const bool saves = input.key && input.key->saves();
  if (gui.edit && !saves && !(input.key && input.key->sizesText())) return;
  if (saves && c.window.popup && c.workspace.lessonEditor() != nullptr) return saveLessonFile(c);
  // The press after a remote's blank button only brings the screen back.
  const bool blanks = c.window.presenting && input.typed && input.blankKey && !c.window.popup;
  if (blanks || (c.window.blackedOut && (input.key || input.typed))) {
    c.window.blackedOut = !c.window.blackedOut;
    return;
  }
  char32_t typed = input.typed.value_or(0);
  if (typed >= 'A' && typed <= 'Z') typed += 'a' - 'A';
  if (input.key && !c.window.popup) handleKey(c, *input.key, gui);
  if (typed == 'l' || !c.window.popup) handleCharacter(c, typed);
}

}  // namespace raystep::app
