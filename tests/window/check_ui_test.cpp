#include <gtest/gtest.h>

#include "driving.h"
#include "support/process.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "support/simulated_program.h"
#include "support/worlds.h"
#include "teaching/starter/starter.h"
#include "workspace/activities/checking.h"
#include "workspace/editor/edits.h"
#include "workspace/opening.h"

namespace raystep::app {
namespace {

/// On a screen of 20 by 200, with one wrong texture column in column 5 of each frame.
std::string logWithWrongTexX() {
  const auto spoil = [](SimulatedProgram::Variables& v) {
    v.texX = v.column == 5 ? 63 - v.texX : v.texX;
  };
  return SimulatedProgram{.prints = SimulatedProgram::Prints::Columns,
                          .bug = {SimulatedProgram::Stage::Column, spoil},
                          .printsCamera = true}
      .log();
}

void pasteInto(Rig& rig, const std::string& text) {
  rig.mainWindow.feed(ReceivedText{text});
  rig.settle();
}

TEST(CheckInTheWindow, StepsTheLogsOwnColumnOnItsOwnScreen) {
  Rig rig;
  openText(rig.workspace, simulatedMap);
  pasteInto(rig, logWithWrongTexX());
  EXPECT_EQ(rig.editor().options().column, 5);
  EXPECT_EQ(rig.editor().options().lens.screen, (Cell{20, 200}));
  EXPECT_EQ(rig.editor().place().step, 10);
  const Values values = rig.editor().run().values(rig.editor().cursor());
  EXPECT_EQ(valueIn(values, Symbol("texX"))->number,
            rig.workspace.doing<CheckingLog>()->diagnosis().fault->difference->expected);
  EXPECT_PRED2(holds, rig.screenText(), "Your program");
}

TEST(CheckInTheWindow, KeepsItsReportWhenTheNextLogIsRubbishAndLeavesNothingBehind) {
  Rig rig;
  openText(rig.workspace, simulatedMap);
  const ViewState before = rig.editor().view();
  pasteInto(rig, logWithWrongTexX());
  pasteInto(rig, SimulatedProgram{.prints = SimulatedProgram::Prints::Angles}.log());
  ASSERT_NE(rig.editor().view(), before);
  rig.tap("check.again");
  pasteInto(rig, "Segmentation fault\n");
  EXPECT_NE(rig.workspace.doing<CheckingLog>(), nullptr);
  rig.workspace.endActivity();
  EXPECT_EQ(rig.editor().view(), before);
}

TEST(CheckInTheWindow, SaysSoWhenNoMapWasOpened) {
  Rig rig;
  pasteInto(rig, SimulatedProgram{}.log());
  EXPECT_PRED2(holds, rig.screenText(), "from no map file");
}

TEST(CheckInTheWindow, OpensTheFirstRayThatDiffers) {
  Rig rig;
  tapEach(rig, {"bar.lessons", "teach.check"});
  rig.tap("check.copyLines");
  EXPECT_TRUE(holds(rig.clipboard, "RAYSTEP_TOUR("));
  rig.clipboard =
      "posX=8.5 posY=3.25 rayDirX=1 rayDirY=0\nmapX=9 mapY=3 sideDistX=1.5\nmapX=10 mapY=3 "
      "sideDistX=2.5\n"
      "posX=2.5 posY=3.25 rayDirX=-1 rayDirY=0\nmapX=1 mapY=3 sideDistX=-0.5\nmapX=0 mapY=3 "
      "sideDistX=-1.5\nmapX=-1 mapY=3 sideDistX=-2.5\n";
  rig.tap("check.paste");
  EXPECT_TRUE(holds(rig.screenText(), "1 of 2") && holds(rig.screenText(), "No absolute value"));
  EXPECT_EQ(inputsOf(rig.editor()).rayPos, (Vec2{2.5, 3.25}));
  EXPECT_EQ(rig.editor().place().step, 2);
  EXPECT_EQ(rig.mainWindow.figure().lit(), symbolOf(Variable::DeltaDistX));
  rig.tap("closeActivity");
  EXPECT_EQ(rig.editor().world(), defaultScene());
}

TEST(CheckInTheWindow, TellsADroppedLogFromAMap) {
  Rig rig;
  const auto drop = [&rig](const std::string& name, const std::string& text) {
    rig.mainWindow.feed(DroppedFile{pathFromUtf8(rig.sandbox.write(name, text))});
    rig.settle();
  };
  tapEach(rig, {"bar.lessons", "teach.check"});
  drop("map.txt", "11111\n1E001\n11111\n");
  EXPECT_EQ(rig.editor().world().flat.grid.width(), 5);
  drop("out.txt", "Segmentation fault\n");
  EXPECT_TRUE(holds(rig.screenText(), "no value"));
  drop("out.csv", "mapX,mapY\n2,1\n3,1\n4,1\n");
  EXPECT_TRUE(holds(rig.screenText(), "Your rays match") &&
              !holds(rig.screenText(), "Expected lines"));
  drop("cut.log", "RAY posX=1.5 posY=1.5 rayDirX=0 rayDirY=0\nHIT mapX=2\n");
  EXPECT_TRUE(!holds(rig.screenText(), "Your rays match") || !rig.workspace.notices.empty());
}

TEST(TheStarter, IsSavedFromItsLessonAndHasItsLogChecked) {
  Rig rig;
  tapEach(rig, {"bar.lessons", "lesson:starter", "teach.starter", "Python", "starter.withSolution",
                "starter.save", "submit"});
  EXPECT_EQ(rig.sandbox.read("raycaster.py"),
            starterText(starterRoom(), ProgrammingLanguage::Python, Language::English, true));
  const Path folder = rig.sandbox.path("");
  ASSERT_EQ(runShell("cd '" + toUtf8(folder) + "' && python3 raycaster.py log > log.txt").status,
            0);
  rig.mainWindow.feed(DroppedFile{folder / "log.txt"});
  rig.settle();
  ASSERT_NE(rig.workspace.doing<CheckingLog>(), nullptr) << rig.screenText();
  EXPECT_TRUE(rig.workspace.doing<CheckingLog>()->diagnosis().matches());
  EXPECT_PRED2(holds, rig.screenText(), "finished");
}

}  // namespace
}  // namespace raystep::app
