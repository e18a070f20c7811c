#pragma once

#include <optional>

#include "workspace/editor/editor.h"

namespace raystep::app {

/// Autoplay, and the slide of the ray's head from one crossing to the next. Times are in seconds.
class Playback {
 public:
  bool playing() const { return playing_; }
  void toggle(Editor& editor, double now);
  void stop() { playing_ = sweeping_ = false; }
  /// Plays column after column, not step after step.
  void sweep(double now);
  bool sweeping() const { return sweeping_; }

  /// Whether autoplay wants a step now. It then counts as taken.
  bool takeDueStep(double now, double speed);
  /// Notices a step, however it was taken.
  void update(const Editor& editor, double now, bool animate);

  /// From 0 to 1. The step itself has already happened, so a slide never delays a click.
  double slideProgress(double now) const;

  /// How long until `update` has something to do.
  std::optional<double> wakeAfter(double now, double speed) const;

 private:
  bool playing_ = false;
  bool sweeping_ = false;
  double lastStepAt_ = 0;
  std::size_t seenCursor_ = 0;
  std::uint64_t seenRevision_ = 0;
  std::optional<double> slideStart_;
};

}  // namespace raystep::app
