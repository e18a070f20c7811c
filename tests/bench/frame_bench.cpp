#include <imgui.h>
#include <malloc.h>

#include <memory>
#include <stdexcept>

#include "bench/comparison.h"
#include "bench/voxel_view.h"
#include "bench/worlds.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "workspace/editor/edits.h"

namespace raystep::bench {
namespace {

using app::Rig;
using app::operator+;  // NOLINT(misc-unused-using-decls): the check misses operators

constexpr int framesPerRun = 600;
constexpr int frameRepetitions = 20;

/// A hand that goes round in a slowly widening circle, about four pixels a frame.
Vec2 handAt(int frame) {
  const double radius = 40 + frame % framesPerRun * 0.1;
  return {radius * std::cos(frame * 0.06) - 40, radius * std::sin(frame * 0.06)};
}

void dragDemoWindow(benchmark::State& state) {
  const std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context(ImGui::CreateContext(),
                                                                       ImGui::DestroyContext);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = {1280, 720};
  io.Fonts->Build();
  int frame = 0;
  const auto draw = [&] {
    const Vec2 hand = Vec2{900, 28} + handAt(std::max(0, frame - 4));  // On its title bar.
    io.MousePos = {static_cast<float>(hand.x), static_cast<float>(hand.y)};
    io.MouseDown[0] = ++frame > 3;
    ImGui::NewFrame();
    ImGui::ShowDemoWindow();
    if (frame == 1) {
      ImGui::Begin("Dear ImGui Demo");
      for (const char* section : {"Widgets", "Basic"}) {
        ImGui::GetStateStorage()->SetInt(ImGui::GetID(section), 1);
      }
      ImGui::End();
    }
    ImGui::Render();
  };
  while (frame < 10) draw();
  while (state.KeepRunning()) draw();
  state.counters["vertices"] = ImGui::GetDrawData()->TotalVtxCount;
}

/// Holds the pointer down at `grip`, and builds one frame per move. `clock` is the time that a
/// frame takes: with none, the draft is never due.
void dragFrom(benchmark::State& state, Rig& rig, Vec2 grip, double clock = 0) {
  rig.moveTo(grip);
  rig.button(true);
  rig.settle();
  const auto before = std::pair(rig.editor().revision(), rig.view().centre);
  for (int frame = 1; state.KeepRunning(); ++frame) {
    rig.moveTo(grip + handAt(frame));
    rig.mainWindow.frame(rig.pixels, 1, rig.now += clock);
  }
  if (before == std::pair(rig.editor().revision(), rig.view().centre)) {
    throw std::logic_error("the drag changed nothing");
  }
  state.counters["vertices"] = ImGui::GetDrawData()->TotalVtxCount;
}

enum class Zoom : std::uint8_t { In, Halfway, Out };
enum class Hand : std::uint8_t { Origin, Pan, Paint };

void showMaze(Rig& rig, Zoom zoom) {
  rig.load(maze());
  rig.press(app::Key::End);
  if (zoom == Zoom::Out) rig.showWholeGrid();
  while (zoom == Zoom::Halfway && rig.view().zoom > 2) rig.tap("zoomOut");
}

void dragOnMaze(benchmark::State& state, Zoom zoom, Hand hand, double clock) {
  Rig rig;
  showMaze(rig, zoom);
  if (hand == Hand::Paint) rig.tap("tool.paint");
  if (hand == Hand::Origin &&
      !rig.view().area.contains(rig.mainWindow.panels().picture.handles.origin))
    throw std::logic_error("the origin is out of sight");
  const Vec2 origin = rig.mainWindow.panels().picture.handles.origin;
  rig.workspace.flush();
  dragFrom(state, rig, hand == Hand::Origin ? origin : origin + Vec2{-70, -70}, clock);
}

void dragOnDefaultScene(benchmark::State& state, double clock) {
  Rig rig;
  rig.showWholeGrid();
  rig.press(app::Key::End);
  rig.workspace.flush();
  dragFrom(state, rig, rig.mainWindow.panels().picture.handles.origin + Vec2{20, 20}, clock);
}

void dragWhilePresenting(benchmark::State& state) {
  Rig rig;
  rig.editor().goTo(rig.editor().run().rowIndex(1));
  rig.press(app::Key::F5);
  rig.workspace.flush();
  dragFrom(state, rig, rig.mainWindow.panels().picture.handles.origin + Vec2{20, 20});
}

/// Steps on to `index`, and builds frames from all parts of that step's motion.
void watchMotion(benchmark::State& state, std::size_t index) {
  constexpr double watchedSeconds = 0.8;
  Rig rig;
  rig.editor().goTo(index - 1);
  rig.settle();
  rig.workspace.settings().animation = true;
  rig.mainWindow.feed(app::KeyPress{app::Key::Right});
  const auto isMoving = [&rig] { return rig.mainWindow.state().playback.progress(rig.now) < 1; };
  for (int frame = 0; frame < 4 && !isMoving(); ++frame) rig.frame();
  rig.workspace.flush();
  while (state.KeepRunning())
    rig.mainWindow.frame(rig.pixels, 1, rig.now += watchedSeconds / framesPerRun);
  if (!isMoving() || rig.editor().cursor() != index)
    throw std::logic_error("the step is not in motion");
  state.counters["vertices"] = ImGui::GetDrawData()->TotalVtxCount;
}

void dragLongRay(benchmark::State& state) {
  Rig rig;
  rig.load(longRay());
  rig.tap("tab.table");
  rig.press(app::Key::End);
  rig.showWholeGrid();
  // The origin goes round where the whole corridor is ahead of it, so every frame traces anew.
  const Vec2 start = longRay().inputs.rayPos;
  rig.moveTo(rig.rectOf("tab.table").centre());
  rig.button(true);
  rig.settle();
  for (int frame = 1; state.KeepRunning(); ++frame) {
    rig.editor().beginGesture();
    app::moveOrigin(rig.editor(), start + Vec2{0, handAt(frame).y / 10});
    rig.mainWindow.frame(rig.pixels, 1, rig.now);
  }
  if (rig.editor().place().iteration < 16'000) throw std::logic_error("the ray is too short");
}

void turnVoxels(benchmark::State& state, const voxel::Scene& scene) {
  Rig rig;
  rig.load(app::World::of(scene));
  rig.editor().goTo(rig.editor().run().rowIndex(3));
  rig.workspace.flush();
  rig.settle();
  const Vec2 grip = rig.rectOf("grid").min() + Vec2{190, 120};
  rig.moveTo(grip);
  rig.button(true);
  rig.settle();
  const Vec2 before = rig.editor().view().orbit;
  for (int frame = 1; state.KeepRunning(); ++frame) {
    rig.moveTo(grip + handAt(frame));
    rig.mainWindow.frame(rig.pixels, 1, rig.now);
  }
  if (rig.editor().view().orbit == before) throw std::logic_error("the drag turned nothing");
}

double heapMegabytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

void strokeTheMaze(benchmark::State& state) {
  maze();
  const double outside = heapMegabytes();
  Rig rig;
  showMaze(rig, Zoom::Out);
  state.counters["before"] = heapMegabytes() - outside;
  app::Dice dice(9);
  const auto anywhere = [&] { return rig.at({dice.between(0, 4096), dice.between(0, 4096)}); };
  for (int stroke = 0; state.KeepRunning(); ++stroke) {
    if (stroke % 50 == 0) rig.tap(stroke % 100 == 0 ? "tool.paint" : "tool.erase");
    const Vec2 from = anywhere();
    rig.now = 0;  // Writing the draft would only make the run longer.
    rig.drag(from, anywhere());
  }
  state.counters["after"] = heapMegabytes() - outside;
}

}  // namespace

void addFrameRows(Comparisons& rows) {
  const auto frames = [](const std::string& name, auto run) {
    measure("frame/" + name, framesPerRun, frameRepetitions, run);
    return Reading{"frame/" + name};
  };
  const Reading usual = frames("default", [](auto& state) { dragOnDefaultScene(state, 0); });
  const Reading demo = frames("demo", dragDemoWindow);
  rows.push_back({"A frame, default scene, dragging", usual,
                  "ImGui's demo with Widgets › Basic unfolded", demo, "µs", Goal::AtMost, 10});
  rows.push_back({"The same, presenting step 4", frames("presenting", dragWhilePresenting),
                  "that demo", demo, "µs", Goal::AtMost, 10});

  constexpr std::size_t stepThree = 2;
  constexpr std::size_t secondStepFour = 7;
  rows.push_back({"A frame in motion, step 3",
                  frames("motion/set-up", [](auto& state) { watchMotion(state, stepThree); }),
                  "that demo", demo, "µs", Goal::AtMost, 6});
  rows.push_back({"A frame in motion, step 4 of iteration 2",
                  frames("motion/loop", [](auto& state) { watchMotion(state, secondStepFour); }),
                  "that demo", demo, "µs", Goal::AtMost, 6});

  const Reading fewVoxels =
      frames("voxels", [](auto& state) { turnVoxels(state, app::exampleVoxels()); });
  rows.push_back({"A frame, turning the built-in voxels", fewVoxels, "that demo", demo, "µs",
                  Goal::AtMost, 10});
  rows.push_back({"A frame, turning the 64³ hills",
                  frames("hills", [](auto& state) { turnVoxels(state, hills().scene); }),
                  "built-in voxels", fewVoxels, "µs", Goal::AtMost, 3});

  Reading slowest{"frame/maze"};
  for (const Zoom zoom : {Zoom::In, Zoom::Halfway, Zoom::Out}) {
    for (const Hand hand : {Hand::Origin, Hand::Pan, Hand::Paint}) {
      const auto run = [=](auto& state) { dragOnMaze(state, zoom, hand, 0); };
      slowest.cases.push_back(
          frames("maze/" + std::to_string(slowest.cases.size()), run).benchmark);
    }
  }
  rows.push_back(
      {"A frame, 4096×4096 maze: the slowest of dragging, panning and painting at three zooms",
       slowest, "default scene", usual, "µs", Goal::AtMost, 3});
  constexpr double sixtyHertz = 1.0 / 60;
  rows.push_back(
      {"Painting that maze, with the draft saved every 60 frames",
       frames("maze/saving",
              [](auto& state) { dragOnMaze(state, Zoom::Out, Hand::Paint, sixtyHertz); }),
       "default scene, likewise",
       frames("default/saving", [](auto& state) { dragOnDefaultScene(state, sixtyHertz); }), "µs",
       Goal::AtMost, 3});
  rows.push_back({"A frame at the end of 16,000 iterations, Table tab, origin moving",
                  frames("long", dragLongRay), "default scene", usual, "µs", Goal::AtMost, 2});

  measure("strokes", 1000, 1, strokeTheMaze);
  rows.push_back({"Heap after 1,000 strokes across the maze",
                  {"strokes", "after"},
                  "after none",
                  {"strokes", "before"},
                  "MB",
                  Goal::AtMost,
                  1.5});
}

}  // namespace raystep::bench
