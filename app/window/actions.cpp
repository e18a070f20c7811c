#include "window/actions.h"

#include "workspace/activities/in_lesson.h"
#include "workspace/activities/practising.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/world_edits.h"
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
  if (!c.editor().options().column || c.workspace.activity().isGuided()) return;
  c.window.playback.stop();
  pickColumn(c.editor(), std::nullopt);
}

}  // namespace

void goOn(const Controller& c) {
  // A remote has no way to scroll.
  if (c.window.presenting && c.memory.board.hasMoreBelow) {
    c.memory.board.scrollsOn = true;
    return;
  }
  c.window.wentForward = true;
  if (const auto message = c.workspace.activity().goForward(c.workspace)) c.toast(*message);
}

void stepForward(const Controller& c) {
  c.window.playback.stop();
  c.window.toast.reset();  // It may lie over the row that the step fills.
  goOn(c);
}

void stepBack(const Controller& c) {
  c.window.playback.stop();
  if (c.workspace.activity().canGoBack(c.workspace)) c.workspace.activity().goBack(c.workspace);
}

void skip(const Controller& c, int direction) {
  if (c.workspace.doing<Practising>() != nullptr) return;
  auto* lesson = c.workspace.doing<InLesson>();
  if (lesson == nullptr || lesson->onDetour())
    return direction > 0 ? c.editor().nextIteration() : c.editor().previousIteration();
  const std::size_t page = lesson->pageIndex();
  if (direction > 0 && !lesson->onLastPage()) lesson->turnTo(c.workspace, page + 1);
  if (direction < 0 && page > 0) lesson->turnTo(c.workspace, page - 1);
}

void returnToLesson(const Controller& c) {
  if (auto* lesson = c.workspace.doing<InLesson>()) lesson->returnToPage(c.workspace);
}

void togglePlaying(const Controller& c) {
  if (c.window.playback.playing()) return c.window.playback.stop();
  if (c.workspace.doing<Practising>() != nullptr) return;
  const bool isOver = c.editor().atEnd() && c.workspace.doing<InLesson>() == nullptr;
  if (isOver && c.editor().options().column) return toggleSweep(c);
  if (isOver) c.editor().goTo(0);
  c.window.playback.play(c.now);
}

void toggleSweep(const Controller& c) {
  if (c.window.playback.playing()) return c.window.playback.stop();
  if (!c.editor().options().column || !hasNextColumn(c.editor())) pickColumn(c.editor(), 0);
  c.editor().last();
  c.editor().changeView([](ViewState& view) {
    view.tab = Tab::FirstPerson;
    view.largeView = true;
  });
  c.window.playback.sweep(c.now);
}

void playOn(const Controller& c) {
  if (c.window.playback.sweeping()) {
    if (hasNextColumn(c.editor())) nextColumn(c.editor(), columnsPerFrame(c.editor()));
    if (!hasNextColumn(c.editor())) c.window.playback.stop();
    return;
  }
  goOn(c);
  const bool endsRay =
      c.editor().atEnd() && !c.editor().view().asking && c.workspace.doing<InLesson>() == nullptr;
  if (endsRay || !c.workspace.activity().canGoForward(c.workspace)) c.window.playback.stop();
}

double playRate(const Workspace& workspace, const WindowState& window) {
  const Editor& editor = workspace.editor();
  const double frames = 1.0 * editor.options().lens.screen.x / columnsPerFrame(editor);
  return workspace.settings().speed * (window.playback.sweeping() ? frames / sweepSeconds : 1);
}

void setPresenting(const Controller& c, bool on) {
  if (c.window.presenting == on) return;
  c.window.presenting = on;
  c.window.blackedOut = false;
  c.window.tool = Tool::Move;
  c.host.setFullScreen(on);
}

void toggleWholeGrid(const Controller& c) {
  Viewport& viewport = c.memory.picture.viewport;
  c.settings().wholeGrid = !viewport.showsWhole();
  // A brush holds the view on the whole grid, so leaving that puts the brush down.
  if (!c.settings().wholeGrid && isBrush(c.window.tool)) c.window.tool = Tool::Move;
  viewport.reset();
}

void toggleAskFirst(const Controller& c) { c.workspace.asksFirst = !c.workspace.asksFirst; }

void togglePin(const Controller& c) { editsOf(c.editor()).togglePin(c.editor()); }

void toggleLight(const Controller& c) {
  const int rays = c.editor().view().fan;
  if (rays > 0) c.window.lastFan = rays;
  c.editor().changeView([&](ViewState& view) { view.fan = rays > 0 ? 0 : c.window.lastFan; });
}

void clearInk(const Controller& c) {
  c.editor().edit([](OpenDocument& document) { document.clearInk(); });
}

void translate(const Controller& c) {
  c.workspace.setLanguage(otherLanguage(c.workspace.language()));
}

void walkCamera(const Controller& c, int ahead, int right) {
  letGoOfColumn(c);
  const Inputs inputs = inputsOf(c.editor());
  const Vec2 dir = unit(facingOf(c.editor()));
  const double stride = cellsPerStride * std::min(inputs.cellWidth, inputs.cellHeight);
  walk(c.editor(), (dir * ahead + perpendicular(dir) * right) * stride);
}

void turnRay(const Controller& c, int direction) {
  if (c.editor().view().tab == Tab::FirstPerson) letGoOfColumn(c);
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

Action changingView(std::function<void(ViewState&)> change) {
  return [change = std::move(change)](const Controller& c) { c.editor().changeView(change); };
}

Action goingTo(std::size_t index) {
  return [index](const Controller& c) { c.workspace.activity().goTo(c.workspace, index); };
}

Action toggling(Tab tab) {
  return changingView([tab](ViewState& view) {
    view.tab = view.tab == tab ? Tab::Known : tab;
    // Whoever opens the 3D view wants to see it, and to walk in it.
    view.largeView = view.tab == Tab::FirstPerson && !view.run.column;
  });
}

Action toggling(Tool tool) {
  return [tool](const Controller& c) { c.window.tool = c.window.tool == tool ? Tool::Move : tool; };
}

Action toggling(Diagram diagram) {
  return [diagram](const Controller& c) {
    const auto* lesson = c.workspace.doing<InLesson>();
    const Diagram usual = lesson == nullptr ? Diagram::Step : lesson->page().show.diagram;
    const bool turnsOn = c.editor().view().diagram != diagram;
    c.editor().changeView([=](ViewState& view) { view.diagram = turnsOn ? diagram : usual; });
    if (diagram == Diagram::BlankPage) c.window.tool = turnsOn ? Tool::Pen : Tool::Move;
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

}  // namespace raystep::app
