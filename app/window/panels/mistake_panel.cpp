#include "methods/mistakes/mistaken_run.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"
#include "window/panels/activity_panel.h"
#include "window/tabs/tabs.h"

namespace raystep::app {

MaybePanel panelOf(const Frame& f, const ShowingMistake& shown, double /*width*/) {
  if (f.window.presenting) return std::nullopt;
  const Mistake& mistake = *shown.mistake;
  const std::optional<std::size_t> divergence = firstWrongStep(f.editor(), mistake);
  std::vector<Message> effect;
  if (mistake.inVoxels) {
    effect = {{divergence ? "voxel.mistakeShows" : "mistaken.hidden"}};
  } else if (const auto* run = dynamic_cast<const MistakenRun*>(&f.moment.gridRun().walk())) {
    effect = run->effect();
  } else {
    const column::FirstPerson& view = firstPersonView(f);
    effect = {{view.wrong && column::looksOtherwise(*view.right.image, *view.wrong->image)
                   ? "mistaken.inPicture"
                   : "mistaken.hidden"}};
  }
  const auto openScene = [&mistake](const Controller& c) {
    c.workspace.open({mistake.scene()}, {});
    showMistake(c.workspace, mistake);
  };
  const std::vector<Item> buttons{f.command("mistaken.goToParting", goingTo(divergence.value_or(0)),
                                            {.enabled = divergence.has_value()}),
                                  f.command("mistaken.scene", openScene),
                                  f.command("mistaken.other", showing(mistakesDialog()))};
  const auto fill = [&f, effect, &mistake](Stack& stack) {
    stack.text(f.say(mistake.name()), styles::small.bold(), f.theme().bad, 0);
    stack.text(f.gui.words.say(effect), styles::small, f.theme().text, 0);
  };
  return ActivityPanel{f.say(mistake.where()), f.theme().bad, buttons,
                       3 * styles::small.lineHeight(), fill};
}

}  // namespace raystep::app
