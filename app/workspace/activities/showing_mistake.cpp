#include "workspace/activities/showing_mistake.h"

#include "methods/mistakes/mistaken_column.h"
#include "methods/mistakes/mistaken_run.h"
#include "workspace/editor/edits.h"
#include "workspace/workspace.h"

namespace raystep::app {

void showMistake(Workspace& workspace, const Mistake& mistake) {
  Editor& editor = workspace.editor();
  // The mistakes in the seven steps speak of one ray in the course's form.
  if (!mistake.isInView() || !editor.can().column) {
    chooseOptions(workspace, {.method = mistake.inVoxels ? voxelMethod : RunOptions().method,
                              .lens = editor.options().lens,
                              .appearance = editor.options().appearance,
                              .arithmetic = editor.options().arithmetic});
    if (workspace.tab() == Tab::FirstPerson) workspace.showTab(Tab::Variables);
  }
  workspace.begin(ShowingMistake(mistake));
  if (mistake.isInView()) {
    pickColumn(editor, columnShowing(workspace.activity().firstPerson(editor)));
    workspace.showTab(Tab::FirstPerson);
    workspace.setLargeView(true);
  }
  editor.goTo(firstWrongStep(editor, mistake).value_or(editor.run().last()));
}

std::optional<std::size_t> firstWrongStep(const Editor& editor, const Mistake& mistake) {
  if (mistake.inVoxels) return voxels::voxelRunOf(editor.run()).firstWrongStep();
  const GridRun& run = editor.gridRun();
  if (mistake.isInView()) return run.find({mistake.columnStep});
  const auto* walk = dynamic_cast<const MistakenRun*>(&run.walk());
  if (walk == nullptr || !walk->divergence()) return std::nullopt;
  return run.find(walk->placeOf(walk->divergence()->index));
}

}  // namespace raystep::app
