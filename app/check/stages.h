#pragma once

#include <array>

#include "raystep/scene.h"

namespace raystep::app {

/// The numbers of the starter's stages.
namespace stages {
inline constexpr int direction = 1;
inline constexpr int stepSizes = 2;
inline constexpr int firstLines = 3;
inline constexpr int loop = 4;
inline constexpr int wall = 5;
inline constexpr int texture = 6;
}  // namespace stages

inline constexpr int stageCount = stages::texture;

struct StageInfo {
  const char* nameKey;
  const char* function;  ///< The one that the student fills in.
};

/// Stage 1 comes first.
inline constexpr std::array<StageInfo, stageCount> allStages{
    {{"stage.direction", "measureRay"},
     {"stage.stepSizes", "findStepSizes"},
     {"stage.firstLines", "findFirstLines"},
     {"stage.loop", "advanceRay"},
     {"stage.wall", "measureWall"},
     {"stage.texture", "mapTexture"}}};

/// What a starter's log says of its program.
struct StarterProgram {
  Scene scene;
  int stagesWritten = 0;
};

}  // namespace raystep::app
