#include "teaching/worksheets/homework_json.h"

#include <algorithm>

#include "base/language/text.h"
#include "formats/json.h"
#include "formats/scene/scene_json.h"
#include "teaching/worksheets/exercises.h"

namespace raystep::app {
namespace {

constexpr int homeworkVersion = 3;

std::vector<std::string> kindNames() { return {"sheet", "papers", "moodle"}; }

Scene sceneFromJson(const Json& scene) {
  return readSceneJson(scene.dump(), {}).document.world.flat;
}

/// A teacher's grids come first and then come again, so each is stored once.
void writeExercises(Json& root, const std::vector<Scene>& exercises) {
  root["grids"] = root["exercises"] = Json::array();
  std::vector<const Grid*> grids;
  for (const auto& [grid, in] : exercises) {
    constexpr std::size_t mostSearched = maxExercises;
    const auto searched =
        grids.begin() + static_cast<std::ptrdiff_t>(std::min(grids.size(), mostSearched));
    const auto same = std::find_if(grids.begin(), searched,
                                   [&walls = grid](const Grid* known) { return *known == walls; });
    const std::size_t index =
        same == searched ? grids.size() : static_cast<std::size_t>(same - grids.begin());
    if (index == grids.size()) {
      grids.push_back(&grid);
      root["grids"].push_back(Json::parse(writeSceneJson({Scene{grid, in}}))["map"]);
    }
    root["exercises"].push_back({index, in.cellWidth, in.cellHeight, in.rayPos.x, in.rayPos.y,
                                 in.rayDir.x, in.rayDir.y, in.maxRayLength});
  }
}

std::vector<Scene> readExercises(const Json& root) {
  if (root.at("exercises").size() > maxExercisesInAll) throw UserError({"sheet.keptDamaged"});
  return mapped(root.at("exercises"), [&root](const Json& row) {
    Scene scene = sceneFromJson({{"format", "raystep-scene"},
                                 {"version", 1},
                                 {"map", root.at("grids").at(row.at(0).get<std::size_t>())},
                                 {"cellWidth", row.at(1)},
                                 {"cellHeight", row.at(2)},
                                 {"rayPos", {row.at(3), row.at(4)}},
                                 {"rayDir", {row.at(5), row.at(6)}},
                                 {"maxRayLength", row.at(7)}});
    checkFitsPaper(scene);
    return scene;
  });
}

/// Version 1 held only what its exercises were made from. There a code without "rs2-" let the kinds
/// run on from paper to paper, and left level 1 on a teacher's grid inexact. Titles came with
/// version 3.
void upgradeHomework(Json& root) {
  if (root["version"] < 3) root["title"] = "";
  if (root["version"] != 1) return;
  HomeworkSpec homework{
      wholeIn(root.at("count"), "count", 1, maxExercises), root.at("code").get<std::string>(),
      wholeIn(root.at("level"), "level", 1, 3), mapped(root.at("scenes"), sceneFromJson)};
  homework.students.resize(root.at("students").size());
  if (trimmed(homework.seed).starts_with("rs2-"))
    return writeExercises(root, makeSet(homework).exercises);

  const std::vector<Scene>& teachers = homework.scenes;
  const std::size_t total = exerciseCount(homework);
  std::vector<Scene> scenes = homework.students.empty() ? teachers : std::vector<Scene>();
  scenes.erase(scenes.begin() + static_cast<std::ptrdiff_t>(std::min(total, scenes.size())),
               scenes.end());
  ExerciseGenerator generator(numberOfSeed(homework.seed), homework.level);
  for (std::size_t generated = 0; scenes.size() < total; ++generated) {
    const auto kind = generator.kindAt(generated);
    scenes.push_back(teachers.empty()
                         ? generator.next(kind)
                         : generator.nextOn(teachers[scenes.size() % teachers.size()], kind, false,
                                            ExerciseGenerator::Fallback::PlainRay));
  }
  writeExercises(root, scenes);
}

}  // namespace

std::string nameOf(HomeworkKind kind) { return kindNames().at(static_cast<std::size_t>(kind)); }

std::string writeHomeworkJson(const DatedSet& dated) {
  const HomeworkSet& set = dated.set;
  Json root{
      {"format", "raystep-homework"}, {"version", homeworkVersion}, {"kind", nameOf(set.kind)},
      {"made", dated.made},           {"code", set.code},           {"level", set.level},
      {"title", set.title},           {"students", Json::array()}};
  for (const Student& student : set.students)
    root["students"].push_back(Json::array({student.name, student.number}));
  writeExercises(root, set.exercises);
  return root.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

DatedSet readHomeworkJson(std::string_view text) {
  Json root = parseVersionedFile(text, "raystep-homework", homeworkVersion, mostInkedValues);
  try {
    upgradeHomework(root);
    const auto student = [](const Json& row) {
      return Student{row.at(0).get<std::string>(), row.at(1).get<std::string>()};
    };
    const HomeworkSet set{choiceAt<HomeworkKind>(root, "kind", kindNames()),
                          root.at("code").get<std::string>(),
                          wholeIn(root.at("level"), "level", 1, 3),
                          readExercises(root),
                          mapped(root.at("students"), student),
                          checkedTitle(root.at("title").get<std::string>())};
    if (set.perPaper() > 0 && set.perPaper() * set.paperCount() == set.exercises.size())
      return {set, root.at("made").get<std::string>()};
  } catch (const Json::exception&) {
  }
  throw UserError({"sheet.keptDamaged"});
}

}  // namespace raystep::app
