#include <gtest/gtest.h>

#include <map>
#include <regex>
#include <set>

#include "base/language/numbers.h"
#include "export/exports.h"
#include "formats/appearance/picture_file.h"
#include "formats/json.h"
#include "formats/load.h"
#include "methods/mistakes/mistaken_column.h"
#include "methods/mistakes/mistaken_run.h"
#include "stage/stage.h"
#include "support/sandbox.h"
#include "teaching/lessons/beats.h"
#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"

namespace raystep::app {
namespace {

/// A page at the step where it stops.
struct ShownPage {
  ShownPage(const Lesson& lesson, std::size_t index)
      : page(lesson.pages[index]),
        scene(lesson.scenes[page.scene].flat),
        in(scene.inputs),
        trace(scene.grid, in, Arithmetic::Paper),
        s(trace[startRun(scene)->findOrLast(page.stop)]),
        camera(page.show.cameraDir.value_or(in.rayDir), 66),
        run(startPage(lesson, index).stepped) {}

  RayResult result() const { return run->onGrid()->result(); }

  double shown(std::string_view name) const {
    const Values values = run->values(run->findOrLast(page.stop));
    const Value* value = valueIn(values, Symbol(name));
    return value == nullptr ? std::nan("") : value->number;
  }
  /// At the end, without the page's mistake.
  double withoutMistake(std::string_view name) const {
    const auto right = startRun(scene, page.show.run);
    return valueIn(right->values(right->last()), Symbol(name))->number;
  }
  State dda() const { return trace.result(); }
  bool missesWall() const { return dda().hit && result().hit() && result().cell != dda().map; }
  /// Whether the cells are those of a line from pixel (0, 0), with its y rounded.
  bool roundsAsTextbooksDo() const {
    for (int x = 1; x <= 5; ++x) {
      const Values values = run->values(run->find({3, x}).value());
      if (valueIn(values, Symbol("mapY"))->number != std::round(x * in.rayDir.y / in.rayDir.x))
        return false;
    }
    return true;
  }
  State wrong() const {
    return MistakenRun(scene.grid, in, *findMistake(page.show.mistake)).trace().result();
  }
  column::FirstPerson view() const {
    Inputs facing = in;
    facing.rayDir = camera.dir();
    return firstPersonOf(scene.grid, facing, page.show.run, findMistake(page.show.mistake));
  }
  /// A column as the page's mistake draws it.
  Slice wrongSlice(std::size_t column) const {
    return view().wrong.value().columns.at(column).slice.value();
  }
  /// The height of the picture's edge over that of its middle.
  double bulge() const { return wrongSlice(600).lineHeight / wrongSlice(320).lineHeight; }

  const LessonPage& page;
  const Scene& scene;
  const Inputs& in;
  Trace trace;
  State s;
  Camera camera;
  std::unique_ptr<Run> run;
};

struct Claims {
  std::vector<double> numbers;  ///< Every number that is typed out in its text.
  bool rest = true;             ///< What it says in words.
};

using Page = const ShownPage&;
using ClaimsOf = Claims (*)(Page);

double real(int whole) { return whole; }

/// By the lesson and the page's number. A value that the text names in braces is true of itself.
// clang-format off
const std::map<std::string, std::map<std::size_t, ClaimsOf>>& claimsByLesson() {
  static const std::map<std::string, std::map<std::size_t, ClaimsOf>> claims{
  {"seven-steps", {
    {2, [](Page p) { return Claims{{}, p.missesWall()}; }},
    {4, [](Page p) { return Claims{{1}, p.s.stepNumber == 1}; }},
    {8, [](Page p) { return Claims{{}, p.s.iteration == 1 && !p.s.hit}; }},
    {11, [](Page p) { return Claims{{}, p.s.hit}; }}}},
  {"fixed-steps", {
    {2, [](Page p) { return Claims{{real(p.dda().map.x), real(p.dda().map.y)}, p.shown("rayTravelDistance") > p.dda().rayTravelDistance && p.missesWall()}; }},
    {3, [](Page p) { return Claims{{}, p.missesWall()}; }},
    {4, [](Page p) { return Claims{{}, !p.missesWall()}; }},
    {5, [](Page p) { return Claims{{}, p.missesWall()}; }}}},
  {"two-pass", {
    {1, [](Page p) { return Claims{{1}, p.shown("tanAngle") > 0}; }},
    {2, [](Page p) { return Claims{{}, sameOnPaper(p.shown("crossDist"), p.trace[2].sideDist.y + 2 * p.dda().deltaDist.y)}; }},
    {3, [](Page p) { return Claims{{}, p.shown("hit") == 1}; }},
    {4, [](Page p) { return Claims{{}, p.shown("verticalDist") < p.shown("horizontalDist")}; }},
    {5, [](Page p) { return Claims{{}, !p.missesWall()}; }},
    {6, [](Page p) { return Claims{{}, p.missesWall()}; }}}},
  {"line", {
    {2, [](Page p) { return Claims{{0, 0.5}, p.roundsAsTextbooksDo()}; }},
    {3, [](Page p) { return Claims{{real(p.dda().map.x), real(p.dda().map.y)}, p.shown("mapX") == 2 && p.missesWall()}; }},
    {4, [](Page p) { return Claims{{}, p.missesWall()}; }},
    {5, [](Page p) { return Claims{{}, p.missesWall()}; }}}},
  {"corners", {
    {1, [](Page p) { return Claims{{}, p.s.step == Cell{-1, -1}}; }},
    {2, [](Page p) { return Claims{{}, p.s.uRayDir.y == 0 && std::isinf(p.s.deltaDist.y)}; }},
    {3, [](Page p) { return Claims{{}, p.s.side == Axis::X && p.dda().map.y == p.trace[2].map.y}; }},
    {4, [](Page p) { return Claims{{}, p.trace[2].sideDist.x == p.trace[2].sideDist.y && p.trace[3].side == Axis::Y && p.s.side == Axis::X &&
                                       p.s.rayTravelDistance == p.trace[3].rayTravelDistance}; }},
    {5, [](Page p) { return Claims{{}, p.s.hit && p.scene.grid.isWall({p.s.map.x + 1, p.s.map.y - 1})}; }},
    {6, [](Page p) { return Claims{{}, p.wrong().rayTravelDistance > p.s.rayTravelDistance}; }},
    {7, [](Page p) { return Claims{{}, p.s.side == Axis::Y && p.s.sideDist.x == p.s.rayTravelDistance && p.result().cell != Cell{2, 1}}; }},
    {8, [](Page p) { return Claims{{}, p.shown("side") == 0 && p.result().hit() && p.result().iterations == 1}; }}}},
  {"range", {
    {1, [](Page p) { return Claims{{}, p.s.stepNumber == 5 && p.scene.grid.isWall(p.s.map)}; }},
    {3, [](Page p) { return Claims{{}, p.s.rayTravelDistance == p.in.maxRayLength && !p.s.hit && p.scene.grid.isWall(p.s.map)}; }},
    {5, [](Page p) { return Claims{{}, p.s.hit}; }}}},
  {"picture", {
    {3, [](Page p) { return Claims{{}, p.shown("screenWidth") == 8}; }},
    {4, [](Page p) { return Claims{{}, p.bulge() < 0.9}; }}}},
  {"textures", {
    {3, [](Page p) { return Claims{{}, p.shown("face") == real(static_cast<int>(WallFace::East))}; }},
    {4, [](Page p) { return Claims{{}, p.wrongSlice(384).texX == 31 - p.withoutMistake("texX")}; }},
    {5, [](Page p) { return Claims{{}, p.shown("lineHeight") > p.shown("screenHeight")}; }},
    {6, [](Page p) { return Claims{{}, p.wrongSlice(384).texPos == 0 && p.withoutMistake("texPos") > 0}; }}}},
  {"starter", {
    {5, [](Page p) { return Claims{{}, p.s.iteration == 1 && !p.s.ended()}; }},
    {6, [](Page p) { return Claims{{}, p.s.hit}; }},
    {7, [](Page p) { return Claims{{}, p.shown("lineHeight") > 0}; }},
    {8, [](Page p) { return Claims{{}, p.shown("texX") >= 0 && p.shown("texPos") == 0}; }}}},
  {"lode", {
    {1, [](Page p) { return Claims{{}, p.s.rayDirLen != 1}; }},
    {3, [](Page p) { return Claims{{}, p.s.hit && p.result().cell == p.s.map}; }},
    {4, [](Page p) { return Claims{{}, sameOnPaper(p.camera.perpWallDist(p.s), p.shown("perpWallDist"))}; }},
    {5, [](Page p) { return Claims{{}, p.bulge() > 1.1}; }}}},
  {"sight", {
    {3, [](Page p) { return Claims{{}, p.result().outcome == Outcome::OutOfRange && p.shown("visible") == 1}; }},
    {4, [](Page p) { return Claims{{}, p.shown("visible") == 0}; }},
    {5, [](Page p) { return Claims{{}, p.shown("visible") == 1}; }},
    {6, [](Page p) { return Claims{{}, p.shown("visible") == 0 && p.dda().side == Axis::Y}; }}}},
  {"voxels", {
    {5, [](Page p) { return Claims{{}, p.run->tookBranch(p.run->require(p.page.stop), "z")}; }},
    {6, [](Page p) { return Claims{{}, p.shown("hit") == 1}; }}}}};
  return claims;
}
// clang-format on

std::set<std::string> numbersIn(const std::string& text) {
  static const std::regex notClaims(
      R"(cub3D|3[BD]|[Ss]tep \d|\d\. adım|\+ 1|Stage \d|\d\. aşama|Aşama \d)");
  static const std::regex number(R"((−)?\d+(\.\d+)?)");
  const std::string plain = std::regex_replace(text, notClaims, "");
  return {std::sregex_token_iterator(plain.begin(), plain.end(), number), {}};
}

std::string lessonWith(const std::string& pages) {
  return R"({"format": "raystep-lesson", "version": 1, "title": "T", "pages": [
  {"scene": {"rayPos": [0.5, 0.5], "rayDir": [1, 0], "map": ["..#"]}, "stop": 2, "text": "a"})" +
         pages + "]}";
}

}  // namespace

TEST(Lessons, ShowWhatTheirTextsClaim) {
  for (const BuiltInLesson& builtIn : builtInLessons()) {
    const Lesson& lesson = *builtIn.loaded.lesson;
    const std::map<std::size_t, ClaimsOf>& claims = claimsByLesson().at(builtIn.id);
    EXPECT_TRUE(builtIn.loaded.notices.empty() && noticesOf(lesson).empty()) << builtIn.id;
    ASSERT_LE(claims.rbegin()->first, lesson.pages.size()) << builtIn.id;
    for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
      SCOPED_TRACE(builtIn.id + ", page " + std::to_string(index + 1));
      const ShownPage shown(lesson, index);
      const Claims claimed = claims.contains(index + 1) ? claims.at(index + 1)(shown) : Claims();
      std::set<std::string> numbers;
      for (const double number : claimed.numbers) numbers.insert(showNumber(number, 6));
      EXPECT_TRUE(claimed.rest);
      const LessonPage& page = shown.page;
      for (const Language language : bothLanguages) {
        EXPECT_EQ(numbersIn(page.title.in(language) + ' ' + page.text.in(language) + ' ' +
                            page.after.in(language)),
                  numbers);
      }
    }
  }
}

TEST(Lessons, AreShortAndAnswerEachQuestionSoon) {
  for (const BuiltInLesson& builtIn : builtInLessons()) {
    const Lesson& lesson = *builtIn.loaded.lesson;
    std::size_t shown = 0;
    for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
      SCOPED_TRACE(builtIn.id + ", page " + std::to_string(index + 1));
      const LocalText& title = lesson.pages[index].title;
      EXPECT_FALSE(title.english.empty() || title.turkish.empty());
      const std::size_t beats =
          beatsOf(lesson, index, *startPage(lesson, index).stepped, Pace::ByStep).size();
      EXPECT_LE(beats - 1, 5U) << "presses from the question to its answer";
      shown += beats;
    }
    EXPECT_LE(shown - 1, 35U) << builtIn.id;
  }
}

TEST(Lessons, DrawEightStripsWithSharpEdges) {
  Lesson lesson = *findBuiltIn("picture")->loaded.lesson;
  std::erase_if(lesson.pages,
                [](const LessonPage& page) { return page.show.diagram != Diagram::Strips; });
  ViewState view = lesson.pages.at(0).show;
  const World& world = lesson.scenes[lesson.pages[0].scene];
  ASSERT_EQ(view.run.lens.screen.x, 8);
  view.run.column.reset();
  const ViewRuns runs = startRuns(world, view);
  const std::unique_ptr<CameraView> camera = cameraViewOf(world, view);
  ShownStep shown = showStep(runs, view, runs.stepped->last(), Language::English);
  shown.camera = camera.get();
  const Image slide = readPicture(renderStep("strips.png", shown, {}));

  const Rect page = Rect::at({}, slideOf(shown, {}).size());
  const Rect room = layOutStage(shown, page, {.forRoom = true}).camera;
  const Rect screen = column::screenRectIn(room, view.run.lens);
  const double scale = slide.size.x / page.width();
  const int left = static_cast<int>(screen.min().x * scale);
  const int right = static_cast<int>(screen.max().x * scale);
  // A blurred picture would change colour at nearly every pixel of a row.
  int mostEdges = 0;
  for (const double share : {0.3, 0.35, 0.4, 0.45}) {
    const int y = static_cast<int>((screen.min().y + share * screen.height()) * scale);
    int edges = 0;
    for (int x = left; x < right; ++x) edges += slide.at(x, y) == slide.at(x + 1, y) ? 0 : 1;
    mostEdges = std::max(mostEdges, edges);
  }
  EXPECT_GT(right - left, 400);
  EXPECT_GE(mostEdges, 7);
  EXPECT_LE(mostEdges, 9 * 5);
}

TEST(LessonFiles, OfVersion1StillOpen) {
  const LoadedFile loaded = loadText(projectFile("tests/data/lesson_v1.json"));
  const Lesson& lesson = *loaded.lesson;
  EXPECT_TRUE(loaded.notices.empty());
  ASSERT_EQ(lesson.pages.size(), 3U);
  EXPECT_EQ(loaded.document.title, (LocalText{"Deneme", "A trial"}));
  EXPECT_EQ(startOf(lesson, 1, *startRun(lesson.scenes[0].flat)), 2U);
  EXPECT_EQ(lesson.pages[1].stop.iteration, 2);
  EXPECT_EQ(lesson.pages[1].show.variable, "sideDistX");
  EXPECT_TRUE(lesson.pages[1].show.ruler && lesson.pages[1].show.compare == "march" &&
              lesson.pages[1].show.run.stepLength == 0.5);
  EXPECT_EQ(lesson.scenes[lesson.pages[2].scene].flat.inputs.cellWidth, 64);
  EXPECT_EQ(lesson.pages[2].show.tab, Tab::FirstPerson);
  EXPECT_EQ(lesson.pages[2].show.mistake, "fisheye");
  EXPECT_EQ(lesson.pages[2].show.cameraDir, (Vec2{1, 0}));
}

TEST(LessonFiles, NameThePageAndTheCauseOfAFault) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {R"({"stop": 3, "text": 7})", "\"text\""},
      {R"({"stop": 9, "text": "b"})", "1 to 7"},
      {R"({"stop": {"step": 4, "iteration": 5}, "text": "b"})", "iteration 2"},
      {R"({"start": 4, "stop": 3, "text": "b"})", "comes after"},
      {R"({"show": {"tab": "3D"}, "text": "b"})", "3d"},
      {R"({"show": {"mistake": "typo"}, "text": "b"})", "no-abs"},
      {R"({"show": {"fixedStep": 0}, "text": "b"})", "above zero"},
      {R"({"show": {"cameraDir": [0, 0]}, "text": "b"})", "(0, 0)"},
      {R"({"scene": {"rayPos": [0, 0]}, "text": "b"})", "rayDir"},
      {"7", "object"}};
  for (const auto& [page, cause] : cases) {
    const std::string text = lessonWith(std::string(",") + page);
    const auto failure = failureOf([&] {
      const LoadedFile loaded = loadText(text);
      checkLesson(*loaded.lesson);
    });
    const std::string said = failure.value().in(Catalogue::of(Language::English));
    EXPECT_TRUE(holds(said, "Page 2") && holds(said, cause)) << said;
  }
  EXPECT_EQ(loadText(lessonWith(R"(,{"stpo": 3, "text": "b"})")).notices.at(0).page, 2U);
}

TEST(LessonFiles, ReadFixedStepOnlyInTheVersionsThatHadIt) {
  for (int version = 1; version <= 4; ++version) {
    Json file = Json::parse(lessonWith(R"(,{"show": {"fixedStep": 0.5}})"));
    file["version"] = version;
    const LoadedFile loaded = loadText(file.dump());
    const ViewState& show = loaded.lesson->pages.at(1).show;
    EXPECT_EQ(show.compare == "march" && show.run.stepLength == 0.5, version < 4);
    EXPECT_EQ(loaded.notices.empty(), version < 4);
    EXPECT_EQ(*loadText(writeLessonJson(*loaded.lesson)).lesson, *loaded.lesson);
  }
}

TEST(LessonFiles, OpenThoughTheirRayEndsSoonerOnPaper) {
  const LoadedFile loaded = loadText(R"({"format": "raystep-lesson", "version": 3, "title": "T",
      "pages": [{"scene": {"rayPos": [1.6, 0.7], "rayDir": [4, 3], "map": ["....", ".#.."]},
                 "stop": {"step": 4, "iteration": 3}}]})");
  EXPECT_EQ(startPage(*loaded.lesson, 0).stepped->summary().iterations, 1);
  EXPECT_NO_THROW(checkLesson(*loaded.lesson));
}

TEST(LessonFiles, OfVersion3StillOpen) {
  const LoadedFile loaded = loadText(projectFile("tests/data/lesson_v3.json"));
  const std::vector<LessonPage>& pages = loaded.lesson->pages;
  EXPECT_TRUE(loaded.notices.empty());
  EXPECT_TRUE(pages.at(0).show.problem && pages.at(1).anyRay && pages.at(2).textOnly);
  EXPECT_EQ(pages.at(1).after, (LocalText{"Sonra", "After"}));
  EXPECT_EQ(pages.at(2).lastColumn, 3);
}

}  // namespace raystep::app
