#include "teaching/worksheets/homework.h"

#include <limits>
#include <random>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "raystep/cast.h"
#include "teaching/worksheets/exercises.h"
#include "teaching/worksheets/paper_rules.h"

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

bool HomeworkSpec::hasFairCode() const { return trimmed(seed).starts_with(fairCodePrefix); }

void checkFitsPaper(const Scene& scene) {
  if (scene.grid.width() * scene.grid.height() > mostCellsOnPaper)
    throw UserError({"sheet.largeGrid", {{"high", mostCellsOnPaper}}});
  const int iterations = cast(scene.grid, scene.inputs).iteration;
  if (iterations > mostIterationsOnPaper)
    throw UserError({"sheet.longRay", {{"count", iterations}, {"high", mostIterationsOnPaper}}});
}

std::vector<Scene> exercisesOf(const HomeworkSpec& homework) {
  const std::size_t total =
      static_cast<std::size_t>(homework.count) * std::max<std::size_t>(1, homework.students.size());
  if (total > maxExercisesInAll)
    throw UserError({"sheet.tooMany", {{"count", total}, {"high", maxExercisesInAll}}});
  for (const Scene& scene : homework.scenes) checkFitsPaper(scene);
  const bool fair = homework.hasFairCode();
  ExerciseGenerator exercises(numberOfSeed(homework.seed), homework.level,
                              fair ? std::optional<std::size_t>(homework.count) : std::nullopt);
  const std::vector<Scene>& teachers = homework.scenes;
  const auto isGivenAsItIs = [&](std::size_t index) {
    return homework.students.empty() && index < teachers.size() &&
           !(fair && homework.level == 1 && !needsNoRounding(teachers[index], Arithmetic::Double));
  };
  std::vector<Scene> scenes;
  for (std::size_t index = 0; index < total; ++index)
    scenes.push_back(teachers.empty()       ? exercises.next()
                     : isGivenAsItIs(index) ? teachers[index]
                                            : exercises.nextOn(teachers[index % teachers.size()]));
  return scenes;
}

std::string markOf(const std::vector<Scene>& exercises, const std::vector<Student>& students) {
  // FNV-1a, over all that is printed on the papers.
  std::uint64_t hash = 0xcbf29ce484222325;
  const auto add = [&hash](const auto& bytes) {
    for (const auto byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  };
  for (const Scene& scene : exercises) {
    const Inputs& in = scene.inputs;
    add(showPair(in.cellSize(), 6) + showPair(in.rayPos, 6) + showPair(in.rayDir, 6) +
        showNumber(in.maxRayLength, 6));
    for (int y = 0; y < scene.grid.height(); ++y) add(scene.grid.row(y));
  }
  for (const Student& student : students) add(student.name + '\t' + student.number + '\n');
  // With no vowels it spells no word, and no two of these signs look alike.
  constexpr std::string_view signs = "234679CDFHKMNPRTVXY";
  std::string mark;
  for (hash >>= 24; mark.size() < 5; hash /= signs.size())
    mark += signs[static_cast<std::size_t>(hash % signs.size())];
  return mark;
}

std::optional<Message> adviceOnCode(const HomeworkSpec& homework) {
  const Placeholders prefix{{"prefix", fairCodePrefix}};
  if (homework.hasFairCode()) return std::nullopt;
  if (homework.level == 3 && homework.students.size() > 1 && homework.count % 4 != 0)
    return Message{"sheet.unevenKinds", prefix};
  if (homework.level == 1 && !homework.scenes.empty()) return Message{"sheet.notExact", prefix};
  return std::nullopt;
}

std::string secretSeed() {
  std::random_device device;
  return std::string(fairCodePrefix) + std::to_string(device());
}

}  // namespace raystep::app
