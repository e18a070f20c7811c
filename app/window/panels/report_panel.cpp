#include "base/language/text.h"
#include "check/report.h"
#include "window/panels/coach.h"

namespace raystep::app {

CoachPanel reportPanel(Context& c) {
  const Diagnosis& diagnosis = *c.ui.study.diagnosis;
  std::vector<Item> buttons{command(c.gui, "check.again", [&c] { c.show(checkDialog()); })};
  if (!diagnosis.matches())
    buttons.insert(buttons.begin(), command(c.gui, "check.showRay", [&c] { showCulprit(c); }));
  return {c.say(diagnosis.matches() ? "check.titleMatches" : "check.titleDiffers"),
          diagnosis.matches() ? c.theme().good : c.theme().bad, buttons,
          [&c, report = reportOn(diagnosis, c.gui.words)](Stack& stack) {
            stack.text(report.headline + ' ' + joined(report.findings, " "), styles::small,
                       c.theme().text, 4);
            for (const std::string& detail : report.details)
              stack.text(detail, styles::small, c.theme().muted, 4);
          }};
}

}  // namespace raystep::app
