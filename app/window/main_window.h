#pragma once

#include <optional>
#include <string>

#include "teaching/lessons/beats.h"
#include "toolkit/imgui/font_atlas.h"
#include "toolkit/imgui/imgui_frame.h"
#include "toolkit/input/input_queue.h"
#include "window/frame.h"

namespace raystep::app {

/// The whole window, on any host. It owns the ImGui context.
class MainWindow {
 public:
  MainWindow(Workspace& workspace, Host& host);

  void feed(InputEvent event) { queue_.push(std::move(event)); }

  /// For when the user closes the window. Where that would lose work it asks first, and gives
  /// false.
  bool mayClose();

  /// Puts it at the top of the Lessons menu, since no file or address would open it again.
  void offerLesson(EmbeddedLesson lesson) { state_.embeddedLesson = std::move(lesson); }

  /// A browser says only later whether it has copied.
  void copied(bool done, double now);
  bool hasEvents() const { return !queue_.empty(); }

  /// Builds one frame into ImGui's draw data, without blocking. Returns the seconds until it needs
  /// another; nothing if only an event can change the picture.
  std::optional<double> frame(Vec2 pixels, double monitorScale, double now);

  /// The last frame, its controls, and its pixels per unit.
  const Figure& figure() const { return figure_; }
  const GuiMemory& memory() const { return memory_; }
  const WindowState& state() const { return state_; }
  const PanelMemory& panels() const { return panels_; }
  double scale() const { return scale_; }
  /// What has gone wrong inside the program so far. It goes on, but a test must not.
  const std::vector<std::string>& internalErrors() const { return internalErrors_; }

 private:
  /// What the panels were last drawn from.
  struct DrawnState {
    std::uint64_t scene = 0;
    std::uint64_t revision = 0;
    const Activity* activity = nullptr;
    std::optional<Beat> beat;  ///< None at the problem.
  };

  std::optional<double> buildFrame(Vec2 pixels, double monitorScale, double now);
  void recoverFrom(const std::exception& error);
  bool mustWait() const;
  FrameInput& takeInput();
  Controller controller(double now) { return {workspace_, state_, panels_, host_, now}; }
  void act(const Action& action, double now);
  DrawnState seenNow() const;
  void prepare(const DrawnState& seen, double now);
  void draw(const Frame& f);
  void announce();
  void updateTitle();
  void dropLastFailure();

  ImGuiOwner imgui_;
  Workspace& workspace_;
  Host& host_;
  InputQueue queue_;
  FontAtlas fonts_;
  GuiMemory memory_;
  WindowState state_;
  PanelMemory panels_;
  DrawnState seen_;
  Figure figure_{{}, Theme::light()};
  std::optional<Symbol> lit_;
  std::weak_ptr<const MapImport> askedAbout_;  ///< So that each map's dialog opens once.
  std::string title_;
  double scale_ = 1;
  double lastFrameAt_ = 0;
  /// Whether the pointer has moved since the screen under it last changed.
  bool pointing_ = false;
  bool keyHeld_ = false;
  std::optional<Message> lastFailure_;
  std::vector<std::string> internalErrors_;
  int failedFrames_ = 0;  ///< In a row.
  bool inImGuiFrame_ = false;
};

}  // namespace raystep::app
