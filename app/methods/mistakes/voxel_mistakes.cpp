#include "methods/mistakes/mistakes.h"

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

Mistake voxelMistake(const char* id, int step, voxel::StepTable::value_type code, const char* right,
                     const char* wrong) {
  Mistake mistake{id, step, Raycaster::right(), right, wrong};
  mistake.inVoxels = {step, code, {wrong, right}, mistake.why().key};
  return mistake;
}

}  // namespace

const std::vector<Mistake>& voxelMistakes() {
  static const std::vector<Mistake> mistakes{
      voxelMistake("two-side-dists", 4, comparesTwo,
                   "if (sideDistX < sideDistY && sideDistX < sideDistZ)",
                   "if (sideDistX < sideDistY)"),
      voxelMistake("normal-sign", 7, normalInwards, "normal[side] = -step[side];",
                   "normal[side] = step[side];"),
      voxelMistake("block-in-hit-cell", 7, blockInHitCell, "putBlock(map + normal);",
                   "putBlock(map);")};
  return mistakes;
}

}  // namespace raystep::app
