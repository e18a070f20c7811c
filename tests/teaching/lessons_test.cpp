#include <gtest/gtest.h>

#include <map>
#include <regex>
#include <set>

#include "base/language/numbers.h"
#include "formats/json.h"
#include "formats/load.h"
#include "methods/mistakes/mistaken_column.h"
#include "methods/mistakes/mistaken_run.h"
#include "support/sandbox.h"
#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"

namespace raystep::app {
namespace {

/// A page at the step where it stops.
struct ShownPage {
  ShownPage(const Lesson& lesson, std::size_t index)
      : page(lesson.pages[index]),
        scene(lesson.scenes[page.scene]),
        in(scene.inputs),
        trace(scene.grid, in, Arithmetic::Paper),
        start(trace[page.show.run.column || page.show.run.method != "dda"
                        ? 0
                        : startOf(lesson, index, *startRun(scene))]),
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
  double rightly(std::string_view name) const {
    const auto right = startRun(scene, page.show.run);
    return valueIn(right->values(right->last()), Symbol(name))->number;
  }
  double stepLength() const { return page.show.run.stepLength.value(); }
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
  const World& scene;
  const Inputs& in;
  Trace trace;
  State start;
  State s;
  Camera camera;
  std::unique_ptr<Run> run;
};

struct Claims {
  std::vector<double> numbers;  ///< Every number in the page's text, but for the steps' own.
  bool rest = true;             ///< What it says in words.
};

using Page = const ShownPage&;
using ClaimsOf = Claims (*)(Page);

double real(int whole) { return whole; }

// clang-format off
const std::map<std::string, std::vector<ClaimsOf>>& claimsByLesson() {
  static const std::map<std::string, std::vector<ClaimsOf>> claims{
  {"seven-steps", {
    [](Page p) { return Claims{{p.in.rayPos.x, p.in.rayPos.y, p.in.rayDir.x, p.in.rayDir.y}, p.page.show.problem}; },
    [](Page p) { return Claims{{}, p.s.stepNumber == 1}; },
    [](Page p) { return Claims{{p.s.deltaDist.x, p.s.deltaDist.y}}; },
    [](Page p) { return Claims{{p.s.sideDist.x, p.s.sideDist.y}, p.s.iteration == 0}; },
    [](Page p) { return Claims{{real(p.s.map.x), real(p.s.map.y)}, p.s.stepNumber == 7 && !p.s.ended()}; },
    [](Page p) { return Claims{{}, p.start.iteration == 2}; },
    [](Page p) { return Claims{{}, p.s.iteration == 3}; },
    [](Page p) { return Claims{{real(p.s.map.x), real(p.s.map.y), p.s.rayTravelDistance, 4}, p.s.hit && p.s.iteration == 4}; },
    [](Page p) { return Claims{{p.s.sideDist.x, p.s.sideDist.y}, p.s.step == Cell{-1, -1}}; },
    [](Page p) { return Claims{{}, p.page.anyRay}; }}},
  {"fixed-steps", {
    [](Page p) { return Claims{{p.stepLength()}}; },
    [](Page p) { return Claims{{real(p.dda().map.x), real(p.dda().map.y)}, p.shown("rayTravelDistance") > p.dda().rayTravelDistance && p.missesWall()}; },
    [](Page p) { return Claims{{}, p.missesWall()}; },
    [](Page p) { return Claims{{p.stepLength(), real(p.result().checks), real(p.dda().iteration)}, !p.missesWall()}; },
    [](Page p) { return Claims{{p.stepLength()}, p.missesWall()}; },
    [](Page p) { return Claims{{}, p.page.show.largeView}; }}},
  {"two-pass", {
    [](Page p) { return Claims{{1, p.shown("tanAngle")}}; },
    [](Page p) { return Claims{{}, sameOnPaper(p.shown("crossDist"), p.trace[2].sideDist.y + 2 * p.dda().deltaDist.y)}; },
    [](Page p) { return Claims{{p.shown("mapX"), p.shown("mapY")}, p.shown("hit") == 1}; },
    [](Page p) { return Claims{{p.shown("mapX"), p.shown("mapY")}, p.shown("verticalDist") < p.shown("horizontalDist")}; },
    [](Page p) { return Claims{{real(p.result().checks), real(p.dda().iteration)}, !p.missesWall()}; },
    [](Page p) { return Claims{{}, p.missesWall()}; }}},
  {"line", {
    [](Page p) { return Claims{{p.shown("incX"), p.shown("incY")}}; },
    [](Page p) { return Claims{{0, 0.5, 1, 2, 5}, p.roundsAsTextbooksDo()}; },
    [](Page p) { return Claims{{real(p.dda().map.x), p.shown("mapY")}, p.shown("mapX") == 2 && p.missesWall()}; },
    [](Page p) { return Claims{{}, p.missesWall()}; },
    [](Page p) { return Claims{{}, p.missesWall()}; }}},
  {"corners", {
    [](Page p) { return Claims{{}, p.s.uRayDir.y == 0 && std::isinf(p.s.deltaDist.y) && std::isinf(p.s.sideDist.y)}; },
    [](Page p) { return Claims{{}, p.s.side == Axis::X && p.dda().map.y == p.trace[2].map.y}; },
    [](Page p) { return Claims{{}, p.trace[2].sideDist.x == p.trace[2].sideDist.y && p.trace[3].side == Axis::Y && p.s.side == Axis::X &&
                                   p.s.rayTravelDistance == p.trace[3].rayTravelDistance}; },
    [](Page p) { return Claims{{real(p.s.map.x), real(p.s.map.y)}, p.s.hit && p.scene.grid.isWall({p.s.map.x + 1, p.s.map.y - 1})}; },
    [](Page p) { return Claims{{}, p.wrong().rayTravelDistance > p.s.rayTravelDistance}; },
    [](Page p) { return Claims{{p.s.rayTravelDistance}, p.s.side == Axis::Y && p.s.sideDist.x == p.s.rayTravelDistance && p.result().cell != Cell{2, 1}}; },
    [](Page p) { return Claims{{}, p.shown("side") == 0 && p.result().hit() && p.result().iterations == 1}; }}},
  {"range", {
    [](Page p) { return Claims{{p.in.maxRayLength, p.s.rayTravelDistance}, p.s.stepNumber == 5 && p.s.iteration == 4 && p.scene.grid.isWall(p.s.map)}; },
    [](Page p) { return Claims{{}, p.page.anyRay}; },
    [](Page p) { return Claims{{p.in.maxRayLength}, p.s.rayTravelDistance == p.in.maxRayLength && !p.s.hit && p.scene.grid.isWall(p.s.map)}; },
    [](Page p) { return Claims{{p.in.cellWidth, p.in.cellHeight, p.s.deltaDist.x, p.s.deltaDist.y}}; },
    [](Page p) { return Claims{{p.s.rayTravelDistance, real(p.s.map.x), real(p.s.map.y)}, p.s.hit}; }}},
  {"picture", {
    [](Page p) { return Claims{{}, p.page.show.largeView}; },
    [](Page p) { return Claims{{p.shown("screenWidth"), p.shown("cameraX")}, p.shown("column") == 7}; },
    [](Page p) { return Claims{{p.shown("rayTravelDistance"), p.shown("perpWallDist")}}; },
    [](Page p) { return Claims{{p.shown("screenHeight"), p.shown("perpWallDist"), p.shown("lineHeight")}}; },
    [](Page p) { return Claims{{}, p.shown("column") == 0 && p.page.lastColumn == p.page.show.run.lens.screen.x - 1}; },
    [](Page p) { return Claims{{}, p.bulge() < 0.9}; },
    [](Page p) { return Claims{{}, p.page.anyRay}; }}},
  {"textures", {
    [](Page p) { return Claims{{p.shown("wallX"), p.shown("texWidth"), p.shown("texX")}}; },
    [](Page p) { return Claims{{p.shown("texHeight") / p.shown("lineHeight"), p.shown("screenY"), p.shown("texY")}}; },
    [](Page p) { return Claims{{p.shown("wallX"), p.shown("texX")}, p.shown("face") == real(static_cast<int>(WallFace::East))}; },
    [](Page p) { return Claims{{}, p.wrongSlice(384).texX == 31 - p.rightly("texX")}; },
    [](Page p) { return Claims{{p.shown("lineHeight"), p.shown("screenHeight"), p.shown("texPos")}}; },
    [](Page p) { return Claims{{}, p.wrongSlice(384).texPos == 0 && p.rightly("texPos") > 0}; }}},
  {"starter", {
    [](Page p) { return Claims{{}, p.page.show.problem}; },
    [](Page p) { return Claims{{p.s.rayDirLen, p.s.uRayDir.x, p.s.uRayDir.y}}; },
    [](Page p) { return Claims{{p.s.deltaDist.x, p.s.deltaDist.y}}; },
    [](Page p) { return Claims{{p.s.sideDist.x, p.s.sideDist.y}, p.s.iteration == 0}; },
    [](Page p) { return Claims{{}, p.s.iteration == 1 && !p.s.ended()}; },
    [](Page p) { return Claims{{real(p.s.map.x), real(p.s.map.y), p.s.rayTravelDistance}, p.s.hit}; },
    [](Page p) { return Claims{{}, p.shown("lineHeight") > 0}; },
    [](Page p) { return Claims{{}, p.shown("texX") >= 0}; }}},
  {"lode", {
    [](Page p) { return Claims{{}, p.s.rayDirLen != 1}; },
    [](Page p) { return Claims{{p.shown("deltaDistX"), p.shown("deltaDistY")}}; },
    [](Page p) { return Claims{{p.shown("mapX"), p.shown("mapY")}, p.s.hit && p.result().cell == p.s.map}; },
    [](Page p) { return Claims{{p.camera.perpWallDist(p.s), p.shown("perpWallDist")}}; },
    [](Page p) { return Claims{{}, p.bulge() > 1.1}; }}},
  {"sight", {
    [](Page p) { return Claims{{}, p.page.show.problem}; },
    [](Page p) { return Claims{{p.s.rayDirLen}}; },
    [](Page p) { return Claims{{}, p.result().outcome == Outcome::OutOfRange}; },
    [](Page p) { return Claims{{}, p.shown("visible") == 1}; },
    [](Page p) { return Claims{{real(p.dda().map.x), real(p.dda().map.y)}, p.shown("visible") == 0}; },
    [](Page p) { return Claims{{}, p.shown("visible") == 1}; },
    [](Page p) { return Claims{{}, p.shown("visible") == 0 && p.dda().side == Axis::Y}; },
    [](Page p) { return Claims{{real(p.page.show.fan)}}; },
    [](Page p) { return Claims{{}, p.page.anyRay}; }}},
  {"voxels", {
    [](Page p) { return Claims{{}, p.page.show.problem}; },
    [](Page p) { return Claims{{p.shown("sideDistX"), p.shown("sideDistY"), p.shown("sideDistZ")}}; },
    [](Page p) { return Claims{{p.shown("mapX"), p.shown("mapY"), 1}, p.shown("mapZ") == 1 && p.run->tookBranch(p.run->require(p.page.stop), "z")}; },
    [](Page p) { return Claims{{p.shown("mapX"), p.shown("mapY"), p.shown("mapZ"), -1, 0}, p.shown("hit") == 1}; },
    [](Page p) { return Claims{{}, p.page.anyRay}; },
    [](Page p) { return Claims{{}, p.page.show.largeView}; }}}};
  return claims;
}
// clang-format on

std::set<std::string> numbersIn(const std::string& text) {
  static const std::regex notClaims(R"(cub3D|3[BD]|[Ss]tep \d|\d\. adım|\+ 1)");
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
    const std::vector<ClaimsOf>& claims = claimsByLesson().at(builtIn.id);
    EXPECT_TRUE(builtIn.loaded.notices.empty() && noticesOf(lesson).empty());
    ASSERT_EQ(claims.size(), lesson.pages.size()) << builtIn.id;
    for (std::size_t index = 0; index < claims.size(); ++index) {
      SCOPED_TRACE(builtIn.id + ", page " + std::to_string(index + 1));
      const ShownPage shown(lesson, index);
      const Claims claimed = claims[index](shown);
      const auto rival = startPage(lesson, index).rival;
      const VariableLookup names =
          namesAt({*shown.run, shown.run->findOrLast(shown.page.stop)}, rival.get());
      std::set<std::string> numbers;
      for (const double number : claimed.numbers)
        numbers.insert(shown.run->digits(shown.run->findOrLast(shown.page.stop)).show(number));
      EXPECT_TRUE(claimed.rest);
      for (const auto language : {&LocalText::turkish, &LocalText::english}) {
        const std::string said = shown.page.text.*language + " " + shown.page.after.*language;
        EXPECT_EQ(numbersIn(RichText::read(said, names).plain()), numbers);
      }
    }
  }
}

TEST(LessonFiles, OfVersion1StillOpen) {
  const LoadedFile loaded = loadText(projectFile("tests/data/lesson_v1.json"));
  const Lesson& lesson = *loaded.lesson;
  EXPECT_TRUE(loaded.notices.empty());
  ASSERT_EQ(lesson.pages.size(), 3U);
  EXPECT_EQ(loaded.document.title, (LocalText{"Deneme", "A trial"}));
  EXPECT_EQ(startOf(lesson, 1, *startRun(lesson.scenes[0])), 2U);
  EXPECT_EQ(lesson.pages[1].stop.iteration, 2);
  EXPECT_EQ(lesson.pages[1].show.variable, "sideDistX");
  EXPECT_TRUE(lesson.pages[1].show.ruler && lesson.pages[1].show.compare == "march" &&
              lesson.pages[1].show.run.stepLength == 0.5);
  EXPECT_EQ(lesson.scenes[lesson.pages[2].scene].inputs.cellWidth, 64);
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
