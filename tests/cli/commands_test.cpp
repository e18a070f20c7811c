#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "formats/lesson/lesson.h"
#include "formats/load.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "support/worlds.h"

namespace raystep::app {
namespace {

nlohmann::json traceJson(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"trace", "--format", "json"});
  return nlohmann::json::parse(Sandbox().run(arguments).out);
}

/// An SVG's text without its blanks, since it is set word by word.
std::string lettersIn(const std::string& svg) {
  std::string letters;
  bool inTag = false;
  for (const char character : svg) {
    if (character == '<' || character == '>') {
      inTag = character == '<';
    } else if (!inTag && character != ' ' && character != '\n') {
      letters += character;
    }
  }
  return letters;
}

/// Writes a lesson of one page, on a ray that goes left.
std::string writeLessonOf(const Sandbox& box, const ViewState& show) {
  const Scene leftwards = sceneOf({"#...", "....", "...."}, {3.6, 0.4}, {-4, 3});
  const LessonPage page{
      .start = StepPlace{2}, .stop = {2}, .show = show, .text = {"Söz", "Preface"}};
  return box.write("lesson.json", writeLessonJson({{"Ders", "Lesson"}, {leftwards}, {page}}));
}

/// Its step 2, as `--step` draws it and as `--all` does.
std::vector<std::string> bothRenderingsOf(const ViewState& show) {
  const Sandbox box;
  const std::string lesson = writeLessonOf(box, show);
  EXPECT_EQ(box.run({"render", lesson, "--step", "2", "-o", toUtf8(box.path("one.svg"))}).status,
            0);
  EXPECT_EQ(box.run({"render", lesson, "--all", "-o", toUtf8(box.path("all.svg"))}).status, 0);
  return {lettersIn(box.read("one.svg")), lettersIn(box.read("all-01.svg"))};
}

}  // namespace

TEST(TraceCommand, GivesTheDocumentedJson) {
  nlohmann::json json = traceJson({});
  EXPECT_EQ(json["format"], "raystep-trace");
  EXPECT_EQ(json["method"], "dda");
  EXPECT_EQ(json["input"],
            R"({"width": 10, "height": 7, "wallCount": 9, "cellWidth": 1, "cellHeight": 1,
    "rayPosX": 1.6, "rayPosY": 1.4, "rayDirX": 4, "rayDirY": 3, "maxRayLength": 9})"_json);
  EXPECT_EQ(json["result"],
            R"({"outcome": "hit", "iterations": 8, "checks": 8, "mapX": 6, "mapY": 4, "side": "x",
    "rayTravelDistance": 5.5, "intrsX": 6, "intrsY": 4.699999999999999})"_json);
  ASSERT_EQ(json["steps"].size(), 35U);
  EXPECT_PRED2(holds, json["steps"][0]["text"], "unit vector");
  json["steps"][0].erase("text");
  EXPECT_EQ(json["steps"][0], R"({"step": 1, "iteration": 0, "rayDirLen": 5, "uRayDirX": 0.8,
    "uRayDirY": 0.6, "stepX": 1, "stepY": 1})"_json);
  for (const auto& step : json["steps"]) {
    EXPECT_EQ(step.contains("hit"), step["step"] >= 6);
    EXPECT_EQ(step.contains("intrsX"), &step == &json["steps"].back());
  }
}

TEST(TraceCommand, TakesNegativeValuesBothWaysAndWritesInfinityAsAString) {
  const nlohmann::json json = traceJson({"--dir", "-1,0", "--pos=-.5,2", "--max", "3"});
  EXPECT_EQ(json["steps"][1]["deltaDistY"], "inf");
  EXPECT_EQ(json["result"]["outcome"], "left_grid");
  EXPECT_EQ(traceJson({"--dir=-1,0", "--pos", "-.5,2", "--max=3"}), json);
  EXPECT_EQ(traceJson({"--angle", "-180", "--pos", "-.5,2", "--max=3"}), json);
}

TEST(TraceCommand, WritesARowPerIterationAsCsv) {
  EXPECT_EQ(Sandbox()
                .run({"trace", "--format=csv", "--pos", "0.5,0.5", "--dir", "2,0", "--max", "1"})
                .out,
            "iteration,mapX,mapY,side,rayTravelDistance,sideDistX,sideDistY\n"
            "1,1,0,x,0.5,1.5,inf\n2,2,0,x,1.5,2.5,inf\n");
}

TEST(Commands, SpeakTheChosenOrSavedLanguage) {
  const Sandbox box;
  EXPECT_PRED2(holds, box.run({"--lang", "tr", "trace"}).out, "Işını bir adım ilerlet");
  EXPECT_PRED2(holds, box.run({"render", "--lang=tr", "--help"}).out, "Kullanım:");
  box.write(".config/raystep/settings.json", projectFile("tests/data/settings_v1.json"));
  EXPECT_PRED2(holds, box.run({"trace", "--nope"}).err, "Bilinmeyen seçenek");
  EXPECT_PRED2(holds, box.run({"trace", "--lang", "en"}).out, "Advance the ray one step");
}

TEST(Commands, AnswerBadUsageWithTheCauseAndStatusTwo) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> calls{
      {{"trace", "--pos", "1,5,2"}, "--pos: Two numbers"},
      {{"trace", "--max"}, "--max: This option needs a value"},
      {{"trace", "--max", "nan"}, "maxRayLength must be a finite number"},
      {{"trace", "--dir", "0,0"}, "cannot be (0, 0)"},
      {{"trace", "--dir", "1,0", "--angle", "3"}, "cannot be used together"},
      {{"trace", "--format", "xml"}, "One of text, json, csv"},
      {{"trace", "--method", "bresenham"}, "One of dda"},
      {{"trace", "--column", "640"}, "from 0 to 639"},
      {{"trace", "--screen", "640"}, "--screen: Two whole numbers"},
      {{"trace", "--fov", "180"}, "from 1 to 179"},
      {{"render", "-o", "a.svg", "--view", "3d"}, "must end in .png"},
      {{"trace", "--lang", "de"}, "One of tr, en"},
      {{"trace", "a.cub", "b.cub"}, "too many: “b.cub”"},
      {{"trace", "nowhere.cub"}, "nowhere.cub: There is no such file"},
      {{"render"}, "-o is missing"},
      {{"render", "-o", "a.gif"}, "must end in .svg or .png"},
      {{"render", "-o", "a.svg", "--step", "8"}, "from 1 to 7"},
      {{"render", "-o", "a.svg", "--step", "4", "--iteration", "9"},
       "ends at step 7 of iteration 8"},
      {{"convert", "-o", "a.json"}, "FILE is missing"},
      {{}, "raystep trace"},
  };
  for (const auto& [arguments, cause] : calls) {
    const Sandbox::Output output = Sandbox().run(arguments);
    EXPECT_EQ(output.status, 2) << cause;
    EXPECT_EQ(output.out, "");
    EXPECT_PRED2(holds, output.err, cause);
  }
}

TEST(ConvertCommand, WritesTheSceneAndPutsNoticesOnStderr) {
  const Sandbox box;
  const std::string map = box.write("ödev 1.cub", "111\n1N2\n111\n");
  const Sandbox::Output output = box.run({"convert", map, "-o", toUtf8(box.path("ödev 1.json"))});
  EXPECT_EQ(output.status, 0);
  EXPECT_PRED2(holds, output.err, "\"2\" × 1");
  EXPECT_EQ(loadFile(box.path("ödev 1.json")).document.world,
            sceneOf({"###", "#..", "###"}, {1.5, 1.5}, {0, -1}, 5));
  EXPECT_EQ(box.run({"convert", map, "-o", map}).status, 2);
}

TEST(RenderCommand, DrawsOneStepOrAll) {
  const Sandbox box;
  const std::string name = toUtf8(box.path("ray.svg"));
  ASSERT_EQ(box.run({"render", "-o", name, "--step", "4", "--iteration", "5"}).status, 0);
  EXPECT_PRED2(holds, lettersIn(box.read("ray.svg")), "verticallinefirst");
  ASSERT_EQ(box.run({"render", "-o", name, "--all", "--no-annotation"}).status, 0);
  EXPECT_PRED2(holds, box.read("ray-20.svg"), "+ 1.25");
  EXPECT_FALSE(holds(lettersIn(box.read("ray-20.svg")), "verticallinefirst"));
  EXPECT_PRED2(holds, box.read("ray-35.svg"), "hit point (6, 4.7)");
  ASSERT_EQ(box.run({"render", "-o", toUtf8(box.path("ray.PNG"))}).status, 0);
  EXPECT_TRUE(box.read("ray.PNG").starts_with("\x89PNG"));
}

TEST(RenderCommand, WritesNothingWhenOneOfItsFilesIsTheInput) {
  const Sandbox box;
  const std::string map = "1111\n1E01\n1111";
  const std::string input = box.write("in-03.svg", map);
  const auto output = box.run({"render", input, "--all", "-o", toUtf8(box.path("in.svg"))});
  EXPECT_EQ(output.status, 2);
  EXPECT_PRED2(holds, output.err, "never overwrites");
  EXPECT_EQ(box.read("in-03.svg"), map);
  EXPECT_FALSE(std::filesystem::exists(box.path("in-01.svg")));
}

TEST(RenderCommand, ShowsAPagesMistakeInOneStepAsInAll) {
  for (const std::string& texts : bothRenderingsOf({.mistake = "no-abs"}))
    EXPECT_PRED2(holds, texts, "−1.25");
  for (const std::string& texts : bothRenderingsOf({})) EXPECT_FALSE(holds(texts, "−1.25"));
}

TEST(RenderCommand, ShowsAPagesCodeAndTable) {
  for (const std::string& texts : bothRenderingsOf({.tab = Tab::Code}))
    EXPECT_PRED2(holds, texts, "fabs(");
  for (const std::string& texts : bothRenderingsOf({.tab = Tab::Table}))
    EXPECT_PRED2(holds, texts, "sideDistY");
  for (const std::string& texts : bothRenderingsOf({}))
    EXPECT_FALSE(holds(texts, "fabs(") || holds(texts, "sideDistY"));
}

}  // namespace raystep::app
