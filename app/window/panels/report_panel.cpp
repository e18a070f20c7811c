#include "base/language/text.h"
#include "check/report.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/panels/coach.h"
#include "workspace/activities/conduct.h"

namespace raystep::app {

CoachPanel reportPanel(const Frame& f, const Diagnosis& diagnosis) {
  const auto showRay = [](const Controller& c) {
    showCulprit(c.workspace);
    c.memory.grid.viewport.reset();
  };
  std::vector<Item> buttons{f.command("check.again", showing(checkDialog()))};
  if (!diagnosis.matches()) buttons.insert(buttons.begin(), f.command("check.showRay", showRay));
  return {f.say(diagnosis.matches() ? "check.titleMatches" : "check.titleDiffers"),
          diagnosis.matches() ? f.theme().good : f.theme().bad, buttons,
          [&f, report = reportOn(diagnosis, f.gui.words)](Stack& stack) {
            stack.text(report.headline + ' ' + joined(report.findings, " "), styles::small,
                       f.theme().text, 4);
            for (const std::string& detail : report.details)
              stack.text(detail, styles::small, f.theme().muted, 4);
          }};
}

}  // namespace raystep::app
