#pragma once

#include <functional>
#include <numbers>
#include <string>
#include <vector>

#include "check/diagnosis.h"

namespace raystep::app {

/// The start letter, N, is in cell (6, 4).
inline constexpr const char* simulatedMap =
    "1111111111111\n1000001000001\n1010000000101\n1000100010001\n100000N000001\n1000000001001\n"
    "1001000000001\n1000010000101\n1000000000001\n1111111111111\n";

/// A whole raycaster that shares no code with Raystep, and can count in any convention.
struct SimulatedProgram {
  /// Its variables, in cells and in its own axes.
  struct Variables {
    int frame = 0;
    int column = 0;
    Vec2 pos{}, dir{}, plane{}, rayDir{}, deltaDist{}, sideDist{};
    Cell step{}, map{};
    Axis side = Axis::X;
    bool hit = false;
    double cameraX = 0, travelled = 0, cosine = 1, distance = 0;
    double lineHeight = 0, horizon = 0, drawStart = 0, drawEnd = 0;
    double wallX = 0, texX = 0, texPos = 0, texStep = 0;
    char face = 'N';
  };
  /// What has just been worked out when a bug strikes.
  enum class Stage : std::uint8_t {
    Pose,
    CameraX,
    RayDir,
    DeltaDist,
    SideDist,
    Choice,
    Step,
    Distance,
    Height,
    Column
  };
  struct Bug {
    Stage stage = Stage::Pose;
    std::function<void(Variables&)> change{};
  };
  enum class Prints : std::uint8_t { Angles, Results, Cells, Rows, Columns };
  /// On the map as it is written. The heading is clockwise from east.
  struct Place {
    Vec2 pos;
    double degrees;
  };

  Prints prints = Prints::Rows;
  Bug bug{};
  std::vector<Place> places{{{6.5, 4.5}, -90}, {{6.71, 4.37}, 27}, {{6.19, 4.62}, 161}};
  int columns = 20;
  bool printsCamera = false;  ///< A line for each frame, and each ray's column.
  std::string map = simulatedMap;

  double positionUnit = 1;
  double distanceUnit = 1;
  bool walksInPixels = false;
  Cell shift{};
  bool transposed = false;
  bool yUp = false;
  double fullTurn = 2 * std::numbers::pi;
  int quarterTurns = 0;
  bool anticlockwise = false;
  Cell lookupError{};  ///< Added to the cell that its wall test reads.

  std::string log() const;
};

/// Throws a `UserError` where the command would exit with status 2.
Diagnosis diagnosisOf(const std::string& log, const std::string& map = simulatedMap);

}  // namespace raystep::app
