#include "window/actions.h"
#include "window/panels.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/snapping.h"

namespace raystep::app {
namespace {

/// In cells to the right and down; in the 3D view, as the camera faces.
void nudgeOrigin(Context& c, int right, int down) {
  if (c.showsFirstPerson()) {
    walkCamera(c, -down, right);
    return;
  }
  const Inputs& inputs = c.editor().inputs();
  moveOrigin(c.editor(), {tidy(inputs.rayPos.x + right * snapStep(inputs.cellWidth)),
                          tidy(inputs.rayPos.y + down * snapStep(inputs.cellHeight))});
}

void handleCharacter(Context& c, char32_t character) {
  // A stray key would move the ray, and so start the round again.
  if (c.ui.study.quiz &&
      std::u32string_view(U"wasdqeWASDQE").find(character) != std::u32string_view::npos)
    return;
  switch (character) {
    case 'p':
    case 'P': c.ui.playback.toggle(c.editor(), c.now); break;
    case 'l':
    case 'L': c.workspace.setLanguage(otherLanguage(c.workspace.language())); break;
    case 'f':
    case 'F': c.ui.grid.viewport.fit(); break;
    case 'w':
    case 'W': nudgeOrigin(c, 0, -1); break;
    case 'a':
    case 'A': nudgeOrigin(c, -1, 0); break;
    case 's':
    case 'S': nudgeOrigin(c, 0, 1); break;
    case 'd':
    case 'D': nudgeOrigin(c, 1, 0); break;
    case 'q':
    case 'Q': turnRay(c, -1); break;
    case 'e':
    case 'E': turnRay(c, 1); break;
    default: break;
  }
}

void handleControlKey(Context& c, const KeyPress& press) {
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

void handleKey(Context& c, const KeyPress& press) {
  Editor& editor = c.editor();
  switch (press.key) {
    case Key::Right: press.shift ? editor.nextIteration() : stepForward(c); break;
    case Key::Left: press.shift ? editor.previousIteration() : stepBack(c); break;
    case Key::PageDown:
    case Key::Space: stepForward(c); break;
    case Key::PageUp: stepBack(c); break;
    case Key::Home: editor.goTo(0); break;
    case Key::End: editor.last(); break;
    case Key::F1: c.show(helpDialog()); break;
    case Key::F5: setPresenting(c, !c.ui.presenting); break;
    case Key::Character: handleControlKey(c, press); break;
    case Key::Escape:
      if (c.gui.memory.focus) {
        c.gui.memory.focus.reset();
      } else if (c.ui.presenting) {
        setPresenting(c, false);
      } else {
        c.workspace.notices.clear();
      }
      break;
    default: break;
  }
}

}  // namespace

void handleShortcuts(Context& c) {
  const FrameInput& input = c.gui.input;
  if (input.key && input.key->key == Key::Character && input.key->character == 'v') {
    c.host.requestPaste();
  }
  if (c.gui.memory.edit) return;
  if (c.ui.popup) {
    const char32_t typed = input.typed.value_or(0);
    if (typed == 'l' || typed == 'L') handleCharacter(c, typed);
    return;
  }
  if (input.key) handleKey(c, *input.key);
  if (input.typed) handleCharacter(c, *input.typed);
}

}  // namespace raystep::app
