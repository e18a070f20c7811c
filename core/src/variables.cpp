#include "raystep/variables.h"

namespace raystep {
namespace {

using V = Variable;
using In = const Inputs&;
using St = const State&;

// clang-format off
constexpr std::array<VariableInfo, variableCount> table{{
  {V::CellWidth,    "cellWidth",    0, Axis::X, [](In in, St) { return in.cellWidth; }},
  {V::CellHeight,   "cellHeight",   0, Axis::Y, [](In in, St) { return in.cellHeight; }},
  {V::RayPosX,      "rayPosX",      0, Axis::X, [](In in, St) { return in.rayPos.x; }},
  {V::RayPosY,      "rayPosY",      0, Axis::Y, [](In in, St) { return in.rayPos.y; }},
  {V::RayDirX,      "rayDirX",      0, Axis::X, [](In in, St) { return in.rayDir.x; }},
  {V::RayDirY,      "rayDirY",      0, Axis::Y, [](In in, St) { return in.rayDir.y; }},
  {V::MaxRayLength, "maxRayLength", 0, {},      [](In in, St) { return in.maxRayLength; }},
  {V::RayDirLen,    "rayDirLen",    1, {},      [](In, St s) { return s.rayDirLen; }},
  {V::URayDirX,     "uRayDirX",     1, Axis::X, [](In, St s) { return s.uRayDir.x; }},
  {V::URayDirY,     "uRayDirY",     1, Axis::Y, [](In, St s) { return s.uRayDir.y; }},
  {V::StepX,        "stepX",        1, Axis::X, [](In, St s) -> double { return s.step.x; }},
  {V::StepY,        "stepY",        1, Axis::Y, [](In, St s) -> double { return s.step.y; }},
  {V::DeltaDistX,   "deltaDistX",   2, Axis::X, [](In, St s) { return s.deltaDist.x; }},
  {V::DeltaDistY,   "deltaDistY",   2, Axis::Y, [](In, St s) { return s.deltaDist.y; }},
  {V::MapX,         "mapX",         3, Axis::X, [](In, St s) -> double { return s.map.x; }},
  {V::MapY,         "mapY",         3, Axis::Y, [](In, St s) -> double { return s.map.y; }},
  {V::SideDistX,    "sideDistX",    3, Axis::X, [](In, St s) { return s.sideDist.x; }},
  {V::SideDistY,    "sideDistY",    3, Axis::Y, [](In, St s) { return s.sideDist.y; }},
  {V::RayTravelDistance, "rayTravelDistance", 4, {}, [](In, St s) { return s.rayTravelDistance; }},
  {V::Side,         "side",         4, {},      [](In, St s) { return s.side == Axis::X ? 0. : 1.; }},
  {V::Hit,          "hit",          6, {},      [](In, St s) { return s.hit ? 1. : 0.; }},
  {V::IntrsX,       "intrsX",       7, Axis::X, [](In, St s) { return s.intrs.x; }},
  {V::IntrsY,       "intrsY",       7, Axis::Y, [](In, St s) { return s.intrs.y; }},
}};
// clang-format on

}  // namespace

const std::array<VariableInfo, variableCount>& allVariables() { return table; }

const VariableInfo& infoOf(Variable variable) { return table[static_cast<std::size_t>(variable)]; }

bool isKnown(Variable variable, const State& state) {
  const int firstStep = infoOf(variable).firstStep;
  return firstStep == 7 ? state.outcome == Outcome::Hit : state.stepNumber >= firstStep;
}

bool wasAssigned(Variable variable, const State& state) {
  const VariableInfo& info = infoOf(variable);
  if (state.stepNumber == 4 && info.firstStep == 3) return info.axis == state.side;
  return info.firstStep == state.stepNumber && isKnown(variable, state);
}

}  // namespace raystep
