#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "formats/class_list/class_list.h"
#include "raystep/scene.h"

namespace raystep::app {

inline constexpr int usualExercises = 6;
inline constexpr int usualPerStudent = 2;
inline constexpr int maxExercises = 200;
inline constexpr std::size_t maxExercisesInAll = 10'000;

enum class HomeworkKind : std::uint8_t { Sheet, Papers, Moodle };

/// What a teacher asks for.
struct HomeworkSpec {
  int count = usualExercises;  ///< On each paper.
  std::string seed = "1";
  int level = 1;
  /// A teacher's own. With no students each is first given as it is; every other exercise is a new
  /// ray through one of them.
  std::vector<Scene> scenes{};
  std::vector<Student> students{};
  HomeworkKind kind = HomeworkKind::Sheet;

  bool operator==(const HomeworkSpec&) const = default;
};

/// With no vowels a mark spells no word, and no two of these signs look alike.
inline constexpr std::string_view markSigns = "234679CDFHKMNPRTVXY";
inline constexpr std::size_t markLength = 5;

/// The same on the papers and their key. It tells nothing of the code.
std::string markOf(const std::vector<Scene>& exercises, const std::vector<Student>& students);

/// All that a homework's files are made from.
struct HomeworkSet {
  HomeworkKind kind;
  std::string code;
  int level;
  std::vector<Scene> exercises;  ///< Each paper's, one paper after the other.
  std::vector<Student> students;
  std::string mark = markOf(exercises, students);

  std::size_t perPaper() const {
    return exercises.size() / std::max<std::size_t>(1, students.size());
  }
  bool operator==(const HomeworkSet&) const = default;
};

/// Every paper has the same kinds of exercise. Throws a `UserError` past a limit.
HomeworkSet makeSet(const HomeworkSpec& homework);

/// How many exercises it has in all. Throws a `UserError` past the limit.
std::size_t exerciseCount(const HomeworkSpec& homework);
/// What a code starts the generator with.
std::uint32_t numberOfSeed(std::string_view seed);

/// Throws a `UserError` for a scene that is too much for paper.
void checkFitsPaper(const Scene& scene);

/// A code that nobody can guess.
std::string secretSeed();

}  // namespace raystep::app
