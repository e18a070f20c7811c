#include "workspace/activities/variant.h"

#include "methods/mistakes/mistaken_column.h"
#include "teaching/comparing/step_plot.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/editor/edits.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

ViewState viewOfMistake(ViewState view, const Mistake& mistake) {
  view.run = mistake.optionsFor(view.run);
  view.mistake = mistake.id;
  view.compare.clear();
  view.diagram = Diagram::Step;
  keepWhatSuitsMethod(view);
  view.largeView = mistake.isInView();
  if (mistake.isInView() || view.tab == Tab::FirstPerson)
    view.tab = mistake.isInView() ? Tab::FirstPerson : Tab::Known;
  return view;
}

void beginMistake(Workspace& workspace, Editor editor, const Mistake& mistake, bool puzzle) {
  if (mistake.isInView()) {
    const Scene& scene = editor.world().flat;
    pickColumn(editor, columnShowing(firstPersonOf(scene.grid, cameraOf(scene, editor.view()),
                                                   editor.options(), &mistake)));
  }
  editor.goTo(editor.run().firstWrongStep().value_or(editor.run().last()));
  editor.changeView([puzzle](ViewState& view) {
    view.asking = puzzle;
    view.diagram = puzzle ? Diagram::WrongLine : Diagram::Step;
  });
  workspace.begin(std::make_unique<ShowingVariant>(std::move(editor)));
}

void beginComparison(Workspace& workspace, const Editor& from, ViewState view) {
  // At its usual step length the two may happen to agree, which would teach nothing.
  for (const Method* method : {&methodNamed(view.run.method), &methodNamed(view.compare)}) {
    if (method->usualStepLength != nullptr && !view.run.stepLength)
      view.run.stepLength = revealingStepLength(*method, from.world().flat);
  }
  view.run.column.reset();
  view.mistake.clear();
  view.diagram = Diagram::Step;
  Editor editor = from.sharing(view);
  editor.last();
  workspace.begin(std::make_unique<ShowingVariant>(std::move(editor)));
}

}  // namespace

std::optional<Message> ShowingVariant::goForward(Workspace& workspace) {
  // A puzzle is asked once.
  editor().changeView([](ViewState& view) {
    if (view.diagram == Diagram::WrongLine) view.diagram = Diagram::Step;
  });
  return Activity::goForward(workspace);
}

void ShowingVariant::addTo(ActivityRecord& record, const Editor& beneath) const {
  record.variant = StoredScreen::of(editor(), hasOwnDocument(beneath));
}

void showMistake(Workspace& workspace, const Mistake& mistake, bool puzzle) {
  const Editor& base = workspace.base().editor();
  beginMistake(workspace, base.sharing(viewOfMistake(base.view(), mistake)), mistake, puzzle);
}

void showExampleOf(Workspace& workspace, const Mistake& mistake, bool puzzle) {
  const ViewState plain{.run = {.arithmetic = workspace.editor().options().arithmetic}};
  beginMistake(workspace, Editor(mistake.scene(), viewOfMistake(plain, mistake)), mistake, puzzle);
}

void compareWith(Workspace& workspace, const std::string& method) {
  ViewState view = workspace.editor().view();
  view.compare = method;
  beginComparison(workspace, workspace.editor(), view);
}

void swapCompared(Workspace& workspace) {
  ViewState view = workspace.editor().view();
  std::swap(view.run.method, view.compare);
  beginComparison(workspace, workspace.editor(), view);
}

void chooseOptions(Workspace& workspace, const RunOptions& options) {
  const bool staysInActivity = options.method == workspace.editor().options().method ||
                               workspace.doing<InLesson>() != nullptr;
  if (staysInActivity) return workspace.editor().setOptions(options);
  workspace.base().editor().changeView([&options](ViewState& view) {
    view.run.method = options.method;
    view.run.stepLength = options.stepLength;
    view.diagram = Diagram::Step;
  });
  workspace.endAllActivities();
}

}  // namespace raystep::app
