#include "workspace/editor/playback.h"

#include <algorithm>

namespace raystep::app {

constexpr double motionSeconds = 0.9;

void Playback::play(double now) {
  playing_ = true;
  sweeping_ = false;
  lastStepAt_ = now;
}

void Playback::sweep(double now) {
  play(now);
  sweeping_ = true;
}

bool Playback::takeDueStep(double now, double speed) {
  if (!playing_ || now < lastStepAt_ + 1 / speed) return false;
  lastStepAt_ = now;
  return true;
}

void Playback::startMotion(double now, double speed) {
  motion_ = {now, motionSeconds / (playing_ ? std::max(1.0, speed) : 1)};
}

double Playback::progress(double now) const {
  return motion_ ? std::clamp((now - motion_->start) / motion_->seconds, 0.0, 1.0) : 1;
}

std::optional<double> Playback::wakeAfter(double now, double speed) const {
  if (progress(now) < 1) return 0.0;
  if (playing_) return std::max(0.0, lastStepAt_ + 1 / speed - now);
  return std::nullopt;
}

}  // namespace raystep::app
