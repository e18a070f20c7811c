#include "workspace/stored/homework_shelf.h"

#include <algorithm>
#include <array>
#include <ctime>
#include <tuple>

#include "base/language/numbers.h"
#include "base/system/files.h"
#include "formats/json.h"
#include "formats/scene/scene_json.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

constexpr std::array<std::string_view, 3> homeworkKindNames{"sheet", "papers", "moodle"};

std::string nameOfKind(HomeworkKind kind) {
  return std::string(homeworkKindNames.at(static_cast<std::size_t>(kind)));
}

std::string writeSet(const HomeworkSet& set) {
  const HomeworkSpec& homework = set.homework;
  Json root{{"format", "raystep-homework"},
            {"version", 1},
            {"kind", nameOfKind(set.kind)},
            {"mark", set.mark},
            {"made", set.made},
            {"code", homework.seed},
            {"level", homework.level},
            {"count", homework.count},
            {"scenes", Json::array()},
            {"students", Json::array()}};
  for (const Scene& scene : homework.scenes)
    root["scenes"].push_back(Json::parse(writeSceneJson({scene})));
  for (const Student& student : homework.students)
    root["students"].push_back(Json::array({student.name, student.number}));
  return root.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

HomeworkSet readSet(std::string_view text) {
  const Json root = parseVersionedFile(text, "raystep-homework", 1);
  const auto wholeAt = [&root](const char* key, int high) {
    return parseWhole(root.at(key).dump(), 1, high).value();
  };
  try {
    const auto kind =
        static_cast<std::size_t>(std::find(homeworkKindNames.begin(), homeworkKindNames.end(),
                                           root.at("kind").get<std::string>()) -
                                 homeworkKindNames.begin());
    HomeworkSet set{.kind = static_cast<HomeworkKind>(kind),
                    .homework = {.count = wholeAt("count", maxExercises),
                                 .seed = root.at("code").get<std::string>(),
                                 .level = wholeAt("level", 3)},
                    .mark = root.at("mark").get<std::string>(),
                    .made = root.at("made").get<std::string>()};
    for (const Json& scene : root.at("scenes"))
      set.homework.scenes.push_back(readSceneJson(scene.dump(), {}).document.scene);
    for (const Json& student : root.at("students"))
      set.homework.students.push_back(
          {student.at(0).get<std::string>(), student.at(1).get<std::string>()});
    // The mark is part of a folder's name.
    if (kind < homeworkKindNames.size() && !containsAnyOf(set.mark, "./\\:")) return set;
  } catch (const Json::exception&) {
  } catch (const std::bad_optional_access&) {
  }
  throw UserError({"sheet.keptDamaged"});
}

}  // namespace

Path HomeworkShelf::folderOf(const HomeworkSet& set) const {
  return root_ / pathFromUtf8(nameOfKind(set.kind) + '-' + set.mark);
}

std::vector<HomeworkSet> HomeworkShelf::list(Notices& faults) const {
  std::vector<HomeworkSet> sets;
  for (const Path& folder : foldersHolding(root_, "homework.json")) {
    const Path file = folder / "homework.json";
    if (const auto fault = failureOf([&] {
          sets.push_back(about(toUtf8(file), [&] { return readSet(textOf(loadBytes(file))); }));
        }))
      faults.push_back(*fault);
  }
  std::sort(sets.begin(), sets.end(), [](const HomeworkSet& a, const HomeworkSet& b) {
    return std::tie(a.made, a.mark) > std::tie(b.made, b.mark);
  });
  return sets;
}

void HomeworkShelf::keep(const HomeworkSet& set) const {
  const Path folder = folderOf(set);
  about(toUtf8(folder), [&] { std::filesystem::create_directories(folder); });
  saveBytes(folder / "homework.json", writeSet(set));
}

void HomeworkShelf::remove(const HomeworkSet& set) const { removeFolder(folderOf(set)); }

HomeworkSet makeSet(HomeworkKind kind, HomeworkSpec homework) {
  std::string mark = markOf(exercisesOf(homework), homework.students);
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> made{};
  std::strftime(made.data(), made.size(), "%Y-%m-%d %H:%M", std::localtime(&now));
  return {
      .kind = kind, .homework = std::move(homework), .mark = std::move(mark), .made = made.data()};
}

}  // namespace raystep::app
