#pragma once

#include <optional>

namespace raystep::app {

/// Autoplay, and the motion of the step that has just been shown. Times are in seconds.
class Playback {
 public:
  bool playing() const { return playing_; }
  void play(double now);
  void stop() { playing_ = sweeping_ = false; }
  /// Plays column after column, not step after step.
  void sweep(double now);
  bool sweeping() const { return sweeping_; }

  /// Whether autoplay wants a step now. It then counts as taken.
  bool takeDueStep(double now, double speed);

  /// The step itself has already happened, so a motion never delays a press. `speed` is autoplay's.
  void startMotion(double now, double speed);
  void finishMotion() { motion_.reset(); }
  /// From 0 to 1.
  double progress(double now) const;

  /// How long until there is something to draw.
  std::optional<double> wakeAfter(double now, double speed) const;

 private:
  struct Motion {
    double start;
    double seconds;
  };

  bool playing_ = false;
  bool sweeping_ = false;
  double lastStepAt_ = 0;
  std::optional<Motion> motion_;
};

}  // namespace raystep::app
