#include <gtest/gtest.h>
#include <regex>

#include "e2e/display.h"
#include "formats/json.h"
#include "support/sandbox.h"
#include "teaching/mistakes/mistakes.h"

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
    EXPECT_EQ(outputOf("'" RAYSTEP_C_COMPILER "' " + flags + " '" +
                       sandbox_.write("probed.c", source) + "' -lm -o '" + program_ + "' 2>&1"),
              "0\n");
  }

  Sandbox::Output check(const std::string& units, const std::string& numbers = "1 1 1e9 nan 0 0 -1",
                        std::vector<std::string> arguments = {"--format", "json"},
                        const std::string& environment = {}) const {
    outputOf(environment + " '" + program_ + "' '" + map_ + "' " + units + ' ' + numbers + " > '" +
             program_ + ".log'");
    arguments.insert(arguments.begin(), {"check", map_, program_ + ".log"});
    return sandbox_.run(arguments);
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
      EXPECT_EQ(report["rays"], 9 * 34);
      for (const char* key : {"suspects", "untestedParts", "untestedDirections"})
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
               outputOf("'" RAYSTEP_CXX_COMPILER "' -Wall -Wextra -Werror '" + tour + "' '" + cast +
                        "' -o '" + program + "' 2>&1 && '" + program + "'"),
               "HIT perpWallDist=9\n");
}

/// The card's wrong code, with what it takes for granted.
std::string wholeWrongCode(const Mistake& mistake) {
  std::string wrong(mistake.wrongCode);
  if (mistake.id == "diagonal-on-tie") return wrong + " else " + std::string(mistake.rightCode);

  return wrong;
}

TEST(Probe, ShowsEveryMistakeFromTheCodeOnItsCard) {
  const std::map<std::string_view, std::string> suspected{{"mirrored-plane", "camera"},
                                                          {"corner-spawn", "spawn"}};
  for (const Mistake& mistake : allMistakes()) {
    const Probed program(mistake.rightCode, wholeWrongCode(mistake));
    std::string numbers = "1 1 1e9 nan 0 0 -1";
    std::vector<std::string> arguments{"--format", "json"};
    std::string environment;
    const auto also = [&](const char* own, std::initializer_list<std::string> more = {}) {
      numbers = own;
      arguments.insert(arguments.end(), more);
    };
    if (mistake.id == "ignored-cell-size") also("2 2 99 nan 0 0 -1", {"--cell", "2,2"});
    if (mistake.id == "truncated-start") also("1 1 1e9 -1.6 4.3 1 0");
    if (mistake.id == "late-range-check") also("1 1 2.5 nan 0 0 -1", {"--max", "2.5"});
    if (mistake.id == "double-correction") environment = "FROM_SIDE_DIST=1";
    if (mistake.id == "unguarded-zero" || mistake.id == "diagonal-on-tie")
      environment = "ODD_RAYS=1";
    for (const std::string units : {"course", "lode"}) {
      const Sandbox::Output output = program.check(units, numbers, arguments, environment);
      ASSERT_EQ(output.err, "") << mistake.id;
      const Json report = Json::parse(output.out);
      SCOPED_TRACE(std::string(mistake.id) + ' ' + units + ' ' + output.out);
      if (suspected.contains(mistake.id)) {
        EXPECT_EQ(report["suspects"], Json::array({suspected.at(mistake.id)}));
      } else if (mistake.id == "equal-angles" || (mistake.id == "mixed-units" && units == "lode")) {
        EXPECT_EQ(report["verdict"], "matches");
      } else {
        EXPECT_EQ(report["mistake"], mistake.id);
      }
    }
  }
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
           {"sideDistX < sideDistY", "sideDistX < sideDistY + 0.4", "the loop", "is smaller"},
           {"hit = map[mapY][mapX] == '1'",
            "hit = map[mapY][mapX] == '1' || (mapX == 8 && mapY == 4)", "the wall test",
            "cell (8, 4), where the map has floor"},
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
