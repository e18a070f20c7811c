#include "window/actions.h"

#include "window/presenter/pages.h"
#include "workspace/editor/edits.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

constexpr double turnDegrees = 5;
constexpr double cellsPerStride = 0.25;
constexpr double sweepSeconds = 6;
constexpr int mostSweepFrames = 160;

int columnsPerFrame(const Editor& editor) {
  return (editor.options().lens.screen.x - 1) / mostSweepFrames + 1;
}

/// Whoever walks wants to see the whole picture, unless a column is the point of what is shown.
void letGoOfColumn(const Controller& c) {
  if (!c.editor().options().column || c.workspace.rules().guided) return;
  c.window.playback.stop();
  pickColumn(c.editor(), std::nullopt);
}

}  // namespace

void goOn(const Controller& c) {
  if (showMoreOfStep(c)) return;
  if (const auto message = c.workspace.activity().goForward(c.workspace)) c.toast(*message);
}

void stepForward(const Controller& c) {
  c.window.playback.stop();
  goOn(c);
}

void stepBack(const Controller& c) {
  c.window.playback.stop();
  if (showLessOfStep(c) || !c.workspace.activity().canGoBack(c.workspace)) return;
  c.workspace.activity().goBack(c.workspace);
  c.window.presenter.backwards = true;
}

void returnToLesson(const Controller& c) {
  if (const auto* lesson = c.workspace.doing<InLesson>()) lesson->returnToPage(c.workspace);
}

const char* nextLabel(const Workspace& workspace, bool reveals) {
  if (reveals) return "transport.reveal";
  return workspace.rules().detour && workspace.editor().atEnd() ? "transport.toLesson"
                                                                : "transport.next";
}

void togglePlaying(const Controller& c) {
  if (c.workspace.rules().lastOpenStep) return;
  const bool columnIsDone = c.editor().options().column && c.editor().atEnd();
  columnIsDone ? toggleSweep(c) : c.window.playback.toggle(c.editor(), c.now);
}

void toggleSweep(const Controller& c) {
  if (c.window.playback.playing()) return c.window.playback.stop();
  if (!c.editor().options().column || !hasNextColumn(c.workspace)) pickColumn(c.editor(), 0);
  c.editor().last();
  c.workspace.showTab(Tab::FirstPerson);
  c.workspace.setLargeView(true);
  c.window.playback.sweep(c.now);
}

void playOn(const Controller& c) {
  if (!c.window.playback.sweeping()) return goOn(c);
  if (hasNextColumn(c.workspace)) nextColumn(c.workspace, columnsPerFrame(c.editor()));
  if (!hasNextColumn(c.workspace)) c.window.playback.stop();
}

double playRate(const Workspace& workspace, const WindowState& window) {
  const Editor& editor = workspace.editor();
  const double frames = 1.0 * editor.options().lens.screen.x / columnsPerFrame(editor);
  return workspace.settings().speed * (window.playback.sweeping() ? frames / sweepSeconds : 1);
}

void setPresenting(const Controller& c, bool on) {
  if (c.window.presenting == on) return;
  c.window.presenting = on;
  c.window.presenter = {.askFirst = c.window.presenter.askFirst};
  c.window.tool = Tool::Move;
  c.host.setFullScreen(on);
}

void toggleWholeGrid(const Controller& c) {
  Viewport& viewport = c.memory.grid.viewport;
  c.settings().wholeGrid = !viewport.showsWhole();
  // A brush holds the view on the whole grid, so leaving that puts the brush down.
  if (!c.settings().wholeGrid && isBrush(c.window.tool)) c.window.tool = Tool::Move;
  viewport.reset();
}

void walkCamera(const Controller& c, int ahead, int right) {
  letGoOfColumn(c);
  const Inputs& inputs = c.editor().inputs();
  const Vec2 dir = unit(c.editor().facing());
  const double stride = cellsPerStride * std::min(inputs.cellWidth, inputs.cellHeight);
  walk(c.editor(), (dir * ahead + perpendicular(dir) * right) * stride);
}

void turnRay(const Controller& c, int direction) {
  if (showsFirstPerson(c.workspace, c.window)) letGoOfColumn(c);
  turn(c.editor(), direction * turnDegrees);
}

void tidyNotices(const Controller& c) {
  constexpr std::ptrdiff_t mostShown = 4;
  Notices& notices = c.workspace.notices;
  // This one reports no fault, so it need not stay in the way.
  const auto reassures = [](const Notice& notice) {
    return notice.message.code == MessageCode::WorkKept;
  };
  if (std::erase_if(notices, reassures) > 0) c.toast({"notice.workKept"}, 6);
  if (std::ssize(notices) > mostShown) notices.erase(notices.begin(), notices.end() - mostShown);
  if (c.now >= c.window.toastUntil) c.window.toast.reset();
}

Action answering(Answer answer) {
  return [answer](const Controller& c) { c.workspace.activity().answer(c.editor(), answer); };
}

Action changingView(std::function<void(ViewState&)> change) {
  return [change = std::move(change)](const Controller& c) { c.editor().changeView(change); };
}

Action goingTo(std::size_t index) {
  return [index](const Controller& c) { c.editor().goTo(index); };
}

Action opening(Tab tab) {
  return [tab](const Controller& c) {
    c.workspace.showTab(tab);
    c.window.valuesChosen = tab == Tab::Variables;
  };
}

Action choosing(Tool tool) {
  return [tool](const Controller& c) { c.window.tool = tool; };
}

Action showing(Popup popup) {
  return [popup = std::move(popup)](const Controller& c) { c.show(popup); };
}

Action copying(std::string text) {
  return [text = std::move(text)](const Controller& c) {
    c.window.onceCopied = {"toast.copied"};
    c.host.copy(text);
    if (c.host.browser() == nullptr) c.toast(c.window.onceCopied);
  };
}

bool showsLargeView(const Workspace& workspace, const WindowState& window) {
  return showsFirstPerson(workspace, window) && workspace.largeView();
}

bool showsTabs(const Workspace& workspace, const WindowState& window) {
  return !window.presenting || workspace.tab() != Tab::Variables || window.valuesChosen;
}

bool showsFirstPerson(const Workspace& workspace, const WindowState& window) {
  return workspace.tab() == Tab::FirstPerson && showsTabs(workspace, window);
}

}  // namespace raystep::app
