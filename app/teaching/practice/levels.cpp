#include "teaching/practice/levels.h"

#include <array>
#include <cmath>

#include "teaching/worksheets/exercises.h"

namespace raystep::app {

Scene practiceRay(int level, int place, std::uint32_t seed) {
  using Kind = ExerciseGenerator::Kind;
  const auto turn = static_cast<std::size_t>(place % raysPerLevel);
  Kind kind = Kind::Plain;
  if (level == 3) kind = std::array{Kind::Plain, Kind::OutOfRange, Kind::Plain}.at(turn);
  if (level == 4) kind = std::array{Kind::Tie, Kind::AlongAxis, Kind::Tie}.at(turn);
  const auto suits = [level](const Inputs& ray) {
    const bool unitCells = ray.cellSize() == Vec2{1, 1};
    const bool rightAndDown = ray.rayDir.x > 0 && ray.rayDir.y > 0;
    const bool threeFourFive = std::abs(ray.rayDir.x * ray.rayDir.y) == 12;
    if (level > 2) return level == 4 || !unitCells;
    return unitCells && threeFourFive && rightAndDown == (level == 1);
  };
  ExerciseGenerator generator(seed, 2);
  for (;;) {
    if (Scene scene = generator.next(kind); suits(scene.inputs)) return scene;
  }
}

}  // namespace raystep::app
