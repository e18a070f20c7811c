#include "teaching/worksheets/homework.h"

#include <limits>
#include <random>

#include "base/error.h"
#include "base/language/numbers.h"
#include "base/language/text.h"
#include "raystep/cast.h"
#include "teaching/worksheets/exercises.h"

namespace raystep::app {
namespace {

constexpr int mostIterationsOnPaper = 20;
constexpr int mostCellsOnPaper = 128 * 128;

std::uint32_t numberOfSeed(std::string_view seed) {
  if (const std::optional<int> number = parseWhole(seed, 0, std::numeric_limits<int>::max()))
    return static_cast<std::uint32_t>(*number);
  seed = trimmed(seed);
  const std::vector<unsigned char> bytes(seed.begin(), seed.end());
  std::uint32_t number = 0;
  std::seed_seq(bytes.begin(), bytes.end()).generate(&number, &number + 1);
  return number;
}

}  // namespace

void checkFitsPaper(const Scene& scene) {
  if (scene.grid.width() * scene.grid.height() > mostCellsOnPaper)
    throw UserError({"sheet.largeGrid", {{"high", std::to_string(mostCellsOnPaper)}}});
  const int iterations = cast(scene.grid, scene.inputs).iteration;
  if (iterations > mostIterationsOnPaper)
    throw UserError(
        {"sheet.longRay",
         {{"count", std::to_string(iterations)}, {"high", std::to_string(mostIterationsOnPaper)}}});
}

std::vector<Scene> exercisesOf(const Homework& homework) {
  const std::size_t total =
      static_cast<std::size_t>(homework.count) * std::max<std::size_t>(1, homework.students.size());
  if (total > maxExercisesInAll)
    throw UserError(
        {"sheet.tooMany",
         {{"count", std::to_string(total)}, {"high", std::to_string(maxExercisesInAll)}}});
  for (const Scene& scene : homework.scenes) checkFitsPaper(scene);
  Exercises exercises(numberOfSeed(homework.seed), homework.level);
  const std::vector<Scene>& own = homework.scenes;
  std::vector<Scene> scenes;
  for (std::size_t index = 0; index < total; ++index)
    scenes.push_back(own.empty() ? exercises.next()
                     : homework.students.empty() && index < own.size()
                         ? own[index]
                         : exercises.nextOn(own[index % own.size()]));
  return scenes;
}

std::string secretSeed() {
  std::random_device device;
  return "k" + std::to_string(device());
}

}  // namespace raystep::app
