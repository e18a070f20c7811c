#include <gtest/gtest.h>

#include <array>
#include <cstdio>
#include <memory>

#include "formats/json.h"
#include "support/sandbox.h"

namespace raystep::app {
namespace {

constexpr const char* studentMap =
    "1111111111111\n1000001000001\n1010010000101\n1000100010001\n1000000000001\n100000N001001\n"
    "1000000010001\n10D0010000001\n1000100000101\n1000000000001\n1111111111111\n";

constexpr const char* offCentre = " x=6.3 y=5.8 dirX=-0.6 dirY=-0.8";
constexpr std::array printStyles{"offered", "struct", "short", "cells", "csv", "result"};

/// Runs student.c, and checks its log as the command does.
class StudentProgram : public testing::TestWithParam<std::tuple<const char*, const char*>> {
 protected:
  static bool lode() { return std::string(std::get<1>(GetParam())) == "lode"; }

  std::string logOf(const std::string& options) const {
    const std::string command = std::string("'") + RAYSTEP_STUDENT_PROGRAM +
                                std::get<0>(GetParam()) + "' 'map=" + map_ +
                                "' units=" + std::get<1>(GetParam()) + ' ' + options;
    const std::unique_ptr<FILE, int (*)(FILE*)> pipe(popen(command.c_str(), "r"), pclose);
    std::string log;
    for (int c = std::fgetc(pipe.get()); c != EOF; c = std::fgetc(pipe.get()))
      log += static_cast<char>(c);
    return log;
  }

  Json checkText(const std::string& log, std::vector<std::string> arguments = {}) const {
    arguments.insert(arguments.begin(), {"check", map_, "-", "--format", "json"});
    const Sandbox::Output output = sandbox_.run(arguments, log);
    if (output.status == 2) return {{"verdict", output.err}};
    Json report = Json::parse(output.out);
    EXPECT_EQ(output.status, report["verdict"] == "matches" ? 0 : 1);
    return report;
  }
  Json check(const std::string& options, std::vector<std::string> arguments = {}) const {
    return checkText(logOf(options), std::move(arguments));
  }

 private:
  Sandbox sandbox_;
  std::string map_ = sandbox_.write("room.cub", studentMap);
};

bool lists(const Json& ids, const char* id) {
  return std::find(ids.begin(), ids.end(), id) != ids.end();
}

TEST_P(StudentProgram, IsNeverBlamedWhenRight) {
  const std::array places{
      offCentre,
      " x=6.5 y=5.5 dirX=0 dirY=-1 plane=1 never=1e30 start=fraction",  // Corners, and a zero.
      " x=6.5 y=5.5 dirX=-1 dirY=-0 plane=1 tie=x",
      " x=6 y=5 dirX=0.70710678118654752 dirY=0.70710678118654752 plane=1 start=fraction",
      " x=7.25 y=4 dirX=0 dirY=1 camera=angles",
      " x=1.996 y=8.004 dirX=0.8 dirY=-0.6 camera=angles start=fraction",
      " x=3.3 y=6.1 dirX=0.96 dirY=0.28 range=3.5",
  };
  for (const char* place : places) {
    for (const char* style : printStyles) {
      Json report = check(std::string("columns=32 style=") + style + place);
      EXPECT_EQ(report["verdict"], "matches") << style << place << report;
      EXPECT_EQ(report["rays"], 32) << style << place;
    }
  }
}

TEST_P(StudentProgram, HasItsConventionRecognisedInAWholeFrame) {
  Json report = check(std::string("columns=640 style=offered") + offCentre);
  EXPECT_EQ(report["verdict"], "matches");
  EXPECT_EQ(report["rays"], 640);
  EXPECT_EQ(report["convention"], lode() ? "lode" : "normalised");
  EXPECT_FALSE(lists(report["untested"], "wrong-first-line") ||
               lists(report["untested"], "fisheye"));
  EXPECT_TRUE(lists(report["untested"], "late-range-check") &&
              lists(report["untested"], "ignored-cell-size"));
  EXPECT_EQ(check(std::string("columns=640 style=short") + offCentre)["rays"], 640);
}

TEST_P(StudentProgram, HasEachMistakeNamed) {
  struct Case {
    std::string bug;
    std::string options;
    std::vector<std::string> arguments{};
  };
  const std::vector<Case> cases{
      {"no-abs", offCentre},
      {"no-abs", std::string(offCentre) + " start=fraction"},
      {"ignored-cell-size",
       " x=12.6 y=8.7 cellWidth=2 cellHeight=1.5 dirX=-0.6 dirY=-0.8",
       {"--cell", "2,1.5"}},
      {"ignored-cell-size",
       " x=400 y=270 cellWidth=64 cellHeight=48 start=fraction",
       {"--cell", "64,48"}},
      {"mixed-units", offCentre},
      {"truncated-start", " x=-1.6 y=4.3"},
      {"wrong-first-line", offCentre},
      {"unguarded-zero", " x=6.3 y=5.8 dirX=-0 dirY=1"},
      {"flipped-comparison", offCentre},
      {"distance-after-step", offCentre},
      {"diagonal-on-tie", " x=5.5 y=5.5 dirX=0 dirY=-1 plane=1"},
      {"late-range-check", std::string(offCentre) + " range=2.5"},
      {"swapped-indices", offCentre},
      {"fisheye", offCentre},
      {"double-correction", offCentre},
  };
  for (const Case& one : cases) {
    // In Lode's convention there is only one unit.
    if (one.bug == "mixed-units" && lode()) continue;
    for (const std::string style : {"offered", "struct", "short", "csv"}) {
      // A table of rows does not say how the ray ended, or what was drawn.
      if (style == "csv" &&
          (one.bug == "late-range-check" || one.bug == "fisheye" || one.bug == "double-correction"))
        continue;
      Json report =
          check("columns=32 style=" + style + " bug=" + one.bug + one.options, one.arguments);
      EXPECT_EQ(report["mistake"], one.bug) << style << one.options << report;
      EXPECT_GT(report["differing"], 0) << style << ' ' << one.bug;
    }
  }
}

TEST_P(StudentProgram, HasAMistakeNamedFromResultsAlone) {
  for (const std::string bug :
       {"wrong-first-line", "flipped-comparison", "distance-after-step", "swapped-indices"}) {
    for (const char* style : {" style=result", " style=cells"}) {
      Json report = check("bug=" + bug + style + offCentre);
      EXPECT_EQ(report["mistake"], bug) << style << report;
    }
  }
}

TEST_P(StudentProgram, IsToldToMoveWhenItsSpawnHidesAMistake) {
  Json report = check("style=offered bug=wrong-first-line x=6.5 y=5.5 dirX=0 dirY=-1");
  EXPECT_EQ(report["verdict"], "matches");
  EXPECT_TRUE(lists(report["untested"], "wrong-first-line"));
  EXPECT_TRUE(holds(report["notes"].dump(), "Move and turn"));
}

TEST_P(StudentProgram, MayExchangeItsAxesOrOpenDoors) {
  Json exchanged = check("style=offered axes=exchanged x=5.8 y=6.3 dirX=-0.8 dirY=-0.6");
  EXPECT_EQ(exchanged["verdict"], "matches");
  EXPECT_TRUE(holds(exchanged["notes"].dump(), "map[x][y]"));
  EXPECT_EQ(
      check("style=offered axes=exchanged bug=no-abs x=5.8 y=6.3 dirX=-0.8 dirY=-0.6")["mistake"],
      "no-abs");

  const std::string atDoor = "style=offered x=4.4 y=7.3 dirX=-1 dirY=0";
  EXPECT_TRUE(holds(check(atDoor + " doors=open")["notes"].dump(), "doors"));
  EXPECT_EQ(check(atDoor)["notes"], Json::array());
  EXPECT_EQ(check(atDoor + " doors=open", {"--walls", "1D"})["verdict"], "differs");
}

TEST_P(StudentProgram, IsNotBlamedWhereverItsLogIsCut) {
  for (const char* style : printStyles) {
    const std::string log = logOf(std::string("columns=8 style=") + style + offCentre);
    for (std::size_t length = log.size() - 1; length > log.size() * 3 / 4; length -= 11) {
      Json report = checkText(log.substr(0, length));
      ASSERT_EQ(report["verdict"], "matches") << log.substr(length - 200, 200) << '\n' << report;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Check, StudentProgram,
                         testing::Combine(testing::Values("float", "double"),
                                          testing::Values("course", "lode")),
                         [](const auto& test) {
                           return std::string(std::get<0>(test.param)) + '_' +
                                  std::get<1>(test.param);
                         });

}  // namespace
}  // namespace raystep::app
