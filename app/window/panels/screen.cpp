#include "window/board/board_panel.h"
#include "window/lesson_editor/editor_dialogs.h"
#include "window/panels/panels.h"
#include "window/picture/picture_panel.h"

namespace raystep::app {
namespace {

void drawBlackout(const Frame& f) {
  const Rect window = f.gui.window();
  f.gui.figure.box(window.inset(-2), 0, {0, 0, 0, 255});
  if (f.gui.interact("unblank", window, Grip::Row).clicked)
    f.post([](const Controller& c) { c.window.blackedOut = false; });
}

void drawBar(const Frame& f, const Rect& bar, const FittedBar& fitted, double edge) {
  f.gui.figure.line({{bar.left, edge}, {bar.right, edge}}, {f.theme().border, 1});
  const Rect row = Rect::around(bar.centre(), {bar.width() - 2 * sizes::gap, sizes::button});
  flow(f.gui, fitted.items, row.min(), row.width());
}

const Stage& stageOf(const Frame& f, const Rect& rect, const StageOptions& options) {
  auto& kept = f.memory.stageInMotion;
  const std::tuple key{rect, options, f.shown.language, f.editor().storedRevision()};
  const bool goesOn = f.window.playback.progress(f.now) < 1 && !f.stepped;
  if (!goesOn || !kept || kept->first != key)
    kept.emplace(key, layOutStage(f.shown, rect, options));
  return kept->second;
}

}  // namespace

void drawScreen(const Frame& f) {
  if (f.window.blackedOut) return drawBlackout(f);
  Gui& gui = f.gui;
  gui.figure.box(gui.window().inset(-2), 0, f.theme().panel);

  // In a small window the on-screen keyboard takes the bars' room first.
  gui.makesWay = std::min(gui.window().width(), gui.window().height()) < 500;
  const bool hasBars = !gui.makesWay || !gui.memory.besideKeyboard;
  Rect rest = hasBars ? gui.window() : *gui.memory.besideKeyboard;
  const double barHeight = sizes::button + (rest.height() < 600 ? 8 : 14);
  const Rect bottom = rest.cutBottom(hasBars ? barHeight : 0);
  if (hasBars && !f.window.presenting) {
    const Rect top = rest.cutTop(barHeight);
    drawBar(f, top, topBar(f), top.bottom - 0.5);
  }

  StageOptions options{.forRoom = f.window.presenting};
  const Rect panel = boardPanelIn(rest, options);
  const std::vector<Item> editorItems = lessonEditorItems(f);
  if (!editorItems.empty())
    options.aboveBoard = flowHeight(editorItems, boardWidthIn(panel)) + sizes::gap;
  options.underBoard = showsTabBar(f, panel) ? sizes::button - sizes::gap : 0;
  options.controls = boardControlsOf(f, panel);
  const Stage& stage = stageOf(f, rest, options);

  gui.figure.box(panel, 0, f.theme().wash);
  gui.keepClear = panel;
  drawPicturePanel(f, stage);
  if (!editorItems.empty())
    flow(gui, editorItems, {panel.centre().x - boardWidthIn(panel) / 2, panel.top + sizes::margin},
         boardWidthIn(panel));
  drawBoardPanel(f, stage);
  if (hasBars) drawBar(f, bottom, bottomBar(f), bottom.top + 0.5);
  Rect overTabs = panel.inset(sizes::gap);
  if (options.underBoard > 0) overTabs.cutBottom(sizes::button);
  drawNotices(f, overTabs);
}
}  // namespace raystep::app
