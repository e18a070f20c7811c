#include "methods/seven_steps/step_facts.h"
#include "methods/voxel/symbols.h"
#include "methods/voxel/voxel_run.h"

namespace raystep::app::voxels {
namespace {

StepFacts factsOf(const VoxelRun& run, const Moment& moment) {
  const voxel::State& s = run.at(moment.index);
  const voxel::State& before = run.at(moment.index == 0 ? 0 : moment.index - 1);
  const voxel::Inputs& in = run.inputs();
  const Vec3 candidates = s.stepNumber == 4 ? run.candidatesAt(moment.index) : before.sideDist;
  const auto factsOn = [&](Axis3 axis) {
    return AxisFacts{.axis = axis,
                     .cellSize = {cellSize[axis], in.cellSize[axis]},
                     .rayPos = {rayPos[axis], in.rayPos[axis]},
                     .rayDir = {rayDir[axis], in.rayDir[axis]},
                     .uRayDir = {uRayDir[axis], s.uRayDir[axis]},
                     .step = {step[axis], 1.0 * s.step[axis], false, Value::Form::Sign},
                     .deltaDist = {deltaDist[axis], s.deltaDist[axis]},
                     .map = {map[axis], 1.0 * s.map[axis]},
                     .sideDist = {sideDist[axis], s.sideDist[axis]},
                     .intrs = {intrs[axis], s.intrs[axis]},
                     .mapBefore = 1.0 * before.map[axis],
                     .sideDistBefore = candidates[axis],
                     .cells = run.scene().grid.size()[axis]};
  };
  return {.moment = moment,
          .axes = mapped(allAxes, factsOn),
          .step = s.stepNumber,
          .iteration = s.iteration,
          .side = s.side,
          .outcome = s.outcome,
          .hit = s.hit,
          .rayDirLen = {rayDirLen, s.rayDirLen},
          .distance = {rayTravelDistance, s.rayTravelDistance},
          .distanceBefore = before.rayTravelDistance,
          .travelled = s.rayTravelDistance,
          .inGrid = run.scene().grid.contains(s.map),
          .inWall = run.scene().grid.isWall(s.map)};
}

/// The one thing that a third axis adds to the seven steps.
void explainNormal(const VoxelRun& run, const voxel::State& s, StepExplanation& said) {
  const Placeholders values{{"normal", showTriple(s.normal)}, {"block", showTriple(s.newBlock)}};
  said.sentences.push_back(
      {run.scene().grid.isWall(s.newBlock) ? "voxel.noRoom" : "voxel.normal", values});
  for (const Axis3 axis : allAxes) {
    Equation line{Math::name(normal[axis]), {}};
    if (s.normal[axis] == -s.step[axis])
      line.stages = {Math::row({Math::op("="), Math::plain("−"), Math::name(step[axis])})};
    line.stages.push_back(Math::row(
        {Math::op("="), Math::value(normal[axis], showNumber(s.normal[axis])).stressed()}));
    said.formulas.equations.push_back(std::move(line));
  }
}

}  // namespace

int VoxelRun::partCount(std::size_t index) const {
  return at(index).outcome == Outcome::Hit ? 2 : partCountOf(at(index).stepNumber, 3);
}

StepExplanation VoxelRun::explain(const Moment& moment, const Catalogue& words) const {
  const StepFacts facts = factsOf(*this, moment);
  const voxel::State& s = at(moment.index);
  StepExplanation said{sentencesOf(facts), formulasOf(facts, words)};
  if (s.outcome == Outcome::Hit && moment.shows(1)) explainNormal(*this, s, said);
  if (!goesWrongAt(moment.index)) return said;
  said.sentences = {
      {wrong_->why, {{"cell", showTriple(s.map)}, {"block", showTriple(s.newBlock)}}}};
  said.fix = wrong_->fix;
  return said;
}

}  // namespace raystep::app::voxels
