#include <gtest/gtest.h>

#include "formats/text_file.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "teaching/worksheets/homework_json.h"
#include "workspace/stored/homework_shelf.h"

namespace raystep::app {

TEST(HomeworkShelf, ReadsWhateverItWrites) {
  const Sandbox sandbox;
  const HomeworkShelf shelf(sandbox.user());
  Dice dice(6);
  const auto anyText = [&dice] {
    constexpr std::array pieces{"ş", "\"", "\\", "\n", "```", " ", "1", "//", "<b>"};
    std::string text;
    for (int count = dice.below(6); count > 0; --count)
      text += pieces.at(dice.below(pieces.size()));
    return text;
  };
  for (int round = 0; round < 20; ++round) {
    std::vector<Student> students(round == 0 ? maxStudents : dice.below(4));
    for (Student& student : students) student = {anyText(), anyText()};
    std::vector<Scene> exercises;
    const std::size_t count = (1 + dice.below(5)) * std::max<std::size_t>(1, students.size());
    while (exercises.size() < count) {
      const Scene scene = dice.oneIn(2) ? randomScene(dice) : defaultScene();
      if (!failureOf([&scene] { checkFitsPaper(scene); })) exercises.push_back(scene);
    }
    const HomeworkSet set{static_cast<HomeworkKind>(dice.below(3)),
                          anyText(),
                          1 + dice.below(3),
                          exercises,
                          students,
                          checkedTitle(anyText())};
    const DatedSet dated{set, anyText()};
    shelf.keep(dated);
    shelf.keep(dated);
    Notices faults;
    ASSERT_TRUE(shelf.list(faults) == std::vector{dated} && shelf.holds(set)) << round;
    shelf.remove(set);
  }
}

TEST(HomeworkShelf, OpensEveryLaterVersionWhole) {
  HomeworkSet expected = makeSet(
      {1, "rs2-4021", 2, {}, {{"Ayşe Işık", "0231"}, {"Can Er", "0232"}}, HomeworkKind::Papers});
  EXPECT_EQ(readHomeworkJson(projectFile("tests/data/homework_v2.json")),
            (DatedSet{expected, "2026-03-09 14:05"}));
  expected.title = "Ödev 1";
  EXPECT_EQ(readHomeworkJson(projectFile("tests/data/homework_v3.json")).set, expected);
}

TEST(HomeworkShelf, MakesTheSameSetFromVersion1AndLeavesADamagedOneAlone) {
  const Sandbox sandbox;
  const auto store = [&sandbox](const char* folder, const std::string& text) {
    const Path path = sandbox.user().stateFolder / "homework" / folder;
    std::filesystem::create_directories(path);
    saveBytes(path / "homework.json", text);
  };
  store("a", projectFile("tests/data/homework_v1.json"));
  store("b", R"({"format": "raystep-homework", "version": 1, "kind": 3})");
  Notices faults;
  const std::vector<DatedSet> sets = HomeworkShelf(sandbox.user()).list(faults);
  ASSERT_EQ(sets.size(), 1U);
  EXPECT_EQ(sets[0].set.students, (std::vector<Student>{{"Ayşe Işık", "0231"}, {"Can Er"}}));
  EXPECT_EQ(sets[0].set.mark, "HDVNM");
  ASSERT_EQ(faults.size(), 1U);
  EXPECT_TRUE(std::filesystem::exists(pathFromUtf8(faults[0].source)));
}

}  // namespace raystep::app
