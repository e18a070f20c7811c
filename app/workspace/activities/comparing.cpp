#include "workspace/activities/comparing.h"

#include "workspace/workspace.h"

namespace raystep::app {

void chooseOptions(Workspace& workspace, const RunOptions& options) {
  const bool otherMethod = options.method != workspace.editor().options().method;
  workspace.editor().setOptions(options);
  // A mistake, a report and a lesson's page each speak of their own method.
  if (otherMethod && !workspace.rules().predicts) workspace.endAllActivities();
}

void compareWith(Workspace& workspace, const std::string& rival) {
  workspace.editor().changeView([&rival](ViewState& view) {
    view.run.column.reset();
    view.compare = rival;
  });
  workspace.begin(Comparing(rival));
  workspace.editor().last();
}

void swapRivals(Workspace& workspace) {
  RunOptions options = workspace.editor().options();
  const std::string stepped = std::exchange(options.method, workspace.rules().rival);
  workspace.editor().setOptions(options);
  compareWith(workspace, stepped);
}

}  // namespace raystep::app
