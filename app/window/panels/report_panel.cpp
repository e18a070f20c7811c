#include "base/language/text.h"
#include "check/report.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/panels/coach.h"
#include "workspace/activities/conduct.h"

namespace raystep::app {

CoachPanel reportPanel(const Frame& f, const Diagnosis& diagnosis, double width) {
  const auto showRay = [](const Controller& c) {
    showCulprit(c.workspace);
    c.memory.grid.viewport.reset();
  };
  std::vector<Item> buttons{f.command("check.again", showing(checkDialog()))};
  if (!diagnosis.matches()) buttons.insert(buttons.begin(), f.command("check.showRay", showRay));
  const Report report = reportOn(diagnosis, f.gui.words);
  const std::string verdict = report.headline + ' ' + joined(report.findings, " ");
  const std::string details = joined(report.details, "\n");
  const auto fill = [&f, verdict, details](Stack& stack) {
    stack.text(verdict, styles::small, f.theme().text, 4);
    stack.text(details, styles::small, f.theme().muted, 0);
  };
  return {f.say(diagnosis.matches() ? "check.titleMatches" : "check.titleDiffers"),
          diagnosis.matches() ? f.theme().good : f.theme().bad, buttons,
          wrappedHeight(verdict + '\n' + details, styles::small, width) + 4, fill};
}

}  // namespace raystep::app
