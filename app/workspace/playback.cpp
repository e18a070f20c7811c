#include "workspace/playback.h"

#include <algorithm>

namespace raystep::app {
namespace {

constexpr double slideSeconds = 0.22;

}  // namespace

void Playback::toggle(Workspace& workspace, double now) {
  playing_ = !playing_;
  lastStepAt_ = now;
  if (playing_ && workspace.atEnd()) workspace.goTo(0);
}

void Playback::update(Workspace& workspace, double now, double speed, bool animate) {
  if (playing_ && now >= lastStepAt_ + 1 / speed) {
    workspace.next();
    lastStepAt_ = now;
  }
  if (workspace.atEnd()) playing_ = false;

  if (workspace.cursor() != seenCursor_ || workspace.revision() != seenRevision_) {
    const bool steppedOn = workspace.revision() == seenRevision_ &&
                           workspace.cursor() > seenCursor_ &&
                           workspace.cursor() <= seenCursor_ + 4;
    slideStart_.reset();
    if (animate && steppedOn && workspace.state().stepNumber == 4) slideStart_ = now;
    seenCursor_ = workspace.cursor();
    seenRevision_ = workspace.revision();
  }
}

double Playback::slideProgress(double now) const {
  if (!slideStart_) return 1;
  const double left = 1 - std::clamp((now - *slideStart_) / slideSeconds, 0.0, 1.0);
  return 1 - left * left;
}

std::optional<double> Playback::wakeAfter(double now, double speed) const {
  if (slideProgress(now) < 1) return 0.0;
  if (playing_) return std::max(0.0, lastStepAt_ + 1 / speed - now);
  return std::nullopt;
}

}  // namespace raystep::app
