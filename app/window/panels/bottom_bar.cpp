#include <algorithm>

#include "base/language/numbers.h"
#include "window/actions.h"
#include "window/board/board_panel.h"
#include "window/panels/panels.h"
#include "window/picture/picture_panel.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/practising.h"

namespace raystep::app {
namespace {

const char* nextKey(const Frame& f) {
  if (f.window.presenting && f.memory.board.hasMoreBelow) return "transport.next";
  if (const auto* practice = f.workspace.doing<Practising>()) {
    if (practice->isMarking()) return "transport.next";
    return practice->exercise().done() ? "practice.newRay" : "transport.reveal";
  }
  const auto* lesson = f.workspace.doing<InLesson>();
  if (lesson != nullptr && lesson->atEndOfDetour()) return "transport.toLesson";
  if (lesson == nullptr || lesson->onDetour())
    return f.shown.view.asking ? "transport.reveal" : "transport.next";
  return lesson->question() ? "transport.reveal" : "transport.next";
}

Item nextItem(const Frame& f) {
  const bool enabled = f.workspace.activity().canGoForward(f.workspace) ||
                       (f.window.presenting && f.memory.board.hasMoreBelow);
  Item next = f.command("transport.next", stepForward, {true, enabled, styles::small.bold()});
  next.label = f.say(nextKey(f));
  // As wide for every label, so that its neighbours stay put.
  for (const char* key : {"transport.reveal", "transport.toLesson", "practice.newRay"})
    next.width = std::max(next.width, textWidth(f.say(key), next.look.style) + 16);
  if (f.gui.window().width() > 1000) next.width = std::max(next.width, 170.0);
  return next;
}

void playFaster(const Controller& c) {
  double& speed = c.settings().speed;
  const auto* next = std::upper_bound(playSpeeds.begin(), playSpeeds.end(), speed);
  speed = next == playSpeeds.end() ? playSpeeds.front() : *next;
}

void addPlaying(const Frame& f, std::vector<BarItem>& items) {
  const bool playing = f.window.playback.playing();
  constexpr int rank = 6;
  items.push_back({{"play",
                    f.say(playing ? "transport.pause" : "transport.play"),
                    f.does(togglePlaying),
                    {playing},
                    0,
                    76},
                   rank,
                   !f.isLocked()});
  items.push_back({{"speed", showNumber(f.settings().speed) + "×", f.does(playFaster), {}, 0, 50},
                   rank,
                   playing});
}

void addTools(const Frame& f, std::vector<BarItem>& items) {
  items.insert(items.end(), {toolItem(f, Tool::Move, 3), toolItem(f, Tool::Paint, 1),
                             toolItem(f, Tool::Erase, 4), toolItem(f, Tool::Pen, 3)});
  // Where Move has no room, a second press puts the brush down.
  items[items.size() - 3].item.act = f.does(toggling(Tool::Paint));
}

/// They take the place of the strip of steps, so that they cover nothing.
void drawPenItems(const Frame& f, const Rect& rect) {
  const bool inked = !f.shown.view.markup.ink.empty();
  std::vector<BarItem> items{toolItem(f, Tool::Highlighter, 2),
                             {f.command("presenter.clear", clearInk, {.enabled = inked}), 1},
                             {f.command("presenter.blankPage", toggling(Diagram::BlankPage),
                                        {f.shown.view.diagram == Diagram::BlankPage}),
                              3}};
  if (f.window.presenting) items.insert(items.begin(), undoItems(f, 0).front());
  flow(f.gui, fitBar(items, rect.width()).items, rect.min(), rect.width());
}

BarItem stripItem(const Frame& f) {
  const auto steps = static_cast<double>(f.run().outline().steps.size());
  const bool showsStep =
      f.shown.view.diagram == Diagram::Step || f.shown.view.diagram == Diagram::OtherChoice;
  const bool isWordsAlone = f.workspace.doing<InLesson>() != nullptr && f.shown.isProblem();
  const auto draw = [&f](const Rect& rect) {
    isPen(f.window.tool) ? drawPenItems(f, rect) : drawStepStrip(f, rect);
  };
  return {{.id = "strip", .gapBefore = -1, .width = std::max(steps, 7.0) * 40, .draw = draw},
          5,
          isPen(f.window.tool) || (showsStep && !isWordsAlone && !f.isLocked())};
}

Item moreItem(const Frame& f) {
  return {.id = "more", .width = sizes::button, .draw = [&f](const Rect& rect) {
            if (button(f.gui, "more", rect, "…", {f.workspace.asksFirst, true, styles::body, true}))
              f.post(showing(moreMenu(rect)));
          }};
}

BarItem closeItem(const Frame& f) {
  const auto leave = [](const Controller& c) { setPresenting(c, false); };
  const auto end = [](const Controller& c) { c.workspace.endActivity(); };
  if (f.window.presenting) return {{"leave", "✗", f.does(leave)}};
  return {{"closeActivity", "✗", f.does(end)}, 0, f.workspace.activity().isGuided()};
}

}  // namespace

FittedBar bottomBar(const Frame& f) {
  const double width = f.gui.window().width() - 2 * sizes::gap;
  Item back =
      f.command("transport.back", stepBack, {false, f.workspace.activity().canGoBack(f.workspace)});
  if (width < 420) back.label = "←";
  std::vector<BarItem> items{{back}, {nextItem(f)}};
  if (hasItemsInBar(f)) {
    for (const Item& item : activityItems(f)) items.push_back({item, 2});
  }
  if (f.isLocked()) {
    if (f.window.presenting) items.push_back(toolItem(f, Tool::Pen, 3));
  } else if (f.window.presenting || width < leastWidthForTools) {
    addTools(f, items);
  }
  if (!f.window.presenting && !f.isLocked()) addPlaying(f, items);
  items.push_back({moreItem(f)});
  if (f.window.presenting) {
    items.push_back(undoItems(f, 7).front());
    if (isPen(f.window.tool)) items.back().hasJob = false;  // The pen's own buttons have it.
  }
  if (f.editor().can().fan)
    items.push_back({f.command("sight.fan", toggleLight, {f.shown.view.fan > 0}), 6});
  const bool hasJob = zoomHasJob(f);
  const bool isWhole = f.memory.picture.viewport.showsWhole();
  items.push_back({{"fit", f.say("view.whole"), f.does(toggleWholeGrid), {isWhole}},
                   8,
                   hasJob && f.run().onGrid() != nullptr});
  if (!f.window.presenting) {
    items.push_back({{"zoomOut", "−", f.does(zooming(-1)), {.style = styles::body}}, 9, hasJob});
    items.push_back(
        {{"zoomIn", "+", f.does(zooming(1)), {.style = styles::body}}, 9, hasJob, true});
  }
  items.insert(items.end(), {stripItem(f), closeItem(f)});
  FittedBar fitted = fitBar(items, width);
  if (!f.window.presenting) return fitted;
  std::vector<BarItem> seldomUsed{undoItems(f, 0).back()};
  addPlaying(f, seldomUsed);
  for (const BarItem& one : seldomUsed) {
    if (one.hasJob) fitted.overflow.push_back(one.item);
  }
  return fitted;
}
}  // namespace raystep::app
