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

}  // namespace

std::uint32_t numberOfSeed(std::string_view seed) {
  if (const std::optional<int> number = parseWhole(seed, 0, std::numeric_limits<int>::max()))
    return static_cast<std::uint32_t>(*number);
  seed = trimmed(seed);
  const std::vector<unsigned char> bytes(seed.begin(), seed.end());
  std::uint32_t number = 0;
  std::seed_seq(bytes.begin(), bytes.end()).generate(&number, &number + 1);
  return number;
}

std::string checkedTitle(std::string_view typed) {
  std::string title(trimmed(excerpt(typed, typed.size())));
  const auto startsCharacter = [](unsigned char byte) { return (byte & 0xC0) != 0x80; };
  if (countWhere(title, startsCharacter) > maxTitleLength)
    throw UserError({"sheet.longTitle", {{"high", maxTitleLength}}});
  return title;
}

void checkFitsPaper(const Scene& scene) {
  if (scene.grid.width() * scene.grid.height() > mostCellsOnPaper)
    throw UserError({"sheet.largeGrid", {{"high", mostCellsOnPaper}}});
  const int iterations = cast(scene.grid, scene.inputs).iteration;
  if (iterations > mostIterationsOnPaper)
    throw UserError({"sheet.longRay", {{"count", iterations}, {"high", mostIterationsOnPaper}}});
}

std::size_t exerciseCount(const HomeworkSpec& homework) {
  const std::size_t total =
      static_cast<std::size_t>(homework.count) * std::max<std::size_t>(1, homework.students.size());
  if (total > maxExercisesInAll)
    throw UserError({"sheet.tooMany", {{"count", total}, {"high", maxExercisesInAll}}});
  return total;
}

HomeworkSet makeSet(const HomeworkSpec& homework) {
  const std::size_t total = exerciseCount(homework);
  const std::vector<Scene>& teachers = homework.scenes;
  for (const Scene& scene : teachers) checkFitsPaper(scene);
  const bool exact = homework.level == 1;
  // In plain doubles, like all the generator's choices, so that a code keeps its exercises.
  const auto isGivenAsItIs = [&](std::size_t index) {
    return homework.students.empty() && index < teachers.size() &&
           (!exact || needsNoRounding(teachers[index], Arithmetic::Double));
  };
  ExerciseGenerator generator(numberOfSeed(homework.seed), homework.level);
  std::vector<Scene> scenes;
  for (std::size_t index = 0, generated = 0; index < total; ++index) {
    if (isGivenAsItIs(index)) {
      scenes.push_back(teachers[index]);
      continue;
    }
    const auto kind = generator.kindAt(generated++ % static_cast<std::size_t>(homework.count));
    scenes.push_back(teachers.empty()
                         ? generator.next(kind)
                         : generator.nextOn(teachers[index % teachers.size()], kind, exact));
  }
  return {homework.kind,     homework.seed,     homework.level,
          std::move(scenes), homework.students, checkedTitle(homework.title)};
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
  std::string mark;
  for (hash >>= 24; mark.size() < markLength; hash /= markSigns.size())
    mark += markSigns[static_cast<std::size_t>(hash % markSigns.size())];
  return mark;
}

std::string secretSeed() {
  std::random_device device;
  return "rs2-" + std::to_string(device());
}

}  // namespace raystep::app
