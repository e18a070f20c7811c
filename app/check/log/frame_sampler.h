#pragma once

#include <optional>
#include <vector>

#include "check/log/log_record.h"

namespace raystep::app {

inline constexpr std::size_t maxLoggedRays = 5000;

/// Thins a log as it is read, to whole frames that are spread from its start to its end. Of each
/// other frame it keeps only `View` records, so that the player's path has no gaps.
class FrameSampler {
 public:
  /// Returns false once no more can be kept.
  bool add(LogRecord record);
  std::vector<LogRecord> finish();
  std::size_t raysLeftOut() const { return raysLeftOut_; }

 private:
  struct Frame {
    std::vector<LogRecord> records{};
    std::size_t rays = 0;
    std::optional<std::size_t> number{};  ///< None where it repeats the frame before.
    LogRecord settings{};                 ///< What holds for the lines after it.
  };

  std::optional<double> newHeadingIn(const LogRecord& record);
  bool startsFrame(const LogRecord& record, std::optional<double> heading);
  void closeFrame();
  void thin(Frame& frame);

  std::vector<Frame> frames_{1};
  LogRecord settings_;
  std::size_t headingKind_ = SIZE_MAX;
  double heading_ = 0;
  double sweep_ = 0;
  std::size_t distinctFrames_ = 0;
  std::size_t stride_ = 0;  ///< 0 while every frame is kept, even one that repeats.
  std::size_t raysKept_ = 0;
  std::size_t raysLeftOut_ = 0;
};

}  // namespace raystep::app
