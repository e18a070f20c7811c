#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "raystep/scene.h"
#include "raystep/state.h"

namespace raystep {

/// The course's variables. Each Y follows its X.
enum class Variable : std::uint8_t {
  CellWidth,
  CellHeight,
  RayPosX,
  RayPosY,
  RayDirX,
  RayDirY,
  MaxRayLength,
  RayDirLen,
  URayDirX,
  URayDirY,
  StepX,
  StepY,
  DeltaDistX,
  DeltaDistY,
  MapX,
  MapY,
  SideDistX,
  SideDistY,
  RayTravelDistance,
  Side,
  Hit,
  IntrsX,
  IntrsY,
};

inline constexpr std::size_t variableCount = static_cast<std::size_t>(Variable::IntrsY) + 1;

struct VariableInfo {
  Variable variable;
  std::string_view name;
  int firstStep;  ///< The step that first sets it; 0 for an input.
  std::optional<Axis> axis;
  double (*read)(const Inputs&, const State&);  ///< `side` reads 0 for x, `hit` 0 for false.
};

/// The one table that JSON, CSV and the screen share, in the order of `Variable`.
const std::array<VariableInfo, variableCount>& allVariables();

const VariableInfo& infoOf(Variable variable);

/// The variable of a pair that belongs to `axis`: `onAxis(Variable::MapX, Axis::Y)` is `MapY`.
constexpr Variable onAxis(Variable xVariable, Axis axis) {
  return static_cast<Variable>(static_cast<int>(xVariable) + static_cast<int>(axis));
}

/// Whether the variable has a value in this state.
bool isKnown(Variable variable, const State& state);

/// Whether the step that led to this state assigned the variable.
bool wasAssigned(Variable variable, const State& state);

}  // namespace raystep
