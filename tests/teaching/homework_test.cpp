#include <gtest/gtest.h>
#include <cmath>
#include <iomanip>
#include <pugixml.hpp>
#include <regex>
#include <set>
#include <sstream>

#include "base/base64.h"
#include "formats/json.h"
#include "formats/scene/scene_json.h"
#include "raystep/trace.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "teaching/worksheets/homework_json.h"
#include "teaching/worksheets/moodle.h"
#include "teaching/worksheets/worksheet.h"

namespace raystep::app {

namespace {

std::vector<Student> classOf(std::size_t size) {
  std::vector<Student> students;
  while (students.size() < size) students.push_back({"Student " + std::to_string(students.size())});
  return students;
}

/// What stands between each `open` and the `close` after it.
std::vector<std::string> partsBetween(const std::string& text, const std::string& open,
                                      const std::string& close) {
  std::vector<std::string> parts;
  for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at + 1))
    parts.push_back(text.substr(at + open.size(), text.find(close, at) - at - open.size()));
  return parts;
}

double onCalculator(double value) {
  std::ostringstream display;
  display << std::setprecision(10) << value;
  return std::isfinite(value) ? std::stod(display.str()) : value;
}

std::string writtenByHand(double value) {
  if (std::isinf(value)) return "∞";
  // The display has fewer digits than the calculator keeps.
  const double hundredths = std::round(std::round(value * 1e7) / 1e5);
  std::ostringstream text;
  text << (hundredths < 0 ? "−" : "") << std::abs(hundredths) / 100;
  return text.str();
}

/// A student with a ten-digit calculator, who does what the paper says and uses none of our code.
/// Gives what they write into the tables' cells, and then the hit point or the last distance.
std::vector<std::string> workByHand(const Scene& scene) {
  const Inputs& in = scene.inputs;
  const double length = onCalculator(std::hypot(in.rayDir.x, in.rayDir.y));
  Vec2 unitDir;
  Vec2 delta;
  Vec2 side;
  Cell step;
  Cell map;
  for (const Axis a : bothAxes) {
    unitDir[a] = onCalculator(in.rayDir[a] / length);
    step[a] = unitDir[a] < 0 ? -1 : 1;
    delta[a] = onCalculator(in.cellSize()[a] / std::abs(unitDir[a]));
    map[a] = static_cast<int>(std::floor(onCalculator(in.rayPos[a] / in.cellSize()[a])));
    const double gap = (map[a] + (step[a] > 0 ? 1 : 0)) * in.cellSize()[a] - in.rayPos[a];
    side[a] = onCalculator(std::abs(gap / unitDir[a]));
  }
  std::vector<std::string> cells{
      writtenByHand(length),    writtenByHand(unitDir.x), writtenByHand(unitDir.y),
      step.x > 0 ? "+1" : "−1", step.y > 0 ? "+1" : "−1", writtenByHand(delta.x),
      writtenByHand(delta.y),   writtenByHand(map.x),     writtenByHand(map.y),
      writtenByHand(side.x),    writtenByHand(side.y)};
  for (int iteration = 1; iteration < 30; ++iteration) {
    const std::string number = std::to_string(iteration);
    const Axis a = side.x < side.y - 1e-8 ? Axis::X : Axis::Y;
    const double distance = side[a];
    side[a] = onCalculator(side[a] + delta[a]);
    map[a] += step[a];
    const bool inRange = distance < in.maxRayLength - 1e-8;
    const bool hit = inRange && scene.grid.isWall(map);
    cells.insert(cells.end(),
                 {number, a == Axis::X ? "x" : "y", writtenByHand(distance), writtenByHand(map.x),
                  writtenByHand(map.y), writtenByHand(side.x), writtenByHand(side.y),
                  !inRange ? ""
                  : hit    ? "true"
                           : "false"});
    if (inRange && !hit) continue;
    const Vec2 point{in.rayPos.x + unitDir.x * distance, in.rayPos.y + unitDir.y * distance};
    cells.push_back(hit ? "point (" + writtenByHand(point.x) + ", " + writtenByHand(point.y) + ')'
                        : "distance " + writtenByHand(distance) + ' ');
    break;
  }
  return cells;
}

void expectKeyToFollowPapers(const HomeworkSpec& homework) {
  const Catalogue& words = Catalogue::of(Language::English);
  const std::vector<Scene> scenes = makeSet(homework).exercises;
  const std::string papers = worksheetOf(makeSet(homework), Sheets::Papers, words).whole();
  ASSERT_TRUE(holds(papers, "are equal, Y goes first"));
  EXPECT_EQ(holds(papers, "round only what you write down, to 2 decimals"), homework.level > 1);
  const auto tasks = partsBetween(papers, "<article>", "</article>");
  const auto answers = partsBetween(worksheetOf(makeSet(homework), Sheets::Key, words).whole(),
                                    "<article>", "</article>");
  for (std::size_t index = 0; index < scenes.size(); ++index) {
    const std::string& answer = answers.at(index);
    std::vector<std::string> byHand = workByHand(scenes[index]);
    EXPECT_PRED2(holds, answer, byHand.back());
    byHand.pop_back();
    EXPECT_EQ(partsBetween(answer.substr(answer.find("set-up")), "<td>", "</td>"), byHand)
        << homework.seed << ", level " << homework.level << ", exercise " << index + 1;
    EXPECT_EQ(holds(tasks[index], "step is +1"),
              scenes[index].inputs.rayDir.x * scenes[index].inputs.rayDir.y == 0);
  }
}

}  // namespace

TEST(Homework, HasTheKeyThatItsOwnInstructionsLeadTo) {
  expectKeyToFollowPapers({.count = 17, .seed = "s3", .level = 3});   // A tie on 5 × 4 cells.
  expectKeyToFollowPapers({.count = 9, .seed = "6347", .level = 3});  // A hit at x = 0.
  for (const int level : {1, 2, 3}) {
    expectKeyToFollowPapers({.count = 12, .seed = "rs2-1", .level = level});
    expectKeyToFollowPapers(
        {.count = 4, .seed = "rs2-2", .level = level, .scenes = {defaultScene()}});
  }
  // A teacher's own ray, which passes a corner by a hair.
  expectKeyToFollowPapers(
      {.count = 1, .level = 2, .scenes = {sceneOf({"...", "..#"}, {0.503, 0.5}, {1, 1})}});
  // Two that doubles get wrong: a corner, and a wall exactly at the range.
  expectKeyToFollowPapers({.count = 2,
                           .level = 2,
                           .scenes = {sceneOf({"..#", "..#"}, {1.6, 0.7}, {4, 3}),
                                      sceneOf({"...", "..#"}, {1.6, 1.2}, {4, 3}, 0.5)}});
}

// Teachers make a key again from its code, so these digests of the exercises may never change.
TEST(Homework, OfACodeThatWasGivenOutKeepsItsExercises) {
  std::string marks;
  for (const int level : {1, 2, 3}) {
    marks += markOf(makeSet({2, "rs2-12", level, {}, classOf(3)}).exercises, {}) + ' ';
    marks += makeSet({3, "rs2-12", level, {defaultScene()}}).mark + ' ';
  }
  EXPECT_EQ(marks, "YX2D9 VDXC7 XHHDV 3NFHV MHTVR PRRHN ");
}

TEST(Homework, OfVersion1KeepsItsExercisesWhateverItsCode) {
  Json stored = Json::parse(projectFile("tests/data/homework_v1.json"));
  EXPECT_EQ(readHomeworkJson(stored.dump()).set.mark, stored["mark"].get<std::string>());
  std::string marks;
  for (const int level : {1, 2, 3}) {
    stored.update({{"code", "k12"}, {"level", level}, {"count", 2}, {"scenes", Json::array()}});
    stored["students"] = Json::parse(R"([["a", ""], ["b", ""], ["c", ""]])");
    marks += markOf(readHomeworkJson(stored.dump()).set.exercises, {}) + ' ';
    stored.update({{"count", 3}, {"students", Json::array()}});
    stored["scenes"].push_back(Json::parse(writeSceneJson({defaultScene()})));
    marks += readHomeworkJson(stored.dump()).set.mark + ' ';
  }
  EXPECT_EQ(marks, "DCKD3 66HH4 696DH R3VVK 4CPV9 9FFCY ");
}

TEST(Homework, OfAnyCodeGivesEveryoneTheSameKinds) {
  for (const std::vector<Scene>& scenes : {std::vector<Scene>{}, {defaultScene()}}) {
    const std::vector<Scene> all = makeSet({2, "7", 3, scenes, classOf(6)}).exercises;
    for (std::size_t first = 0; first < all.size(); first += 2) {
      const State start = Trace(all[first].grid, all[first].inputs).afterAdvance(0);
      EXPECT_EQ(start.sideDist.x, start.sideDist.y);
      EXPECT_EQ(all[first + 1].inputs.rayDir.x * all[first + 1].inputs.rayDir.y, 0);
    }
  }
}

TEST(Homework, HasOneMarkOnPapersAndKeyThatChangesWithTheirContent) {
  const auto markOn = [](const HomeworkSpec& homework, Sheets sheets) {
    const std::string html =
        worksheetOf(makeSet(homework), sheets, Catalogue::of(Language::English)).whole();
    return html.substr(html.find(">Set "), 10);
  };
  const HomeworkSpec homework{1, "rs2-5", 2, {}, classOf(2)};
  EXPECT_EQ(markOn(homework, Sheets::Papers), markOn(homework, Sheets::Key));
  EXPECT_NE(markOn(homework, Sheets::Papers), markOn({1, "rs2-6", 2, {}, classOf(2)}, Sheets::Key));
  EXPECT_NE(markOn(homework, Sheets::Papers),
            markOn({1, "rs2-5", 2, {}, {{"A"}, {"B"}}}, Sheets::Key));
}

TEST(WorksheetCommand, SaysWhatItTookFromTheListAndTakesOtherColumns) {
  const Sandbox sandbox;
  const std::string list =
      sandbox.write("list.csv", projectFile("tests/data/class_lists/canvas.csv"));
  const auto run = [&](std::vector<std::string> options) {
    options.insert(options.begin(), {"worksheet", "--count", "1", "--students", list, "-o",
                                     toUtf8(sandbox.path("a.html"))});
    return sandbox.run(options).err;
  };
  const std::string told = run({});
  for (const char* part :
       {"Name columns: 1. Number column: 3.", "Students: 4.", "line 2: Left out"})
    EXPECT_PRED2(holds, told, part);
  EXPECT_PRED2(holds, run({"--name-columns", "1,4", "--number-column", "2"}), "501 Işık, Ayşe s1");
  EXPECT_PRED2(holds, run({"--number-column", "0"}), "The first is Ayşe Işık");
  EXPECT_PRED2(holds, run({"--name-columns", "1,7"}), "from 1 to 6");
}

TEST(Homework, HasWhatEachLevelAdds) {
  std::set<double> lengths;
  for (const Scene& scene : makeSet({60, "güz", 2}).exercises)
    lengths.insert(Trace(scene.grid, scene.inputs).result().rayDirLen);
  EXPECT_EQ(lengths, (std::set<double>{5, 13, 17, 25}));
  const std::vector<Scene> hardest = makeSet({3, "7", 3}).exercises;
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
  const std::vector<Scene> two = makeSet({1, "1", 2, {defaultScene()}, {{"a"}, {"b"}}}).exercises;
  EXPECT_TRUE(two[0].grid == defaultScene().grid && two[0].inputs != two[1].inputs);
  EXPECT_EQ(sandbox
                .run({"worksheet", "--key", toUtf8(sandbox.path("a.html")), "-o",
                      toUtf8(sandbox.path("./a.html"))})
                .status,
            2);
}

TEST(MoodleBanks, TakeTheRoundedAnswerAndNoNeighbourOfIt) {
  const std::regex blank(R"(\{1:NUMERICAL:=([-\d.e]+):([\d.e-]+))");
  for (const double cell : {1.0, 0.01}) {
    Scene scene = defaultScene();
    scene.inputs = {cell, cell, {0.3 * cell, 0.1 * cell}, {4, 3}, 9 * cell};
    const std::string xml =
        moodleBankOf(makeSet({8, "rs2-3", 2, {scene}}), Catalogue::of(Language::English)).whole();
    const double last = cell / 100;
    int lengths = 0;
    for (std::sregex_iterator found(xml.begin(), xml.end(), blank), end; found != end; ++found) {
      const double answer = std::stod((*found)[1]);
      const double tolerance = std::stod((*found)[2]);
      if (tolerance == 0) continue;
      EXPECT_LT(std::abs(std::round(answer / last) * last - answer), tolerance);
      EXPECT_LT(tolerance, std::min(last, answer));
      ++lengths;
    }
    EXPECT_EQ(lengths, 8 * 5);
  }
}

TEST(MoodleBanks, HoldTheRightAnswersInMoodlesSyntax) {
  const HomeworkSpec homework{4, "3", 3};
  const std::vector<Scene> scenes = makeSet(homework).exercises;
  pugi::xml_document bank;
  const std::string xml = moodleBankOf(makeSet(homework), Catalogue::of(Language::Turkish)).whole();
  ASSERT_TRUE(bank.load_string(xml.c_str()));
  EXPECT_FALSE(adviceOnBank(std::string(xml.size() * 150 / 4, ' '))) << "150 fit an upload";
  const std::string title = "DDA, düzey 3, seri " + markOf(scenes, {});
  const pugi::xml_node category = bank.child("quiz").first_child();
  EXPECT_EQ(category.child("category").child_value("text"), "top/Raystep/" + title);
  std::size_t index = 0;
  for (auto question = category.next_sibling(); !question.empty();
       question = question.next_sibling()) {
    EXPECT_EQ(question.child("name").child_value("text"),
              title + ": Alıştırma " + std::to_string(index + 1));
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
    EXPECT_TRUE(std::string(question.child("questiontext").child_value("file"))
                    .starts_with(toBase64("<svg x")));
    EXPECT_TRUE(holds(text, "~%0%") && holds(text, "noktayla") && !holds(text, "inf"));
  }
  EXPECT_EQ(index, 4U);
}

}  // namespace raystep::app
