#include "raystep/paper.h"

namespace raystep {
namespace {

/// `findFirstLines` is the plain second half of step 3.
template <typename AnyInputs, typename Size, typename AnyState>
void startOnPaper(const AnyInputs& in, Size cellSize, AnyState& s,
                  void (*findFirstLines)(const AnyInputs&, AnyState&)) {
  for (const auto axis : paper::axesOf(s))
    s.map[axis] = static_cast<int>(floorOf(in.rayPos[axis] / cellSize[axis], Arithmetic::Paper));
  findFirstLines(in, s);
  for (const auto axis : paper::axesOf(s)) {
    const bool onLine = sameOnPaper(in.rayPos[axis] / cellSize[axis], s.map[axis]);
    if (onLine && s.step[axis] < 0) s.sideDist[axis] = 0;
  }
}

void startInVoxels(const voxel::Grid& /*grid*/, const voxel::Inputs& in, voxel::State& s) {
  startOnPaper(in, in.cellSize, s, voxel::steps::findFirstPlanes);
}

}  // namespace

void paper::findStartingOffset(const Grid& /*grid*/, const Inputs& in, State& s) {
  startOnPaper(in, in.cellSize(), s, steps::findFirstLines);
}

const StepTable& sevenSteps(Arithmetic arithmetic) {
  static constexpr StepTable onPaper{&steps::measureRay,         &steps::findStepSizes,
                                     &paper::findStartingOffset, &paper::advanceBy<steps::advance>,
                                     &steps::checkRange,         &steps::checkCollision,
                                     &steps::finishOrLoop};
  return arithmetic == Arithmetic::Paper ? onPaper : sevenSteps();
}

const voxel::StepTable& voxel::sevenSteps(Arithmetic arithmetic) {
  static constexpr StepTable onPaper{&steps::measureRay,  &steps::findStepSizes,
                                     &startInVoxels,      &paper::advanceBy<steps::advance>,
                                     &steps::checkRange,  &steps::checkCollision,
                                     &steps::finishOrLoop};
  return arithmetic == Arithmetic::Paper ? onPaper : sevenSteps();
}

State cast(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic) {
  checkInputs(grid, inputs);
  return paper::runAll(grid, inputs, arithmetic, [](const State& /*state*/) {});
}

Cell startCell(const Inputs& inputs, Arithmetic arithmetic) {
  return {static_cast<int>(floorOf(inputs.rayPos.x / inputs.cellWidth, arithmetic)),
          static_cast<int>(floorOf(inputs.rayPos.y / inputs.cellHeight, arithmetic))};
}

}  // namespace raystep
