#include "methods/mistakes/mistakes.h"
#include "raystep/paper.h"

namespace raystep::app {
namespace {

void comparesTwo(const voxel::Grid& /*grid*/, const voxel::Inputs& /*in*/, voxel::State& s) {
  voxel::steps::cross(s.sideDist.x < s.sideDist.y ? Axis3::X : Axis3::Y, s);
}

void normalInwards(const voxel::Grid& grid, const voxel::Inputs& in, voxel::State& s) {
  voxel::steps::finishOrLoop(grid, in, s);
  if (!s.hit) return;
  s.normal[s.side] = s.step[s.side];
  s.newBlock[s.side] = s.map[s.side] + s.normal[s.side];
}

void blockInHitCell(const voxel::Grid& grid, const voxel::Inputs& in, voxel::State& s) {
  voxel::steps::finishOrLoop(grid, in, s);
  if (s.hit) s.newBlock = s.map;
}

template <auto Code>
Mistake voxelMistake(const char* id, int step, const char* right, const char* wrong) {
  Mistake mistake{id, step, Raycaster::right(), right, wrong};
  mistake.inVoxels = {step, Code, Code, {wrong, right}, mistake.why().key};
  if (mistake.replaces(DdaStep::Advance)) mistake.inVoxels->codeOnPaper = paper::advanceBy<Code>;
  return mistake;
}

}  // namespace

const std::vector<Mistake>& voxelMistakes() {
  static const std::vector<Mistake> mistakes{
      voxelMistake<comparesTwo>("two-side-dists", 4,
                                "if (sideDistX < sideDistY && sideDistX < sideDistZ)",
                                "if (sideDistX < sideDistY)"),
      voxelMistake<normalInwards>("normal-sign", 7, "normal[side] = -step[side];",
                                  "normal[side] = step[side];"),
      voxelMistake<blockInHitCell>("block-in-hit-cell", 7, "putBlock(map + normal);",
                                   "putBlock(map);")};
  return mistakes;
}

}  // namespace raystep::app
