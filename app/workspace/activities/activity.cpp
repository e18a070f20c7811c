#include "workspace/activities/activity.h"

#include <algorithm>

#include "workspace/editor/edits.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

bool goesOnToNextColumn(const Workspace& workspace) {
  return workspace.editor().atEnd() && workspace.editor().options().column &&
         hasNextColumn(workspace);
}

}  // namespace

bool Activity::canGoForward(const Workspace& workspace) const {
  return !workspace.editor().atEnd() || goesOnToNextColumn(workspace);
}

bool Activity::canGoBack(const Workspace& workspace) const {
  return workspace.editor().cursor() > 0 || (!workspace.editor().view().problem && !rules().guided);
}

std::optional<Message> Activity::goForward(Workspace& workspace) {
  goesOnToNextColumn(workspace) ? nextColumn(workspace) : workspace.editor().next();
  return std::nullopt;
}

void Activity::goBack(Workspace& workspace) { workspace.editor().back(); }

column::FirstPerson Activity::firstPerson(const Editor& editor) const {
  return firstPersonOf(editor.scene(), editor.view());
}

bool hasNextColumn(const Workspace& workspace) {
  const RunOptions& options = workspace.editor().options();
  return options.column.value_or(-1) + 1 < options.lens.screen.x && !workspace.rules().lastOpenStep;
}

void nextColumn(Workspace& workspace, int count) {
  Editor& editor = workspace.editor();
  const std::optional<int> column = editor.options().column;
  if (!column) editor.last();
  pickColumn(editor, column ? std::min(*column + count, editor.options().lens.screen.x - 1) : 0);
}

}  // namespace raystep::app
