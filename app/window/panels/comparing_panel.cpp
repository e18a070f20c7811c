#include <cmath>

#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/panels/activity_panel.h"
#include "window/panels/panels.h"
#include "workspace/editor/edits.h"

namespace raystep::app {

MaybePanel panelOf(const Frame& f, const Comparing& /*comparing*/, double /*width*/) {
  if (f.window.presenting) return std::nullopt;
  return ActivityPanel{
      f.say("compare.heading"),
      f.theme().accent,
      {f.command("compare.swap", [](const Controller& c) { swapRivals(c.workspace); }),
       f.command("compare.other", showing(methodDialog()))},
      0,
      [](Stack& /*stack*/) {}};
}

PlotHandler draggingStepLength(const Frame& f) {
  return [&f](int plot, const Rect& place, const std::function<double(double)>& lengthAt) {
    const Response response =
        f.gui.interact("stepPlot" + std::to_string(plot), place, Grip::Slider);
    const double now = stepLengthOf(f.editor()).value_or(1);
    f.gui.describeSlider(lengthAt(place.left), now, lengthAt(place.right));
    drawFocus(f.gui, response, place);
    if (!response.held && response.arrow.x == 0) return;
    const double length =
        response.held ? lengthAt(f.gui.input.pointer.x) : now * std::pow(1.25, response.arrow.x);
    // Two digits, as one would type it.
    const double grain = std::pow(10, 1 - std::floor(std::log10(length)));
    f.post([to = std::round(length * grain) / grain](const Controller& c) {
      setStepLength(c.editor(), to);
    });
  };
}

}  // namespace raystep::app
