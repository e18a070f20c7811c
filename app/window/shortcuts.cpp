#include "window/shortcuts.h"

#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"
#include "window/presenter/presenter.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/snapping.h"

namespace raystep::app {
namespace {

/// In cells to the right and down; in the 3D view, as the camera faces.
void nudgeOrigin(const Controller& c, int right, int down) {
  if (showsFirstPerson(c.workspace, c.window)) {
    walkCamera(c, -down, right);
    return;
  }
  const Inputs& inputs = c.editor().inputs();
  moveOrigin(c.editor(), {tidy(inputs.rayPos.x + right * snapStep(inputs.cellWidth)),
                          tidy(inputs.rayPos.y + down * snapStep(inputs.cellHeight))});
}

void handleCharacter(const Controller& c, char32_t character) {
  if (c.window.presenting && handlePresenterKey(c, character)) return;
  // A stray key would move the ray, and so start the round again.
  if (c.workspace.rules().lastOpenStep &&
      std::u32string_view(U"wasdqe").find(character) != std::u32string_view::npos)
    return;
  switch (character) {
    case 'p': togglePlaying(c); break;
    case 'l': c.workspace.setLanguage(otherLanguage(c.workspace.language())); break;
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
  if (isPen(c.window.tool) && press.character == 'z') return undoInk(c.editor());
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
  Editor& editor = c.editor();
  switch (press.key) {
    case Key::Right: press.shift ? editor.nextIteration() : stepForward(c); break;
    case Key::Left: press.shift ? editor.previousIteration() : stepBack(c); break;
    case Key::PageDown:
    case Key::Space: stepForward(c); break;
    case Key::PageUp: stepBack(c); break;
    case Key::Home: editor.goTo(0); break;
    case Key::End: editor.last(); break;
    case Key::F1:
      c.show(helpDialog());
      gui.focus = "helpText";
      break;
    case Key::F5: setPresenting(c, !c.window.presenting); break;
    case Key::Character: handleControlKey(c, press); break;
    case Key::Escape:
      if (gui.focus) {
        gui.focus.reset();
      } else if (c.window.presenter.flow) {
        c.window.presenter.flow = false;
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
  if (gui.edit && !(input.key && input.key->saves())) return;
  if (c.window.presenter.blank && (input.key || input.typed)) {
    c.window.presenter.blank = false;  // The press only brings the screen back.
    return;
  }
  char32_t typed = input.typed.value_or(0);
  if (typed >= 'A' && typed <= 'Z') typed += 'a' - 'A';
  if (input.key && !c.window.popup) handleKey(c, *input.key, gui);
  if (typed == 'l' || !c.window.popup) handleCharacter(c, typed);
}

}  // namespace raystep::app
