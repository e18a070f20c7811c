#include "window/actions.h"

#include "window/lectern/pages.h"
#include "workspace/activities/conduct.h"
#include "workspace/editor/edits.h"

namespace raystep::app {
namespace {

constexpr double turnDegrees = 5;
constexpr double cellsPerStride = 0.25;

}  // namespace

void goOn(const Controller& c) {
  if (showMoreOfStep(c)) return;
  if (goForward(c.workspace)) c.toast({"lesson.finished"});
}

void stepForward(const Controller& c) {
  c.window.playback.stop();
  goOn(c);
}

void stepBack(const Controller& c) {
  c.window.playback.stop();
  if (showLessOfStep(c) || !canGoBack(c.workspace)) return;
  goBack(c.workspace);
  c.window.lectern.backwards = true;
}

void togglePlaying(const Controller& c) {
  if (!c.workspace.rules().lastOpenStep) c.window.playback.toggle(c.editor(), c.now);
}

void setPresenting(const Controller& c, bool on) {
  if (c.window.presenting == on) return;
  c.window.presenting = on;
  c.window.lectern = {.askFirst = c.window.lectern.askFirst};
  c.window.tool = Tool::Move;
  c.host.setFullScreen(on);
}

void toggleWholeGrid(const Controller& c) { c.memory.grid.viewport.toggleWhole(); }

void walkCamera(const Controller& c, int ahead, int right) {
  const Inputs& inputs = c.editor().inputs();
  const Vec2 dir = unit(c.editor().facing());
  const double stride = cellsPerStride * std::min(inputs.cellWidth, inputs.cellHeight);
  walk(c.editor(), (dir * ahead + perpendicular(dir) * right) * stride);
}

void turnRay(const Controller& c, int direction) { turn(c.editor(), direction * turnDegrees); }

void tidyNotices(const Controller& c) {
  constexpr std::ptrdiff_t mostShown = 4;
  Notices& notices = c.workspace.notices;
  // This one reports no fault, so it need not stay in the way.
  const auto reassures = [](const Notice& notice) {
    return notice.message.key == "notice.workKept";
  };
  if (std::erase_if(notices, reassures) > 0) c.toast({"notice.workKept"}, 6);
  if (std::ssize(notices) > mostShown) notices.erase(notices.begin(), notices.end() - mostShown);
  if (c.now >= c.window.toastUntil) c.window.toast.reset();
  // The hints cover the ruler, which is needed from here on.
  if (c.editor().cursor() >= c.editor().run().rowIndex(0)) c.settings().hintsSeen = true;
}

Action goingTo(std::size_t index) {
  return [index](const Controller& c) { c.editor().goTo(index); };
}

Action opening(Tab tab) {
  return [tab](const Controller& c) {
    c.workspace.showTab(tab);
    c.window.valuesChosen = tab == Tab::Values;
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
    c.host.copy(text);
    c.toast({"toast.copied"});
  };
}

Camera cameraOf(const Workspace& workspace) {
  return {workspace.editor().facing(), workspace.settings().fieldOfView};
}

bool showsTabs(const Workspace& workspace, const WindowState& window) {
  return !window.presenting || workspace.tab() != Tab::Values || window.valuesChosen;
}

bool showsFirstPerson(const Workspace& workspace, const WindowState& window) {
  return workspace.tab() == Tab::FirstPerson && showsTabs(workspace, window);
}

}  // namespace raystep::app
