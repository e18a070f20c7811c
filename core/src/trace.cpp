#include "raystep/trace.h"

#include <stdexcept>

#include "raystep/paper.h"
#include "raystep/refusal.h"

namespace raystep {
namespace {

constexpr int checkpointSpacing = 16;

}  // namespace

Trace::Trace(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic)
    : inputs_(inputs), advance_(sevenSteps(arithmetic)[3]) {
  Stepper stepper(grid, inputs, sevenSteps(arithmetic));
  for (State& state : setUp_) {
    stepper.step();
    state = stepper.state();
  }
  checkpoints_.push_back({setUp_.back().map, setUp_.back().sideDist});
  result_ = paper::runAll(grid, inputs, arithmetic, [this](const State& s) {
    if (s.iteration % checkpointSpacing == 0) checkpoints_.push_back({s.map, s.sideDist});
  });
}

Trace::Trace(const Grid& grid, const Inputs& inputs, const StepTable& steps) {
  // No ray crosses more lines than this on its way through the largest grid.
  constexpr int mostIterations = 4 * (limits::maxGridSide + limits::maxCellsOutside);
  Stepper stepper(grid, inputs, steps);
  while (stepper.step()) {
    if (stepper.state().iteration > mostIterations) throw std::length_error("the ray never ends");
    others_.push_back(stepper.state());
  }
  result_ = stepper.state();
}

State Trace::operator[](std::size_t index) const {
  if (!others_.empty()) return others_[index];
  if (index < setUp_.size()) return setUp_[index];
  if (index + 1 == size()) return result_;
  State state = afterAdvance(static_cast<int>((index + 1) / 4));
  state.stepNumber = 4 + static_cast<int>((index + 1) % 4);
  state.hit = state.stepNumber == 6 && state.iteration == result_.iteration && result_.hit;
  return state;
}

std::optional<std::size_t> Trace::find(int stepNumber, int iteration) const {
  if (stepNumber < 1 || stepNumber > 7) return std::nullopt;
  auto index = static_cast<std::size_t>(stepNumber - 1);
  if (stepNumber <= 3) return index < size() ? std::optional(index) : std::nullopt;
  if (iteration < 1 || iteration > result().iteration) return std::nullopt;
  index += 4 * static_cast<std::size_t>(iteration - 1);
  return index < size() ? std::optional(index) : std::nullopt;
}

State Trace::afterAdvance(int iteration) const {
  if (iteration < 0 || iteration > result_.iteration) throw std::out_of_range("no such iteration");
  if (!others_.empty()) return others_.at(iteration == 0 ? 2 : 4 * iteration - 1);
  State s = setUp_.back();
  if (iteration == 0) return s;
  const int checkpoint = (iteration - 1) / checkpointSpacing;
  s.stepNumber = 4;
  s.map = checkpoints_[checkpoint].map;
  s.sideDist = checkpoints_[checkpoint].sideDist;
  static const Grid unread(1, 1);  // Step 4 does not look at the grid.
  for (s.iteration = checkpoint * checkpointSpacing; s.iteration < iteration; ++s.iteration) {
    advance_(unread, inputs_, s);
  }
  return s;
}

}  // namespace raystep
