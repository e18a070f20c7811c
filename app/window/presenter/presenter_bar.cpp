#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/grid/grid.h"
#include "window/panels/panels.h"
#include "window/presenter/pages.h"
#include "window/presenter/presenter.h"
#include "workspace/editor/edits.h"

namespace raystep::app {
namespace {

Action toggling(Tool tool) {
  return [tool](const Controller& c) { c.window.tool = c.window.tool == tool ? Tool::Move : tool; };
}

Action switching(bool Presenter::*option) {
  return
      [option](const Controller& c) { c.window.presenter.*option = !(c.window.presenter.*option); };
}

/// What is on screen has been seen, so asking starts with the next press.
void toggleAskFirst(const Controller& c) {
  c.window.presenter.askFirst = !c.window.presenter.askFirst;
  c.window.presenter.revealed = true;
}

void togglePinning(const Controller& c) { togglePin(c.editor()); }
void clearPen(const Controller& c) { clearInk(c.editor()); }

void drawMoreMenu(const Frame& f, Stack& stack) {
  const Presenter& presenter = f.window.presenter;
  // From the top: how the class is asked, what is on screen, and then the tools of the moment.
  const auto togglePace = [](const Controller& c) {
    c.settings().cellPace = !c.settings().cellPace;
  };
  menuRow(f, stack,
          {f.command("presenter.askFirst", toggleAskFirst, {presenter.askFirst}),
           f.command("bar.predict", [](const Controller& c) { togglePredicting(c.workspace); },
                     {f.workspace.rules().predicts}),
           f.command("view.cellPace", togglePace, {f.settings().cellPace})});
  separator(stack);
  menuRow(f, stack,
          {f.command("presenter.pin", togglePinning,
                     {f.editor().markup().pinned.has_value(), f.run().onGrid() != nullptr}),
           f.command("presenter.flow", switching(&Presenter::flow), {presenter.flow}),
           f.command("presenter.blank", switching(&Presenter::blank))});
  std::vector<Item> tabs;
  for (const auto& [tab, key] : {std::pair{Tab::Variables, "tab.values"},
                                 {Tab::Code, "tab.code"},
                                 {Tab::Table, "tab.table"},
                                 {Tab::FirstPerson, "tab.firstPerson"}}) {
    tabs.push_back(f.command(key, opening(tab),
                             {showsTabs(f.workspace, f.window) && f.workspace.tab() == tab,
                              f.workspace.offersTab(tab)}));
  }
  const auto closeTab = [](const Controller& c) {
    c.workspace.showTab(Tab::Variables);
    c.window.valuesChosen = false;
  };
  tabs.insert(tabs.begin(),
              f.command("presenter.noTab", closeTab, {!showsTabs(f.workspace, f.window)}));
  menuRow(f, stack, tabs);
  separator(stack);
  const auto resizing = [](int direction) {
    return [direction](const Controller& c) { c.settings().stepTextSize(direction); };
  };
  const auto translate = [](const Controller& c) {
    c.workspace.setLanguage(otherLanguage(c.workspace.language()));
  };
  const bool playing = f.window.playback.playing();
  std::vector<Item> items = undoItems(f);
  items.insert(items.end(),
               {{"play",
                 f.say(playing ? "transport.pause" : "transport.play"),
                 f.does(togglePlaying),
                 {playing},
                 0,
                 84},
                {"textSmaller", "A−", f.does(resizing(-1)), {.enabled = f.settings().textSize > 1}},
                {"textLarger",
                 "A+",
                 f.does(resizing(1)),
                 {.enabled = f.settings().textSize < textSizes.back()}},
                {"language", "TR/EN", f.does(translate)}});
  menuRow(f, stack, items, false);
  stack.height -= sizes::gap;
}

void drawMoreButton(const Frame& f, const Rect& rect) {
  const ButtonFrame frame =
      buttonFrame(f.gui, "more", rect, {f.window.presenter.askFirst || f.window.presenter.flow});
  for (const double x : {-7.0, 0.0, 7.0})
    f.gui.figure.disc(rect.centre() + Vec2{x, 0}, 2, frame.ink);
  if (!frame.clicked) return;
  f.post(showing([rect](const Frame& later) {
    return dropDown(later.gui, "moreMenu", rect.moved({-400, 0}), 520,
                    [&later](Stack& stack) { drawMoreMenu(later, stack); });
  }));
}

/// Move, Draw walls and Erase: four arrows, a wall, and a wall that is crossed out.
void drawToolButtons(const Frame& f, Rect& bar) {
  Figure& figure = f.gui.figure;
  for (const auto& [tool, key] : {std::pair{Tool::Move, "tool.move"},
                                  {Tool::Paint, "tool.paint"},
                                  {Tool::Erase, "tool.erase"}}) {
    const Rect rect = bar.cutLeft(sizes::button, 2);
    const ButtonFrame frame = buttonFrame(f.gui, key, rect, {f.window.tool == tool});
    if (frame.clicked) f.post(choosing(tool));
    const Vec2 centre = rect.centre();
    const Rect cell = Rect::around(centre, {20, 20});
    if (tool == Tool::Move) {
      for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        figure.line({centre, centre + way * 8}, {frame.ink, 2});
        figure.arrowhead(centre + way * 14, way, 8, frame.ink);
      }
    } else if (tool == Tool::Paint) {
      figure.box(cell, 2, frame.ink);
    } else {
      figure.box(cell, 2, {}, {frame.ink, 1.5});
      for (const double x : {-6.0, 6.0})
        figure.line({centre - Vec2{x, 6}, centre + Vec2{x, 6}}, {frame.ink, 2});
    }
  }
  bar.cutLeft(2);
}

void drawPenButton(const Frame& f, const Rect& rect) {
  const bool on = isPen(f.window.tool);
  const ButtonFrame frame = buttonFrame(f.gui, "write", rect, {on});
  if (frame.clicked) f.post(choosing(on ? Tool::Move : Tool::Pen));
  const Vec2 down = unit({-1, 1});
  f.gui.figure.line({rect.centre() - down * 11, rect.centre() + down * 4}, {frame.ink, 6});
  f.gui.figure.arrowhead(rect.centre() + down * 13, down, 7.5, frame.ink);
}

/// It takes the place of the strip of steps, so that it covers nothing.
std::vector<Item> penItems(const Frame& f) {
  const ButtonLook ifInked{.enabled = !f.editor().markup().ink.empty()};
  return {f.command("presenter.pen", choosing(Tool::Pen), {f.window.tool == Tool::Pen}),
          f.command("presenter.highlighter", choosing(Tool::Highlighter),
                    {f.window.tool == Tool::Highlighter}),
          {"undoInk",
           "↶",
           f.does([](const Controller& c) { undoInk(c.editor()); }),
           {false, ifInked.enabled, styles::title}},
          f.command("presenter.clear", clearPen, ifInked)};
}

}  // namespace

void drawPresenterBar(const Frame& f, Rect bar) {
  const bool more = hasMoreOfStep(f.workspace, f.window);
  const bool asking = f.question() && !more;

  const bool roomy = bar.width() > 850;
  Item next = f.command(
      "transport.next", stepForward,
      {!asking, more || f.workspace.activity().canGoForward(f.workspace), styles::small.bold()});
  const bool reveals =
      asking || (more && f.moment.concealed && !shownPage(f.workspace, f.window).lessonText);
  if (reveals || !more) next.label = f.say(nextLabel(f.workspace, reveals));
  const Item leave{"leave", "✗", f.does([](const Controller& c) { setPresenting(c, false); })};
  const Rect leavePlace = bar.cutRight(sizes::button, sizes::gap);
  Item back = f.command(
      "transport.back", stepBack,
      {false, f.window.presenter.page > 0 || f.workspace.activity().canGoBack(f.workspace)});
  if (!roomy) back.label = "◀";
  drawItem(f.gui, back, bar.cutLeft(roomy ? 78 : sizes::button, 4));
  drawItem(f.gui, next, bar.cutLeft(roomy ? 124 : 108, 4));
  if (roomy)
    drawItem(f.gui,
             {"last",
              "▶|",
              f.does(goingTo(f.run().last())),
              {false, f.moment.concealed ? !asking : f.editor().cursor() < f.lastOpenStep()}},
             bar.cutLeft(sizes::button, 12));
  drawToolButtons(f, bar);
  drawPenButton(f, bar.cutLeft(sizes::button, roomy ? 12 : 4));
  if (f.run().onGrid() != nullptr) drawWholeGridButton(f, bar.cutLeft(wholeGridButtonWidth, 4));
  drawMoreButton(f, bar.cutLeft(sizes::button, sizes::gap));
  const Rect rest = bar.cutRight(std::min(
      bar.width(), std::max(340.0, 46 * static_cast<double>(f.run().outline().steps.size()))));
  if (isPen(f.window.tool)) {
    flow(f.gui, penItems(f), rest.min(), rest.width());
  } else if (!rest.empty()) {
    drawStepStrip(f, rest);
  }
  drawItem(f.gui, leave, leavePlace);
}

bool handlePresenterKey(const Controller& c, char32_t character) {
  switch (character) {
    case 'b':
    case '.': switching (&Presenter::blank)(c); break;  // Remotes send either.
    case 'm': toggling(Tool::Pen)(c); break;
    case 'h': toggling(Tool::Highlighter)(c); break;
    case 'c': clearPen(c); break;
    case 'r': toggleAskFirst(c); break;
    case 't': togglePinning(c); break;
    case 'o': switching (&Presenter::flow)(c); break;
    default: return false;
  }
  return true;
}

}  // namespace raystep::app
