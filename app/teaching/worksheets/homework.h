#pragma once

#include <optional>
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

/// A code that starts so gives every student the same kinds of exercise, and keeps level 1 exact on
/// a teacher's walls. Any other code may have been given out, so its exercises never change.
inline constexpr std::string_view fairCodePrefix = "rs2-";

struct HomeworkSpec {
  int count = usualExercises;  ///< On each paper.
  std::string seed = "1";
  int level = 1;
  /// A teacher's own. With no students each is first given as it is; every other exercise is a new
  /// ray through one of them.
  std::vector<Scene> scenes{};
  std::vector<Student> students{};

  bool hasFairCode() const;
  bool operator==(const HomeworkSpec&) const = default;
};

/// `count` for each student, one after the other. Throws a `UserError` past a limit.
std::vector<Scene> exercisesOf(const HomeworkSpec& homework);

/// Five letters and digits, the same on the papers and their key, that tell nothing of the code.
std::string markOf(const std::vector<Scene>& exercises, const std::vector<Student>& students);

/// Why these settings need a code with `fairCodePrefix`, if they do and lack one.
std::optional<Message> adviceOnCode(const HomeworkSpec& homework);

/// Throws a `UserError` for a scene that is too much for paper.
void checkFitsPaper(const Scene& scene);

/// A fair code that nobody can guess.
std::string secretSeed();

}  // namespace raystep::app
