#include "base/language/numbers.h"
#include "window/actions.h"
#include "window/panels.h"

namespace raystep::app {
namespace {

void drawStepStrip(Context& c, const Rect& rect) {
  Figure& figure = c.gui.figure;
  const Theme& theme = c.theme();
  const double pitch = rect.width() / 7;
  const auto centreOf = [&](int step) {
    return Vec2{rect.left + pitch * (step - 0.5), rect.top + 20};
  };
  const State state = c.editor().state();
  figure.line({centreOf(1), centreOf(7)}, {theme.border, 3});

  const bool looping = state.stepNumber == 7 && !state.ended();
  const Stroke loop{looping ? theme.accent : theme.muted, looping ? 3 : 1.5};
  const double low = rect.top + std::min(54.0, rect.height() + 4);
  figure.polyline({centreOf(7), {centreOf(7).x, low}, {centreOf(4).x, low}, centreOf(4)}, loop);
  figure.arrowhead(centreOf(4) + Vec2{0, 20}, {0, -1}, 9, loop.color);

  for (int step = 1; step <= 7; ++step) {
    const Rect reach = Rect::around(centreOf(step), {pitch, 44});
    const Response response = c.gui.interact("step" + std::to_string(step), reach);
    std::optional<std::size_t> index = c.editor().findStep(step);
    if (index > c.lastOpenStep()) index.reset();
    if (response.clicked && index) c.editor().goTo(*index);
    const bool current = step == state.stepNumber;
    const Color fill = response.hovered && index ? theme.wash : theme.panel;
    figure.disc(centreOf(step), 19, current ? theme.primary : fill,
                {step <= state.stepNumber ? theme.primary : theme.border, 2});
    const Color ink = index ? theme.text : theme.disabled;
    figure.text(centreOf(step), std::to_string(step), styles::body.bold(),
                current ? theme.onPrimary : ink, Align::Centre);
    const std::optional<MistakenRun>& run = c.ui.study.mistakenRun;
    if (run && run->parting && run->parting->right.stepNumber == step)
      figure.disc(centreOf(step), 20, {}, {theme.bad, 4});
    drawFocus(c.gui, response, reach);
  }
}

Item scrubber(Context& c) {
  return {
      .id = "scrubber", .width = 90, .stretch = 1, .draw = [&c](const Rect& rect) {
        Editor& editor = c.editor();
        if (const auto index = slider(c.gui, "scrubber", rect, static_cast<int>(editor.cursor()),
                                      static_cast<int>(c.lastOpenStep()))) {
          editor.goTo(static_cast<std::size_t>(*index));
        }
      }};
}

Item speedButton(Context& c) {
  double& speed = c.settings().speed;
  const auto faster = [&speed] {
    const auto* next = std::upper_bound(playSpeeds.begin(), playSpeeds.end(), speed);
    speed = next == playSpeeds.end() ? playSpeeds.front() : *next;
  };
  return {.id = "speed", .label = showNumber(speed) + "×", .act = faster, .width = 50};
}

}  // namespace

std::vector<Item> transportItems(Context& c, double stripWidth) {
  Editor& editor = c.editor();
  const TextStyle style = c.ui.presenting ? styles::body : styles::small;
  const ButtonLook behind{false, editor.cursor() > 0, style};
  const ButtonLook ahead{false, editor.cursor() < c.lastOpenStep(), style};
  const bool playing = c.ui.playback.playing();

  Item back =
      command(c.gui, "transport.back", [&c] { stepBack(c); }, {false, canStepBack(c), style});
  Item next =
      command(c.gui, "transport.next", [&c] { stepForward(c); },
              {!c.question(), canStepForward(c), c.ui.presenting ? styles::title : styles::body});
  if (c.question()) next.label = c.say("transport.reveal");
  const bool roomy = c.gui.window().width() >= 1100;
  next.width = roomy ? 116 : 90;
  std::vector<Item> items{
      {"first", "|◀", [&editor] { editor.goTo(0); }, behind, 0, 44},
      back,
      next,
      command(
          c.gui, "transport.nextIteration", [&editor] { editor.nextIteration(); }, ahead),
      {"last", "▶|", [&editor] { editor.last(); }, ahead, 0, 44},
      {"play",
       c.say(playing ? "transport.pause" : "transport.play"),
       [&c] { c.ui.playback.toggle(c.editor(), c.now); },
       {playing, !c.ui.study.quiz, style},
       0,
       84}};
  if (c.ui.presenting) {
    for (Item& item : items) item.stretch = item.id == next.id ? 4 : 1;
    return items;
  }
  items.push_back(speedButton(c));
  items.push_back(scrubber(c));
  items.push_back({.id = "strip",
                   .width = 7 * 42,
                   .stretch = stripWidth < c.gui.window().width() * 0.6 ? 2.5 : 1,
                   .draw = [&c](const Rect& rect) { drawStepStrip(c, rect); }});
  return items;
}

}  // namespace raystep::app
