#include "workspace/activities/comparing.h"

#include "formats/load.h"
#include "teaching/comparing/step_plot.h"
#include "workspace/workspace.h"

namespace raystep::app {

void chooseOptions(Workspace& workspace, const RunOptions& options) {
  const bool otherMethod = options.method != workspace.editor().options().method;
  // The first scene's own walls would make a dull world, with a ray that never leaves its layer.
  if (World first = loadDefaultScene({}).document.scene; options.method == voxelMethod &&
                                                         !workspace.unsaved() &&
                                                         workspace.editor().scene() == first) {
    first.voxels.scene = exampleVoxels();
    workspace.editor().replaceScene(std::move(first));
    workspace.editor().markSaved();
  }
  workspace.editor().setOptions(options);
  // A mistake, a report and a lesson's page each speak of their own method.
  if (otherMethod && !workspace.rules().predicts) workspace.endAllActivities();
}

void compareWith(Workspace& workspace, const std::string& rival) {
  workspace.editor().changeView([&](ViewState& view) {
    // At its usual step length the two may happen to agree, which would teach nothing.
    for (const Method* method : {&methodNamed(view.run.method), &methodNamed(rival)}) {
      if (method->usualStepLength != nullptr && !view.run.stepLength)
        view.run.stepLength = revealingStepLength(*method, workspace.editor().scene());
    }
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
