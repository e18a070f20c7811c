#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "formats/class_list/class_list.h"
#include "raystep/scene.h"

namespace raystep::app {

inline constexpr int usualExercises = 6;
inline constexpr int usualPerStudent = 2;
/// Lecture 1 works with 3-4-5 triangles, as this level does.
inline constexpr int usualLevel = 1;
inline constexpr int maxExercises = 200;
inline constexpr std::size_t maxTitleLength = 80;
inline constexpr std::size_t maxExercisesInAll = 10'000;

enum class HomeworkKind : std::uint8_t { Sheet, Papers, Moodle };

/// What a teacher asks for.
struct HomeworkSpec {
  int count = usualExercises;  ///< On each paper.
  std::string seed = "1";
  int level = usualLevel;
  /// A teacher's own. With no students each is first given as it is; every other exercise is a new
  /// ray through one of them.
  std::vector<Scene> scenes{};
  std::vector<Student> students{};
  HomeworkKind kind = HomeworkKind::Sheet;
  std::string title{};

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
  std::string title{};  ///< The teacher's own; empty for none.
  std::string mark = markOf(exercises, students);

  std::size_t paperCount() const { return std::max<std::size_t>(1, students.size()); }
  std::size_t perPaper() const { return exercises.size() / paperCount(); }
  std::span<const Scene> exercisesOn(std::size_t paper) const {
    return std::span(exercises).subspan(paper * perPaper(), perPaper());
  }
  /// Null if the papers have no names.
  const Student* studentOf(std::size_t paper) const {
    return students.empty() ? nullptr : &students.at(paper);
  }
  /// Whether it has the same papers, whatever its title.
  bool isSameAs(const HomeworkSet& other) const { return kind == other.kind && mark == other.mark; }
  bool operator==(const HomeworkSet&) const = default;
};

/// Every paper has the same kinds of exercise. Throws a `UserError` past a limit.
HomeworkSet makeSet(const HomeworkSpec& homework);

/// How many exercises it has in all. Throws a `UserError` past the limit.
std::size_t exerciseCount(const HomeworkSpec& homework);
/// What a code starts the generator with.
std::uint32_t numberOfSeed(std::string_view seed);

/// On one line, with no control characters. Throws a `UserError` if it is too long.
std::string checkedTitle(std::string_view typed);

/// Throws a `UserError` for a scene that is too much for paper.
void checkFitsPaper(const Scene& scene);

/// A code that nobody can guess.
std::string secretSeed();

}  // namespace raystep::app
