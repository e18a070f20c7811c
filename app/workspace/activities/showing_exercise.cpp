#include "workspace/activities/showing_exercise.h"

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "workspace/workspace.h"

namespace raystep::app {

ShowingExercise::ShowingExercise(const Scene& exercise, const LocalText& title)
    : Activity(Editor({exercise, title}, {.problem = true})) {}

Overlay ShowingExercise::overlay(const Workspace& workspace) const {
  Overlay overlay = Activity::overlay(workspace);
  if (!editor().view().problem) return overlay;
  const Catalogue& words = Catalogue::of(workspace.language());
  const Inputs& ray = editor().world().flat.inputs;
  constexpr int decimals = 8;
  const Message givens{"sheet.givens",
                       {{"origin", showPair(ray.rayPos, decimals)},
                        {"direction", showPair(ray.rayDir, decimals)},
                        {"range", showNumber(ray.maxRayLength, decimals)},
                        {"width", showNumber(ray.cellWidth, decimals)},
                        {"height", showNumber(ray.cellHeight, decimals)}}};
  const LocalText& title = editor().document().document().title;
  overlay.narration = {.position = excerpt(title.in(words.language()), 120),
                       .title = Paragraph::of(words.say("problem.title")),
                       .before = {Paragraph::of(words.say(givens))},
                       .working = Narration::Working::None};
  return overlay;
}

void ShowingExercise::addTo(ActivityRecord& record, const Editor& /*beneath*/) const {
  addWorkOnExercise(record, editor());
}

void addWorkOnExercise(ActivityRecord& record, const Editor& editor) {
  if (editor.document().holdsWork()) record.variant = StoredScreen::of(editor, true);
}

}  // namespace raystep::app
