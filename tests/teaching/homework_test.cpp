#include <gtest/gtest.h>
#include <pugixml.hpp>
#include <regex>
#include <set>

#include "base/error.h"
#include "formats/scene/scene_json.h"
#include "raystep/trace.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "teaching/worksheets/moodle.h"

namespace raystep::app {

TEST(ClassLists, ReadAsAStudentOfficeExportsThem) {
  const std::vector<Student> expected{{"Ayşe Nur Işık", "020230001234567890"},
                                      {"İlker O'Neil", "020230001234567891"}};
  for (const char* list : {"\xEF\xBB\xBF"
                           "BİL 301 Yoklama Listesi;;;\r\n\r\nSıra No;Öğrenci "
                           "No;ADI;SOYADI\r\n1;020230001234567890;Ayşe "
                           "Nur;Işık\r\n2;020230001234567891;İlker;O'Neil\r\n;;;\r\n",
                           "Surname,First name,ID number,Email\nIşık,\"Ayşe "
                           "Nur\",020230001234567890,a@b\nO'Neil,İlker,020230001234567891,c@d",
                           "020230001234567890\tAyşe Nur Işık\n020230001234567891\tİlker O'Neil\n",
                           "sep=;\nŞube 2\n1;020230001234567890;Ayşe "
                           "Nur;Işık\n2;=\"020230001234567891\";İlker;O'Neil\n"}) {
    EXPECT_EQ(readClassList(list), expected) << list;
  }
  EXPECT_EQ(readClassList("Ad Soyad\nAyşe Işık\nCan Er\n").size(), 2U);
  for (const auto& [list, key] : std::vector<std::pair<std::string, std::string>>{
           {"No;Ad\n1;Ay\xFE"
            "e\n",
            "list.notUtf8"},
           {"No;Ad\n2,02E+17;Can\n", "list.roundedNumber"},
           {"No;Ad\n", "list.noNames"},
           {"No;Ad\n123;\n", "list.nameless"}}) {
    EXPECT_EQ(failureOf([&text = list] { readClassList(text); }).value().message.key, key);
  }
}

TEST(Homework, HasWhatEachLevelAdds) {
  std::set<double> lengths;
  for (const Scene& scene : exercisesOf({60, "güz", 2}))
    lengths.insert(Trace(scene.grid, scene.inputs).result().rayDirLen);
  EXPECT_EQ(lengths, (std::set<double>{5, 13, 17, 25}));
  const std::vector<Scene> hardest = exercisesOf({3, "7", 3});
  const State tie = Trace(hardest[0].grid, hardest[0].inputs)[2];
  EXPECT_EQ(tie.sideDist.x, tie.sideDist.y);
  EXPECT_EQ(hardest[1].inputs.rayDir.x * hardest[1].inputs.rayDir.y, 0);
  EXPECT_EQ(Trace(hardest[2].grid, hardest[2].inputs).result().outcome, Outcome::OutOfRange);
}

TEST(Homework, GivesEachStudentAnotherPaperAndKeepsTheKeyApart) {
  const Sandbox sandbox;
  const std::string list = sandbox.write("list.csv", "No;Ad\n1001;<b>Can</b>\n1002;Şule\n");
  const std::string own = sandbox.write("own.json", writeSceneJson({defaultScene()}));
  ASSERT_EQ(sandbox
                .run({"worksheet", own, "--students", list, "--seed", "gizli", "--key",
                      toUtf8(sandbox.path("key.html")), "-o", toUtf8(sandbox.path("papers.html"))})
                .status,
            0);
  const std::string papers = sandbox.read("papers.html");
  EXPECT_TRUE(holds(papers, "&lt;b&gt;Can") && holds(papers, "Şule") && !holds(papers, "gizli") &&
              !holds(papers, "The ray hits"));
  EXPECT_TRUE(holds(sandbox.read("key.html"), "gizli") &&
              holds(sandbox.read("key.html"), "The ray hits"));
  const std::vector<Scene> two = exercisesOf({1, "1", 2, {defaultScene()}, {{"a"}, {"b"}}});
  EXPECT_TRUE(two[0].grid == defaultScene().grid && two[0].inputs != two[1].inputs);
  EXPECT_EQ(sandbox
                .run({"worksheet", "--key", toUtf8(sandbox.path("a.html")), "-o",
                      toUtf8(sandbox.path("./a.html"))})
                .status,
            2);
}

TEST(MoodleBanks, HoldTheRightAnswersInMoodlesSyntax) {
  const Homework homework{4, "3", 3};
  const std::vector<Scene> scenes = exercisesOf(homework);
  pugi::xml_document bank;
  ASSERT_TRUE(
      bank.load_string(moodleBankOf(homework, Catalogue::of(Language::Turkish)).whole().c_str()));
  std::size_t index = 0;
  for (const pugi::xml_node question : bank.child("quiz").children("question")) {
    const std::string text = question.child("questiontext").child_value("text");
    std::smatch found;
    ASSERT_TRUE(std::regex_search(
        text, found,
        std::regex(
            R"(rayTravelDistance = \{1:NUMERICAL:=([\d.]+):([\d.]+)(~%0%-?[\d.]+:[\d.]+#[^~}]+)*\})")))
        << text;
    const Scene& scene = scenes.at(index++);
    EXPECT_NEAR(std::stod(found[1]), Trace(scene.grid, scene.inputs).result().rayTravelDistance,
                1e-4);
    EXPECT_TRUE(
        std::string(question.child("questiontext").child_value("file")).starts_with("iVBOR"));
    EXPECT_TRUE(holds(text, "~%0%") && !holds(text, "inf"));
  }
  EXPECT_EQ(index, 4U);
}

}  // namespace raystep::app
