#include "check/log/frame_sampler.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace raystep::app {
namespace {

constexpr std::size_t mostRaysInFrame = 4096;
constexpr std::size_t mostLinesInFrame = 300'000;

/// An angle that wraps round jumps by a full turn, in degrees or in radians.
double unwrapped(double turn) {
  const double fullTurn = std::abs(turn) > 180 ? 360 : 2 * std::numbers::pi;
  return std::abs(std::abs(turn) / fullTurn - 1) < 0.1 ? std::remainder(turn, fullTurn) : turn;
}

}  // namespace

std::optional<double> FrameSampler::newHeadingIn(const LogRecord& record) {
  // Beside a field further up this list, one further down is the camera's.
  constexpr std::array<LogField, 6> kinds{Variable::RayDirX,  Extra::RayStructDirX,
                                          Variable::URayDirX, Extra::RayAngle,
                                          Extra::Angle,       Extra::FacingX};
  for (std::size_t kind = 0; kind < kinds.size() && kind <= headingKind_; ++kind) {
    const std::optional<Vec2> dir = record.pair(kinds[kind]);
    if (!dir || record.mark == LogRecord::Mark::View) continue;
    headingKind_ = kind;
    const double heading =
        kinds[kind].partner() == kinds[kind] ? dir->x : std::atan2(dir->y, dir->x);
    if (heading != heading_ || record.mark == LogRecord::Mark::Ray) return heading;
  }
  return std::nullopt;
}

bool FrameSampler::startsFrame(const LogRecord& record, std::optional<double> heading) {
  const double turn = heading ? unwrapped(*heading - std::exchange(heading_, *heading)) : 0;
  const std::size_t rays = frames_.back().rays;
  const bool turnsBack = turn * sweep_ < 0;
  if (turn != 0) sweep_ = rays == 0 ? 0 : turn;
  const bool moves = record.pair(Variable::RayPosX) &&
                     record.pair(Variable::RayPosX) != settings_.pair(Variable::RayPosX);
  return rays > 0 && (turnsBack || moves || record.mark == LogRecord::Mark::View ||
                      (heading && rays >= mostRaysInFrame));
}

bool FrameSampler::add(LogRecord record) {
  const std::optional<double> heading = newHeadingIn(record);
  if (startsFrame(record, heading)) {
    closeFrame();
    frames_.emplace_back();
    sweep_ = 0;
  }
  for (const LoggedNumber& printed : record.values) {
    if (printed.field.isInput() || printed.field.isSize()) settings_.set(printed);
  }
  Frame& frame = frames_.back();
  frame.rays += heading ? 1 : 0;
  frame.records.push_back(std::move(record));
  return frame.records.size() < mostLinesInFrame;
}

void FrameSampler::closeFrame() {
  Frame& frame = frames_.back();
  frame.settings = {settings_.values, frame.records.front().line, LogRecord::Mark::View};
  if (frames_.size() == 1 || frames_[frames_.size() - 2].settings.values != settings_.values)
    frame.number = distinctFrames_++;
  raysKept_ += frame.rays;
  thin(frame);
  while (raysKept_ > maxLoggedRays) {
    stride_ = std::max<std::size_t>(1, 2 * stride_);
    for (Frame& kept : frames_) thin(kept);
  }
  if (!frame.number && frame.rays == 0) frames_.pop_back();
}

void FrameSampler::thin(Frame& frame) {
  if (stride_ == 0 || frame.rays == 0 || (frame.number && *frame.number % stride_ == 0)) return;
  raysKept_ -= frame.rays;
  raysLeftOut_ += std::exchange(frame.rays, 0);
  std::erase_if(frame.records,
                [](const LogRecord& one) { return one.mark != LogRecord::Mark::View; });
  frame.records.shrink_to_fit();
  frame.records.push_back(frame.settings);
}

std::vector<LogRecord> FrameSampler::finish() {
  if (!frames_.back().records.empty()) closeFrame();
  std::vector<LogRecord> records;
  for (Frame& frame : frames_)
    for (LogRecord& record : frame.records) records.push_back(std::move(record));
  return records;
}

}  // namespace raystep::app
