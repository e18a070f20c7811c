#include <gtest/gtest.h>
#include <regex>

#include "base/language/text.h"
#include "check/recipes.h"
#include "formats/json.h"
#include "methods/mistakes/mistakes.h"
#include "support/process.h"
#include "support/sandbox.h"

namespace raystep::app {
namespace {

constexpr const char* probedMap =
    "1111111111111\n1000001000001\n1010010000101\n1000100010001\n1000010000001\n100000N001001\n1000"
    "001010001\n1000010000001\n1000100000101\n1000000000001\n1111111111111\n";

/// probed.c with some of its text replaced, compiled against the header that the command prints.
class Probed {
 public:
  explicit Probed(std::string_view right = {}, const std::string& wrong = {},
                  const std::string& flags = {}) {
    std::string source = projectFile("tests/check/probed.c");
    if (!right.empty()) {
      const std::string escaped =
          std::regex_replace(std::string(right), std::regex(R"([^\w\s])"), R"(\$&)");
      const std::regex anySpacing(std::regex_replace(escaped, std::regex(R"(\s+)"), R"(\s+)"));
      EXPECT_TRUE(std::regex_search(source, anySpacing)) << right;
      source = std::regex_replace(source, anySpacing, wrong);
    }
    sandbox_.write("raystep_probe.h", sandbox_.run({"check", "--header"}).out);
    EXPECT_EQ(runShell("'" RAYSTEP_C_COMPILER "' " + flags + " '" +
                       sandbox_.write("probed.c", source) + "' -lm -o '" + program_ + "'"),
              (CommandResult{0, ""}));
  }

  Sandbox::Output check(const std::string& units, const std::string& numbers = "1 1 1e9 nan 0 0 -1",
                        std::vector<std::string> arguments = {"--format", "json"},
                        const std::string& environment = {}) const {
    return checkLog(logOf(units, numbers, environment), std::move(arguments));
  }

  std::string logOf(const std::string& units, const std::string& numbers,
                    const std::string& environment) const {
    runShell(environment + " '" + program_ + "' '" + map_ + "' " + units + ' ' + numbers + " > '" +
             program_ + ".log'");
    return sandbox_.read("probed.log");
  }

  Sandbox::Output checkLog(const std::string& log, std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"check", map_, "-"});
    return sandbox_.run(arguments, log);
  }

 private:
  Sandbox sandbox_;
  std::string map_ = sandbox_.write("room.cub", probedMap);
  std::string program_ = toUtf8(sandbox_.path("probed"));
};

TEST(Probe, TakesARightProgramThroughEveryPartAndDirection) {
  const Probed program({}, {}, "-std=c99 -Wall -Wextra -Werror -pedantic");
  for (const char* units : {"lode", "course"}) {
    for (const char* numbers : {"1 1 1e9 nan 0 0 -1", "48 48 9999 nan 0 0 -1"}) {
      const Json report = Json::parse(program.check(units, numbers).out);
      EXPECT_EQ(report["verdict"], "matches") << report;
      EXPECT_EQ(report["rays"], 13 * 20);
      EXPECT_EQ(report["untestedParts"], Json::array({"walking"}));
      EXPECT_FALSE(holds(report["notes"].dump(), "No wall was taller"));
      for (const char* key : {"suspects", "untestedDirections"})
        EXPECT_EQ(report[key], Json::array()) << report;
    }
  }
}

TEST(Probe, TakesADrawStartAboveTheScreen) {
  const Probed program("RAYSTEP_SHOW(drawStart, drawStart)",
                       "RAYSTEP_SHOW(drawStart, screenHeight / 2 - lineHeight / 2)");
  EXPECT_EQ(program.check("lode").status, 0);
}

TEST(Probe, IsFineAsCxxInSeveralFiles) {
  const Sandbox sandbox;
  sandbox.write("raystep_probe.h", sandbox.run({"check", "--header"}).out);
  const std::string tour = sandbox.write(
      "tour.cpp",
      "#include \"raystep_probe.h\"\nvoid cast(int, int, float);\nint main() { int x = 96, y = 96; "
      "float a = 90; while (RAYSTEP_TOUR_ANGLE(x, y, a, 360, 64)) cast(x, y, a); }\n");
  const std::string cast =
      sandbox.write("cast.cpp",
                    "#include \"raystep_probe.h\"\nvoid cast(int x, int y, float a) { "
                    "RAYSTEP_RAY_ANGLE(0, 1, x, y, a); RAYSTEP_HIT(raystepProbe.views); }\n");
  const std::string program = toUtf8(sandbox.path("tour"));
  EXPECT_PRED2(holds,
               runShell("'" RAYSTEP_CXX_COMPILER "' -Wall -Wextra -Werror '" + tour + "' '" + cast +
                        "' -o '" + program + "' && '" + program + "'")
                   .output,
               "HIT perpWallDist=16\n");
}

/// The card's wrong code, with what it takes for granted.
std::string wholeWrongCode(const Mistake& mistake) {
  std::string wrong(mistake.wrongCode);
  if (mistake.id == "diagonal-on-tie") return wrong + " else " + std::string(mistake.rightCode);

  return wrong;
}

/// What the lines of the Python or the JavaScript recipe print, for the rays of a log of angles.
std::string printedBy(Recipe recipe, const std::string& angleLog) {
  std::vector<std::string> formats;
  const std::string code = linesToAdd(recipe, Catalogue::of(Language::English));
  for (const std::string_view line : split(code, '\n')) {
    const std::size_t open = line.find_first_of("\"`");
    if (open != std::string_view::npos)
      formats.emplace_back(line.substr(open + 1, line.find_last_of("\"`") - open - 1));
  }
  std::string log;
  int views = 0;
  for (const std::string_view line : split(angleLog, '\n')) {
    // A wrong distance may lead the tour's last views into a wall, where no player would be.
    if (line.starts_with("VIEW") && ++views > 11) break;
    if (!line.starts_with("RAY") && !line.starts_with("HIT")) continue;
    std::string text = formats.at(line.starts_with("RAY") ? 0 : 1);
    std::erase(text, '$');
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{')) {
      const std::size_t name = text.rfind(' ', open);
      const std::string_view rest =
          line.substr(line.find(text.substr(name, open - name)) + open - name);
      text.replace(open, text.find('}') + 1 - open, rest.substr(0, rest.find(' ')));
    }
    log += text + '\n';
  }
  return log;
}

/// The mistake that is named, or else the part that is wrong, or else any suspects.
std::string findingIn(const Sandbox::Output& output) {
  if (output.status == 2) return "refused";
  const Json report = Json::parse(output.out);
  if (!report["mistake"].is_null()) return report["mistake"];
  if (!report["part"].is_null()) return report["part"];
  std::string suspects;
  for (const Json& part : report["suspects"]) suspects += part.get<std::string>() + '?';
  return suspects;
}

class ListedMistake : public testing::TestWithParam<std::size_t> {};

TEST_P(ListedMistake, IsFoundThroughEveryRecipeThatCanShowIt) {
  const Mistake& mistake = allMistakes().at(GetParam());
  const std::string id(mistake.id);
  // Where a recipe finds something other than the mistake itself. "" is a match.
  struct Findings {
    std::optional<std::string> dda{};
    std::optional<std::string> tan{};
    std::optional<std::string> script{};
  };
  const std::map<std::string, Findings> exceptions{
      {"equal-angles", {"", "", ""}},
      {"mirrored-plane", {"camera?", "camera?", "camera?"}},
      {"corner-spawn", {"spawn?", "spawn?", "spawn?"}},
      // An angle has no length, no zero with a sign and no exact tie, and shows no plane.
      {"mixed-units", {.tan = "distance", .script = "distance"}},
      {"unguarded-zero", {.tan = "", .script = ""}},
      {"diagonal-on-tie", {.tan = "", .script = ""}},
      {"integer-camera-x", {.tan = "camera", .script = "camera?"}},
      {"unturned-plane", {.tan = "camera", .script = "camera?"}},
      // From outside a closed map, a ray that skips a cell still ends on the outer wall.
      {"truncated-start", {.script = ""}},
      // The scripts print nothing of what is drawn.
      {"fisheye", {.script = "distance?"}},
      {"wall-x-axis", {.script = ""}},
      {"lodes-flips", {.script = ""}},
      {"texture-start", {.script = ""}}};
  const Findings findings = exceptions.contains(id) ? exceptions.at(id) : Findings{};
  const Probed program(mistake.rightCode, wholeWrongCode(mistake));
  std::string numbers = "1 1 1e9 nan 0 0 -1";
  std::vector<std::string> arguments{"--format", "json"};
  std::string environment;
  const auto also = [&](const char* own, std::initializer_list<std::string> more = {}) {
    numbers = own;
    arguments.insert(arguments.end(), more);
  };
  if (id == "ignored-cell-size") also("2 2 99 nan 0 0 -1", {"--cell", "2,2"});
  if (id == "truncated-start") also("1 1 1e9 -1.6 4.3 1 0");
  if (id == "late-range-check") also("1 1 2.5 nan 0 0 -1", {"--max", "2.5"});
  if (id == "double-correction") environment = "FROM_SIDE_DIST=1";
  if (id == "unguarded-zero" || id == "diagonal-on-tie") environment = "ODD_RAYS=1";
  const auto found = [&](const std::string& log) {
    return findingIn(program.checkLog(log, arguments));
  };
  EXPECT_EQ(found(program.logOf("course", numbers, environment)), findings.dda.value_or(id));
  // In Lode's convention there is only one unit.
  EXPECT_EQ(found(program.logOf("lode", numbers, environment + " RECIPE=play")),
            id == "mixed-units" ? "" : findings.dda.value_or(id));
  const std::string angles = program.logOf("course", numbers, environment + " RECIPE=tan");
  EXPECT_EQ(found(angles), findings.tan.value_or(id));
  const std::string python = printedBy(Recipe::Python, angles);
  EXPECT_EQ(python, printedBy(Recipe::JavaScript, angles));
  EXPECT_EQ(found(python), findings.script.value_or(id));
}

INSTANTIATE_TEST_SUITE_P(Probe, ListedMistake, testing::Range(std::size_t{0}, allMistakes().size()),
                         [](const auto& test) {
                           std::string id(allMistakes().at(test.param).id);
                           std::replace(id.begin(), id.end(), '-', '_');
                           return id;
                         });

TEST(Probe, GoesNearEnoughToAWallToShowASqueezedTexture) {
  const Probed program("1.0 * texHeight / lineHeight",
                       "texHeight / fmin(lineHeight, screenHeight)");
  for (const char* recipe : {"", "RECIPE=tan"})
    EXPECT_PRED2(holds, program.check("lode", "48 48 9999 nan 0 0 -1", {}, recipe).out,
                 "squeezed into the visible part");
}

TEST(Probe, LooksAcrossAngleZeroFromBothSides) {
  const std::string log = Probed().logOf("lode", "1 1 1e9 nan 0 0 -1", "RECIPE=tan");
  EXPECT_TRUE(holds(log, "playerAngle=6.176") && holds(log, "playerAngle=0.0816"));
}

TEST(Probe, InPlayChecksTheProgramsOwnWalkingAndTurning) {
  const auto played = [](const Probed& program) {
    return program.check("lode", "1 1 1e9 nan 0 0 -1", {}, "RECIPE=play").out;
  };
  const std::string right = played(Probed({}, {}, "-std=c99 -Wall -Wextra -Werror -pedantic"));
  EXPECT_TRUE(right.starts_with("The log matches") && !holds(right, "walking")) << right;
  EXPECT_PRED2(holds, played(Probed("*dirY = oldDirX *", "*dirY = *dirX *")),
               "the direction's length");
  EXPECT_PRED2(holds, played(Probed("turn * 0.04", "turn * 0.7")), "inside the wall at (9, 5)");
}

TEST(Probe, NamesThePartOfMistakesThatAreNotListed) {
  struct Case {
    const char* right;
    const char* wrong;
    const char* part;
    const char* says;
  };
  for (const Case& one : std::vector<Case>{
           {"uRayDirX < 0 ? -1 : 1", "1", "the step signs", "only when rayX < 0"},
           {"fabs(cellWidth / uRayDirX)", "abs((int)(cellWidth / uRayDirX))", "deltaDist",
            "fraction has been cut off"},
           {"stepX > 0 ? mapX + 1 : mapX", "mapX", "the first sideDist",
            "(x.map - posX) * deltaDistX"},
           {"sideDistX < sideDistY", "sideDistX < sideDistY + 0.4", "the loop", "y.sideDist only"},
           {"hit = map[mapY][mapX] == '1'",
            "hit = map[mapY][mapX] == '1' || (mapX == 8 && mapY == 4)", "the wall test",
            "cell (8, 4), but that cell is empty"},
           {"rayTravelDistance * cosine", "rayTravelDistance * cosine * 1.5", "the distance",
            "times 1.5"},
           {"cellWidth / perpWallDist", "perpWallDist", "the wall's height",
            "grows with the distance"},
           {"screenHeight / 2 - lineHeight / 2", "screenHeight / 2 - lineHeight / 3",
            "the wall's height", "drawStart"},
           {"'W' : 'E'", "'E' : 'W'", "the wall's face", "Only the x axis"},
           {"floor(u * texWidth)", "9999", "the texture", "9999"},
           {"side == 'y' && rayDirY > 0", "0", "the texture", "only when rayY > 0"},
           {"(2.0 * column + 1) / screenWidth - 1", "1.0 * column / screenWidth", "the camera",
            "off the view"}}) {
    const Probed program(one.right, one.wrong);
    for (const char* units : {"lode", "course"}) {
      const std::string text = program.check(units, "1 1 1e9 nan 0 0 -1", {}).out;
      EXPECT_TRUE(holds(text, std::string("wrong: ") + one.part) && holds(text, one.says))
          << one.wrong << '\n'
          << text;
    }
  }
}

}  // namespace

}  // namespace raystep::app
