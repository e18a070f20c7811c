#pragma once

#include <string>
#include <vector>

#include "formats/class_list.h"
#include "raystep/scene.h"

namespace raystep::app {

inline constexpr int usualExercises = 6;
inline constexpr int usualPerStudent = 2;
inline constexpr int maxExercises = 200;
inline constexpr std::size_t maxExercisesInAll = 10'000;

struct Homework {
  int count = usualExercises;  ///< On each paper.
  std::string seed = "1";
  int level = 1;
  /// A teacher's own. With no students each is first given as it is; every other exercise is a new
  /// ray through one of them.
  std::vector<Scene> scenes{};
  std::vector<Student> students{};
};

/// `count` for each student, one after the other. Throws a `UserError` past a limit.
std::vector<Scene> exercisesOf(const Homework& homework);

/// Throws a `UserError` for a scene that is too much for paper.
void checkFitsPaper(const Scene& scene);

/// One that nobody can guess.
std::string secretSeed();

}  // namespace raystep::app
