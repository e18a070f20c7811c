#include "base/language/text.h"
#include "check/report.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/panels/activity_panel.h"
#include "workspace/activities/checking.h"

namespace raystep::app {

MaybePanel panelOf(const Frame& f, const CheckingLog& checking, double width) {
  const Diagnosis& diagnosis = checking.diagnosis;
  const auto showRay = [](const Controller& c) {
    showCulprit(c.workspace);
    c.memory.grid.viewport.reset();
  };
  std::vector<Item> buttons{f.command("check.again", showing(checkDialog()))};
  if (diagnosis.rayToShow) buttons.insert(buttons.begin(), f.command("check.showRay", showRay));
  const Report report = reportOn(diagnosis, f.gui.words);
  const bool doubts = diagnosis.matches() && !diagnosis.suspects.empty();
  const std::string verdict = joined(report.suspects, "\n") +
                              (report.suspects.empty() ? "" : "\n") + report.headline + ' ' +
                              joined(report.findings, " ");
  const std::string details = joined(report.details, "\n");
  const auto fill = [&f, verdict, details](Stack& stack) {
    stack.text(verdict, styles::small, f.theme().text, 4);
    stack.text(details, styles::small, f.theme().muted, 0);
  };
  return ActivityPanel{f.say(doubts                ? "check.titleDoubts"
                             : diagnosis.matches() ? "check.titleMatches"
                                                   : "check.titleDiffers"),
                       doubts                ? f.theme().accent
                       : diagnosis.matches() ? f.theme().good
                                             : f.theme().bad,
                       buttons,
                       std::min(wrappedHeight(verdict + '\n' + details, styles::small, width),
                                6 * styles::small.lineHeight()) +
                           4,
                       fill};
}

}  // namespace raystep::app
