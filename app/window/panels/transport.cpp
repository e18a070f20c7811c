#include <algorithm>

#include "base/language/numbers.h"
#include "window/actions.h"
#include "window/panels/panels.h"

namespace raystep::app {
namespace {

Item scrubber(const Frame& f) {
  const auto draw = [&f](const Rect& rect) {
    const auto index = slider(f.gui, "scrubber", rect, static_cast<int>(f.editor().cursor()),
                              static_cast<int>(f.lastOpenStep()));
    if (index) f.post(goingTo(static_cast<std::size_t>(*index)));
  };
  return {.id = "scrubber", .width = 90, .stretch = 1, .draw = draw};
}

void playFaster(const Controller& c) {
  double& speed = c.settings().speed;
  const auto* next = std::upper_bound(playSpeeds.begin(), playSpeeds.end(), speed);
  speed = next == playSpeeds.end() ? playSpeeds.front() : *next;
}

}  // namespace

std::vector<Item> transportItems(const Frame& f, double stripWidth) {
  const std::size_t cursor = f.editor().cursor();
  const ButtonLook ahead{false, cursor < f.lastOpenStep()};
  const bool playing = f.window.playback.playing();
  const bool asking = f.question().has_value();
  Item next = f.command("transport.next", stepForward,
                        {!asking, f.workspace.activity().canGoForward(f.workspace), styles::body});
  next.label = f.say(nextLabel(f.workspace, asking));
  next.width = f.gui.window().width() >= 1100 ? 116 : 90;
  Item onward = f.command(
      "transport.nextIteration", [](const Controller& c) { c.editor().nextIteration(); }, ahead);
  if (f.editor().options().column) {
    // As wide for either label, so that its neighbours stay put.
    const double width = std::max(textWidth(onward.label, styles::small),
                                  textWidth(f.say("transport.nextColumn"), styles::small)) +
                         22;
    if (f.editor().atEnd())
      onward =
          f.command("transport.nextColumn", [](const Controller& c) { nextColumn(c.workspace); },
                    {false, hasNextColumn(f.workspace)});
    onward.width = width;
  }
  const auto steps = static_cast<double>(f.run().outline().steps.size());
  return {
      {"first", "|◀", f.does(goingTo(0)), {false, cursor > 0}, 0, 44},
      f.command("transport.back", stepBack, {false, f.workspace.activity().canGoBack(f.workspace)}),
      next,
      onward,
      {"last", "▶|", f.does(goingTo(f.run().last())), ahead, 0, 44},
      {"play",
       f.say(playing ? "transport.pause" : "transport.play"),
       f.does(togglePlaying),
       {playing, !f.workspace.rules().lastOpenStep},
       0,
       84},
      {.id = "speed",
       .label = showNumber(f.settings().speed) + "×",
       .act = f.does(playFaster),
       .width = 50},
      scrubber(f),
      {.id = "strip",
       .width = steps * (steps > 7 ? 40 : 42),
       .stretch = stripWidth < f.gui.window().width() * 0.6 ? 2.5 : 1,
       .draw = [&f](const Rect& rect) { drawStepStrip(f, rect); }}};
}

}  // namespace raystep::app
