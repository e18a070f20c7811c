#include "workspace/editor/playback.h"

#include <algorithm>

namespace raystep::app {
constexpr double slideSeconds = 0.22;

void Playback::toggle(Editor& editor, double now) {
  playing_ = !playing_;
  sweeping_ = false;
  lastStepAt_ = now;
  if (playing_ && editor.atEnd()) editor.goTo(0);
}

void Playback::sweep(double now) {
  playing_ = sweeping_ = true;
  lastStepAt_ = now;
}

bool Playback::takeDueStep(double now, double speed) {
  if (!playing_ || now < lastStepAt_ + 1 / speed) return false;
  lastStepAt_ = now;
  return true;
}

void Playback::update(const Editor& editor, double now, bool animate) {
  if (editor.atEnd() && !sweeping_) playing_ = false;

  if (editor.cursor() != seenCursor_ || editor.revision() != seenRevision_) {
    const bool steppedOn = editor.revision() == seenRevision_ && editor.cursor() > seenCursor_ &&
                           editor.cursor() <= seenCursor_ + 4;
    slideStart_.reset();
    if (animate && steppedOn && editor.place().iteration > 0 &&
        (editor.cursor() == editor.run().rowIndex(editor.place().iteration) ||
         editor.moment().scope == Moment::Scope::Iteration))
      slideStart_ = now;
    seenCursor_ = editor.cursor();
    seenRevision_ = editor.revision();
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
