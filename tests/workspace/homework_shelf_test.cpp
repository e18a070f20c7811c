#include <gtest/gtest.h>

#include "formats/text_file.h"
#include "support/sandbox.h"
#include "support/scenes.h"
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
    HomeworkSet set{.kind = static_cast<HomeworkKind>(dice.below(3)),
                    .homework = {.count = 1 + dice.below(maxExercises),
                                 .seed = anyText(),
                                 .level = 1 + dice.below(3)},
                    .mark = std::to_string(round),
                    .made = anyText()};
    if (dice.oneIn(2)) set.homework.scenes = {randomScene(dice), tidyScene(dice)};
    set.homework.students.resize(round == 0 ? maxStudents : dice.below(4));
    for (Student& student : set.homework.students) student = {anyText(), anyText()};
    shelf.keep(set);
    shelf.keep(set);
    Notices faults;
    ASSERT_TRUE(shelf.list(faults) == std::vector{set}) << round;
    shelf.remove(set);
  }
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
  const std::vector<HomeworkSet> sets = HomeworkShelf(sandbox.user()).list(faults);
  ASSERT_EQ(sets.size(), 1U);
  EXPECT_EQ(sets[0].homework.students, (std::vector<Student>{{"Ayşe Işık", "0231"}, {"Can Er"}}));
  EXPECT_EQ(makeSet(sets[0].kind, sets[0].homework).mark, sets[0].mark);
  ASSERT_EQ(faults.size(), 1U);
  EXPECT_TRUE(std::filesystem::exists(pathFromUtf8(faults[0].source)));
}

}  // namespace raystep::app
