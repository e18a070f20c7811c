#include "workspace/activities/activity.h"

#include <algorithm>

#include "workspace/editor/edits.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

bool goesOnToNextColumn(const Editor& editor) {
  return editor.atEnd() && !editor.view().asking && editor.options().column &&
         hasNextColumn(editor);
}

void askIfWanted(const Workspace& workspace, Editor& editor) {
  if (workspace.asksFirst) editor.changeView([](ViewState& view) { view.asking = true; });
}

}  // namespace

Overlay Activity::overlay(const Workspace& workspace) const { return {.pace = workspace.pace()}; }

bool Activity::canGoForward(const Workspace& /*workspace*/) const {
  return !editor_.atEnd() || editor_.view().asking || goesOnToNextColumn(editor_);
}

bool Activity::canGoBack(const Workspace& /*workspace*/) const {
  return editor_.cursor() > 0 || (!editor_.view().problem && !isGuided());
}

std::optional<Message> Activity::goForward(Workspace& workspace) {
  if (goesOnToNextColumn(editor_)) {
    nextColumn(editor_);
    return std::nullopt;
  }
  const bool reveals = editor_.view().asking || editor_.atEnd();
  editor_.next(workspace.pace());
  if (!reveals) askIfWanted(workspace, editor_);
  return std::nullopt;
}

void Activity::goBack(Workspace& workspace) { editor_.back(workspace.pace()); }

void Activity::goTo(Workspace& workspace, std::size_t index) {
  const bool isAhead = index > editor_.cursor() || editor_.view().problem;
  editor_.goTo(index);
  if (isAhead) askIfWanted(workspace, editor_);
}

bool Activity::holdsWork(const Editor& beneath) const {
  return hasOwnDocument(beneath) && editor_.document().holdsWork();
}

bool hasNextColumn(const Editor& editor) {
  const RunOptions& options = editor.options();
  return editor.can().column && options.column.value_or(-1) + 1 < options.lens.screen.x;
}

void nextColumn(Editor& editor, int count) {
  const std::optional<int> column = editor.options().column;
  if (!column) editor.last();
  pickColumn(editor, column ? std::min(*column + count, editor.options().lens.screen.x - 1) : 0);
}

}  // namespace raystep::app
