#include <gtest/gtest.h>

#include "support/rig.h"
#include "support/simulated_program.h"
#include "workspace/activities/checking.h"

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
  rig.workspace.openText(simulatedMap);
  pasteInto(rig, logWithWrongTexX());
  EXPECT_EQ(rig.editor().options().column, 5);
  EXPECT_EQ(rig.editor().options().lens.screen, (Cell{20, 200}));
  EXPECT_EQ(rig.editor().place().step, 10);
  const Values values = rig.editor().run().values(rig.editor().cursor());
  EXPECT_EQ(valueIn(values, Symbol("texX"))->number,
            rig.workspace.doing<CheckingLog>()->diagnosis.fault->difference->expected);
  EXPECT_PRED2(holds, rig.screenText(), "Your program");
}

TEST(CheckInTheWindow, PutsTheViewBackWhenTheNextLogIsRubbish) {
  Rig rig;
  rig.workspace.openText(simulatedMap);
  const ViewState before = rig.editor().view();
  pasteInto(rig, logWithWrongTexX());
  pasteInto(rig, SimulatedProgram{.prints = SimulatedProgram::Prints::Angles}.log());
  ASSERT_NE(rig.editor().view(), before);
  rig.tap("check.again");
  pasteInto(rig, "Segmentation fault\n");
  EXPECT_EQ(rig.editor().view(), before);
  EXPECT_EQ(rig.workspace.doing<CheckingLog>(), nullptr);
}

TEST(CheckInTheWindow, SaysSoWhenNoMapWasOpened) {
  Rig rig;
  pasteInto(rig, SimulatedProgram{}.log());
  EXPECT_PRED2(holds, rig.screenText(), "from no map file");
}

}  // namespace
}  // namespace raystep::app
