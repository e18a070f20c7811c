#include <gtest/gtest.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "formats/load.h"
#include "formats/text_file.h"
#include "support/process.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "workspace/stored/homework_shelf.h"

namespace raystep::app {
namespace {

/// The real program on a display of its own. A `Rig` of the same size says where its controls are,
/// and the draft that it saves by itself says what resulted.
class RealWindow : public testing::Test {
 protected:
  void startDisplay(const std::string& options = "") {
    const std::string file = home.write("display", "");
    server.emplace("Xvfb -screen 0 1280x720x24 -nolisten tcp -nolock -noreset " + options +
                   " -displayfd 3 3>" + file + " 2>/dev/null");
    ASSERT_TRUE(eventually([&] { return home.read("display").ends_with('\n'); }));
    display = ":" + std::to_string(std::stoi(home.read("display")));
  }

  std::string program() const {
    // The graphics driver's own leaks are not this program's.
    return "env -u XDG_CONFIG_HOME -u XDG_STATE_HOME -u WAYLAND_DISPLAY "
           "ASAN_OPTIONS=detect_leaks=0 LANGUAGE=en HOME=" +
           toUtf8(home.path("")) + " DISPLAY=" + display + " '" RAYSTEP_PROGRAM "'";
  }

  void startWindow(const std::string& arguments = "") {
    window.emplace(program() + ' ' + arguments);
    ASSERT_TRUE(eventually([&] {
      return runXdotool("search --onlyvisible --name 'ray.*Raystep' windowfocus").status == 0;
    }));
  }

  CommandResult runXdotool(const std::string& arguments) const {
    return runShell("DISPLAY=" + display + " xdotool " + arguments);
  }
  void xdotool(const std::string& arguments) const {
    EXPECT_EQ(runXdotool(arguments).status, 0) << arguments;
  }
  static std::string to(Vec2 point) {
    return " mousemove " + std::to_string(std::lround(point.x)) + ' ' +
           std::to_string(std::lround(point.y));
  }
  /// These two work the rig too, since the layout depends on the step.
  void tap(const std::string& id) {
    xdotool(to(layout.rectOf(id).centre()) + " click 1");
    layout.tap(id);
  }
  void drag(Vec2 from, Vec2 end) {
    xdotool(to(layout.at(from)) + " mousedown 1" + to(layout.at(end)) + " mouseup 1");
    layout.drag(layout.at(from), layout.at(end));
  }

  bool draftComesTo(
      const std::function<bool(const nlohmann::json&, const Grid&)>& condition) const {
    return eventually([&] {
      bool met = false;
      failureOf([&] {
        for (const auto& draft :
             std::filesystem::directory_iterator(home.user().stateFolder / "drafts")) {
          met = condition(nlohmann::json::parse(loadBytes(draft.path() / "state.json")),
                          loadFile(draft.path() / "scene.json").document.world.flat.grid);
        }
      });
      return met;
    });
  }

  Sandbox home;
  Rig layout;
  std::string display;
  std::optional<Process> server;
  std::optional<Process> window;
};

TEST_F(RealWindow, TakesTapsDragsAndStrokesAndSurvivesAKill) {
  home.write(".config/raystep/settings.json",
             R"({"format": "raystep-settings", "version": 1, "animation": false})");
  startDisplay();
  startWindow();
  layout.editor().showProblem();
  layout.showWholeGrid();
  xdotool("key f");
  tap("transport.next");  // From the problem to step 1.
  tap("transport.next");
  EXPECT_TRUE(draftComesTo([](const auto& state, const Grid&) { return state["cursor"] == 1; }))
      << "a single tap";

  tap("step4");
  xdotool("key Next");
  layout.press(Key::PageDown);
  drag({1.6, 1.4}, {2.5, 0.5});
  drag({6.5, 3.5}, {4.5, 2.5});
  tap("tool.paint");
  drag({0.5, 3.5}, {9.5, 3.5});
  EXPECT_TRUE(draftComesTo([](const auto& state, const Grid& grid) {
    return state["cursor"] == 4 && state["rayPos"] == "[2.5, 0.5]"_json &&
           state["rayDir"] == "[2, 2]"_json && rowsOf(grid)[3] == "##########";
  }));

  window.reset();
  startWindow();
  xdotool("key End");
  EXPECT_TRUE(draftComesTo([](const auto& state, const Grid& grid) {
    return state["cursor"] == 22 && rowsOf(grid)[3] == "##########";
  })) << "the painted wall is hit in iteration 5";
}

TEST_F(RealWindow, KeepsTheLastEditWhenASignalEndsIt) {
  startDisplay();
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
    std::filesystem::remove_all(home.user().stateFolder);
    startWindow();
    xdotool("key d");
    // The title shows the edit at once, and the draft is due a second later.
    ASSERT_TRUE(eventually(
        [&] { return runXdotool("getwindowfocus getwindowname").output.starts_with('*'); }));
    EXPECT_EQ(window->endBy(signal), 0) << signal;
    EXPECT_TRUE(draftComesTo([](const auto& state, const Grid&) {
      return state["rayPos"] == "[1.7, 1.4]"_json;
    })) << signal;
  }
}

TEST_F(RealWindow, StillDrawsOnceItsFontsHaveChangedSize) {
  startDisplay("-fbdir " + toUtf8(home.path("")));
  startWindow();
  xdotool("key Next Next");
  ASSERT_TRUE(draftComesTo([](const auto& state, const Grid&) { return state["cursor"] == 1; }));
  xdotool("key F5 End");
  ASSERT_TRUE(draftComesTo([](const auto& state, const Grid&) { return state["cursor"] > 1; }));
  EXPECT_TRUE(eventually([&] {
    const std::string screen = home.read("Xvfb_screen0");
    return std::count(screen.begin(), screen.end(), '\xff') > 1280 * 720 * 3 / 2;
  })) << "most of the screen is white";
}

TEST_F(RealWindow, TypesIntoTheSaveDialog) {
  startDisplay();
  startWindow();
  xdotool("key d ctrl+s type 'my ray'");
  xdotool("key Return");
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(home.path("my ray.json")); }));
  EXPECT_EQ(loadFile(home.path("my ray.json")).document.world.flat.inputs.rayPos.x, 1.7);
}

TEST_F(RealWindow, OpensTheHomeworkOfAKeyThatItIsStartedWith) {
  const std::string key = toUtf8(home.path("key.html"));
  ASSERT_EQ(home.run({"worksheet", "-o", toUtf8(home.path("papers.html")), "--key", key}).status,
            0);
  startDisplay();
  startWindow(key);
  layout.mainWindow.feed(DroppedFile{home.path("key.html")});
  layout.settle();
  xdotool(to(layout.rectOf("sheet.keep").centre()) + " click 1");
  Notices faults;
  EXPECT_TRUE(eventually([&] { return HomeworkShelf(home.user()).list(faults).size() == 1; }));
}

TEST_F(RealWindow, PointsToTraceWithNoDisplayOrNoOpenGl) {
  EXPECT_PRED2(holds, runShell(program()).output, "there is no display");
  startDisplay("-extension GLX");
  const auto [status, output] = runShell(program());
  EXPECT_PRED2(holds, output, "OpenGL 3.0 is not available");
  EXPECT_TRUE(output.ends_with("raystep trace\n")) << output;
  EXPECT_EQ(status, 2);
}

TEST(RealProgram, GivesTheSameResultsUnderATurkishLocale) {
  const Sandbox box;
  const std::string locales = toUtf8(box.path(""));
  ASSERT_EQ(runShell("localedef -i tr_TR -f UTF-8 " + locales + "tr_TR.UTF-8"),
            (CommandResult{0, ""}));
  const std::string turkish = "env -u LANGUAGE -u XDG_CONFIG_HOME HOME=" + locales +
                              " LOCPATH=" + locales + " LC_ALL=tr_TR.UTF-8 ";
  ASSERT_EQ(runShell(turkish + "locale decimal_point"), (CommandResult{0, ",\n"}));
  const std::string map = box.write("IŞIK.CUB", "1111\n1E01\n1111");
  EXPECT_EQ(
      runShell(turkish + "'" RAYSTEP_PROGRAM "' trace --format json --dir 1.5,0.25 " + map),
      (CommandResult{
          0,
          box.run({"trace", "--format", "json", "--dir", "1.5,0.25", map, "--lang", "tr"}).out}));
}

}  // namespace
}  // namespace raystep::app
