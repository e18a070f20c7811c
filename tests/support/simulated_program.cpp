#include "support/simulated_program.h"

#include <cmath>
#include <sstream>

#include "formats/load.h"

namespace raystep::app {
namespace {

class Simulation {
 public:
  using Stage = SimulatedProgram::Stage;
  using Prints = SimulatedProgram::Prints;

  explicit Simulation(const SimulatedProgram& program) : program_(program) {
    std::istringstream lines(program.map);
    for (std::string row; std::getline(lines, row);) rows_.push_back(row);
    out_.precision(12);
  }

  std::string run() {
    for (const SimulatedProgram::Place& place : program_.places) {
      const double radians = place.degrees * std::numbers::pi / 180;
      const Vec2 ahead{std::cos(radians), std::sin(radians)};
      const double top = program_.yUp ? static_cast<double>(rows_.size()) : 0;
      v_.pos = inOwnAxes({place.pos.x, place.pos.y - top}) +
               Vec2{1.0 * program_.shift.x, 1.0 * program_.shift.y};
      v_.dir = inOwnAxes(ahead);
      v_.plane = inOwnAxes(perpendicular(ahead) * 0.66);
      strike(Stage::Pose);
      if (program_.printsCamera)
        out_ << "VIEW" << pair("pos", v_.pos * program_.positionUnit) << pair("dir", v_.dir)
             << pair("plane", v_.plane) << '\n';
      for (v_.column = 0; v_.column < program_.columns; ++v_.column) castColumn();
      ++v_.frame;
    }
    return out_.str();
  }

 private:
  static std::string pair(const std::string& name, Vec2 value) {
    std::ostringstream text;
    text.precision(12);
    text << ' ' << name << "X=" << value.x << ' ' << name << "Y=" << value.y;
    return text.str();
  }

  void strike(Stage stage) {
    if (program_.bug.change && program_.bug.stage == stage) program_.bug.change(v_);
  }

  Vec2 inOwnAxes(Vec2 onMap) const {
    if (program_.yUp) onMap.y = -onMap.y;
    return program_.transposed ? Vec2{onMap.y, onMap.x} : onMap;
  }

  bool isWall(Cell cell) const {
    cell = {cell.x - program_.shift.x, cell.y - program_.shift.y};
    if (program_.transposed) std::swap(cell.x, cell.y);
    const auto x = static_cast<std::size_t>(cell.x);
    const auto y = static_cast<std::size_t>(cell.y);
    return y >= rows_.size() || x >= rows_[0].size() ||
           rows_[program_.yUp ? rows_.size() - 1 - y : y][x] == '1';
  }

  void printRay() {
    out_ << "RAY" << pair("pos", v_.pos * program_.positionUnit);
    if (program_.printsCamera)
      out_ << " column=" << v_.column << " screenWidth=" << program_.columns;
    if (program_.prints != Prints::Angles) {
      out_ << pair("rayDir", v_.rayDir) << '\n';
      return;
    }
    const double turns =
        std::atan2(v_.rayDir.y, v_.rayDir.x) / (2 * std::numbers::pi) - program_.quarterTurns / 4.0;
    const double counted = program_.anticlockwise ? -turns : turns;
    out_ << " rayAngle=" << (counted - std::floor(counted)) * program_.fullTurn << '\n';
  }

  void castColumn() {
    v_.cameraX = (2.0 * v_.column + 1) / program_.columns - 1;
    strike(Stage::CameraX);
    v_.rayDir = v_.dir + v_.plane * v_.cameraX;
    strike(Stage::RayDir);
    printRay();
    for (const Axis axis : bothAxes) {
      v_.map[axis] = static_cast<int>(std::floor(v_.pos[axis]));
      v_.step[axis] = v_.rayDir[axis] < 0 ? -1 : 1;
      v_.deltaDist[axis] = std::abs(1 / v_.rayDir[axis]);
    }
    strike(Stage::DeltaDist);
    for (const Axis axis : bothAxes) {
      const double behind = v_.pos[axis] - v_.map[axis];
      v_.sideDist[axis] = (v_.rayDir[axis] < 0 ? behind : 1 - behind) * v_.deltaDist[axis];
    }
    v_.hit = false;
    strike(Stage::SideDist);
    for (int guard = 0; guard < 40 && !v_.hit; ++guard) iterate();
    v_.cosine = dot(unit(v_.rayDir), unit(v_.dir));
    v_.distance = v_.travelled * v_.cosine;
    strike(Stage::Distance);
    out_ << "HIT perpWallDist=" << v_.distance * program_.distanceUnit << '\n';
    if (program_.prints == Prints::Columns) draw();
  }

  void iterate() {
    v_.side = v_.sideDist.x < v_.sideDist.y ? Axis::X : Axis::Y;
    strike(Stage::Choice);
    v_.travelled = v_.sideDist[v_.side] * length(v_.rayDir);
    v_.sideDist[v_.side] += v_.deltaDist[v_.side];
    v_.map[v_.side] += v_.step[v_.side];
    v_.hit = isWall({v_.map.x + program_.lookupError.x, v_.map.y + program_.lookupError.y});
    strike(Stage::Step);
    if (program_.prints < Prints::Cells) return;
    out_ << "mapX=" << v_.map.x << " mapY=" << v_.map.y;
    if (program_.prints >= Prints::Rows)
      out_ << pair("sideDist", v_.sideDist * (program_.walksInPixels ? program_.positionUnit : 1));
    out_ << '\n';
  }

  void draw() {
    constexpr double screenHeight = 200;
    constexpr double texSize = 64;
    v_.lineHeight = std::floor(screenHeight / v_.distance);
    v_.horizon = screenHeight / 2;
    strike(Stage::Height);
    const double top = v_.horizon - v_.lineHeight / 2;
    v_.drawStart = std::max(0.0, std::floor(top));
    v_.drawEnd = std::min(screenHeight - 1, std::floor(top + v_.lineHeight));
    const double place = (v_.pos + unit(v_.rayDir) * v_.travelled)[otherAxis(v_.side)];
    v_.wallX = place - std::floor(place);
    const Vec2 inwards = along(v_.side, v_.step[v_.side]);
    const Vec2 rightwards = perpendicular(inwards) * dot(perpendicular(v_.dir), v_.plane);
    v_.texX = std::floor((rightwards[otherAxis(v_.side)] > 0 ? v_.wallX : 1 - v_.wallX) * texSize);
    v_.texStep = texSize / v_.lineHeight;
    v_.texPos = std::max(0.0, -top) * v_.texStep;
    const double east = dot(inwards, inOwnAxes({1, 0}));
    v_.face = east > 0 ? 'W' : east < 0 ? 'E' : dot(inwards, inOwnAxes({0, 1})) > 0 ? 'N' : 'S';
    strike(Stage::Column);
    out_ << "screenHeight=" << screenHeight << " texWidth=" << texSize
         << " lineHeight=" << v_.lineHeight << " drawStart=" << v_.drawStart
         << " drawEnd=" << v_.drawEnd << " face=" << v_.face << " wallX=" << v_.wallX
         << " texX=" << v_.texX << " texPos=" << v_.texPos << " texStep=" << v_.texStep << '\n';
  }

  const SimulatedProgram& program_;
  std::vector<std::string> rows_;
  SimulatedProgram::Variables v_;
  std::ostringstream out_;
};

}  // namespace

std::string SimulatedProgram::log() const { return Simulation(*this).run(); }

Diagnosis diagnosisOf(const std::string& log, const std::string& map) {
  const LoadedFile loaded = loadText(map);
  ProgramScene checked =
      ProgramScene::of(loaded.document.world.flat, loaded.doors, loaded.marks.get());
  checked.name = "room.cub";
  return diagnose(readRayLog(log), checked);
}

}  // namespace raystep::app
