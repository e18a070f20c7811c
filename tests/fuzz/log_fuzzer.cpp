#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <random>
#include <sstream>

#include "base/language/text.h"
#include "check/report.h"
#include "formats/load.h"
#include "fuzz/choices.h"
#include "raystep/camera.h"
#include "raystep/steps.h"
#include "support/simulated_program.h"

// Random text is hardly ever a log, and a real log is too long to check often. So the input's bytes
// mostly describe a small program, a bug in it, and damage to what it prints.
namespace raystep::app {
namespace {

using Sim = SimulatedProgram;

template <typename Enum>
Enum oneUpTo(Enum last, Choices& choices) {
  return static_cast<Enum>(choices.upTo(static_cast<int>(last)));
}

/// Scales and moves one of the program's variables.
Sim::Bug bugFrom(Choices& choices) {
  const double factor = choices.oneOf({1.0, -1.0, 0.0, 0.5, 2.0, 1.0 / 30});
  const double offset = choices.oneOf({0.0, 1.0, -1.0, 0.5, -0.05});
  const std::size_t picked = choices.upTo(255);
  return {oneUpTo(Sim::Stage::Column, choices), [=](Sim::Variables& v) {
            const std::array variables{&v.pos.x,       &v.dir.y,      &v.plane.x,   &v.rayDir.x,
                                       &v.deltaDist.y, &v.sideDist.x, &v.cameraX,   &v.distance,
                                       &v.lineHeight,  &v.horizon,    &v.drawStart, &v.wallX,
                                       &v.texX,        &v.texPos,     &v.texStep};
            double& variable = *variables.at(picked % variables.size());
            // Within bounds, as the simulated program casts some of these to int.
            variable = std::fmax(-1e3, std::fmin(variable * factor + offset, 1e3));
          }};
}

std::string simulatedLog(Choices& choices) {
  Sim program{.prints = oneUpTo(Sim::Prints::Columns, choices), .bug = bugFrom(choices)};
  program.places.resize(1 + choices.upTo(1));
  program.places.back().degrees += 45 * choices.upTo(7);
  program.places.back().pos.x += 0.75 * choices.upTo(3);
  program.columns = choices.oneOf({1, 4, 8, 9, 16});
  program.printsCamera = choices.flag();
  program.positionUnit = choices.oneOf({1.0, 1.0, 1.0, 5.0});
  program.distanceUnit = choices.flag() ? 8 : program.positionUnit;
  program.walksInPixels = choices.flag();
  program.shift.y = choices.upTo(1);
  program.transposed = choices.flag();
  program.yUp = choices.flag();
  program.anticlockwise = choices.flag();
  program.quarterTurns = choices.upTo(3);
  if (choices.flag()) program.fullTurn = 360;
  program.lookupError.x = choices.oneOf({0, 0, 1, -1});
  return program.log();
}

/// As the starter prints it, with one short view.
std::string starterLog(Choices& choices, const Grid& grid) {
  std::ostringstream log;
  log.precision(17);
  log << "STARTER cellWidth=1 cellHeight=1 screenWidth=9 screenHeight=40 texWidth=8 texHeight=8\n";
  std::string map = simulatedMap;
  std::replace(map.begin(), map.end(), '1', '#');
  for (const std::string_view row : split(trimmed(map), '\n')) log << "MAP " << row << '\n';
  const Camera camera(directionFromAngle(choices.upTo(7) * 45), 66);
  const auto pair = [&log](const char* name, auto value) {
    log << ' ' << name << "X=" << value.x << ' ' << name << "Y=" << value.y;
  };
  for (int column = -1; column < 9; ++column) {
    const Inputs in{1, 1, {6.3, 4.4}, camera.rayDirAt(columnCameraX(column, 9)), 20};
    State s;
    steps::measureRay(grid, in, s);
    steps::findStepSizes(grid, in, s);
    steps::findStartingOffset(grid, in, s);
    log << "[0] column=" << column;
    pair("dir", camera.dir());
    log << "\nRAY maxRayLength=20";
    pair("rayPos", in.rayPos);
    pair("rayDir", in.rayDir);
    log << "\n[1] rayDirLen=" << s.rayDirLen;
    pair("uRayDir", s.uRayDir);
    log << "\n[2]";
    pair("deltaDist", s.deltaDist);
    const auto printWalk = [&](const State& state) {
      log << (state.iteration == 0    ? "\n[3]"
              : state.side == Axis::X ? "\n[4] side=x"
                                      : "\n[4] side=y");
      pair("map", state.map);
      pair("sideDist", state.sideDist);
    };
    printWalk(s);
    steps::runLoop(grid, in, s, printWalk);
    const Slice slice = sliceOf({camera.dir(), {1, 1}, 40, {8, 8}}, s);
    log << "\n[4] HIT rayTravelDistance=" << s.rayTravelDistance
        << "\n[5] perpWallDist=" << slice.perpWallDist << " lineHeight=" << slice.lineHeight
        << "\n[6] wallX=" << slice.wallX << " texX=" << slice.texX << '\n';
  }
  log << "END stagesWritten=" << choices.upTo(stageCount) << '\n';
  return log.str();
}

/// Changes a value, drops or repeats a line, puts in any text, or cuts the log off.
void damage(std::string& log, Choices& choices) {
  const std::size_t at = log.size() * choices.upTo(255) / 255;
  const std::size_t start = log.rfind('\n', at) + 1;
  const std::string line = log.substr(start, log.find('\n', start) + 1 - start);
  const std::size_t sign = log.find('=', at);
  switch (choices.upTo(4)) {
    case 0:
      if (sign == std::string::npos) break;
      log.replace(sign + 1, log.find_first_of(" \n", sign) - sign - 1,
                  choices.oneOf<const char*>(
                      {"0", "-0", "-1", "3", "0.5", "1e-30", "1e30", "1e308", "inf", "nan", ""}));
      break;
    case 1: log.erase(start, line.size()); break;
    case 2: log.insert(start, line); break;
    case 3: log.insert(at, choices.text(choices.upTo(24))); break;
    default: log.resize(at);
  }
}

std::string logFrom(Choices& choices, const Grid& grid) {
  const int kind = choices.upTo(7);
  if (kind == 7) return std::string(choices.text(1000));
  std::string log = kind == 6 ? starterLog(choices, grid) : simulatedLog(choices);
  for (int edits = choices.upTo(4); edits > 0; --edits) damage(log, choices);
  return log;
}

bool makesSense(const Diagnosis& diagnosis) {
  const bool needsRays = diagnosis.matches() && !diagnosis.starter;
  const std::optional<LoggedFrame>& view = diagnosis.view;
  return (diagnosis.rays > 0 || !needsRays) && diagnosis.differing <= diagnosis.rays &&
         (!diagnosis.matches() || diagnosis.mistake == nullptr) &&
         (!view || view->rays.size() == static_cast<std::size_t>(view->lens.screen.x));
}

}  // namespace
}  // namespace raystep::app

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

// By itself libFuzzer would keep to a few bytes for minutes, which make only the first choices.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t maxSize, unsigned seed) {
  constexpr std::size_t everyChoice = 40;
  std::minstd_rand random(seed);
  if (random() % 4 == 0) size = 0;
  while (size < std::min(everyChoice, maxSize)) data[size++] = static_cast<std::uint8_t>(random());
  return LLVMFuzzerMutate(data, size, maxSize);
}

// Any log is either refused with a reason, or gives a report whose counts make sense.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace raystep::app;
  static const LoadedFile map = loadText(simulatedMap);
  const Catalogue& words = Catalogue::of(Language::Turkish);
  Choices choices(data, size);
  const std::string log = logFrom(choices, map.document.world.flat.grid);
  try {
    looksLikeRayLog(std::string_view(log).substr(0, 200));
    const Diagnosis diagnosis = diagnose(
        readRayLog(log), ProgramScene::of(map.document.world.flat, map.doors, map.marks.get()));
    if (!makesSense(diagnosis)) std::abort();
    reportText(diagnosis, words);
    reportJson(diagnosis, words);
  } catch (const UserError& error) {
    error.notice.in(words);
  }
  return 0;
}
