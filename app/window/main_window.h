#pragma once

#include <memory>
#include <optional>
#include <string>

#include "toolkit/imgui/font_atlas.h"
#include "toolkit/input/input_queue.h"
#include "window/ui_state.h"

struct ImGuiContext;

namespace raystep::app {

/// The whole window, on any host. It owns the ImGui context.
class MainWindow {
 public:
  MainWindow(Workspace& workspace, Host& host);

  void feed(InputEvent event) { queue_.push(std::move(event)); }

  bool hasEvents() const { return !queue_.empty(); }

  /// Builds one frame into ImGui's draw data, without blocking. Returns the seconds until it needs
  /// another; nothing if only an event can change the picture.
  std::optional<double> frame(Vec2 pixels, double monitorScale, double now);

  /// The last frame, its controls, and its pixels per unit.
  const Figure& figure() const { return figure_; }
  const GuiMemory& memory() const { return memory_; }
  const UiState& state() const { return state_; }
  double scale() const { return scale_; }

 private:
  bool mustWait() const;
  FrameInput& takeInput();
  void noticeChanges(Context& c);
  void draw(Context& c);
  void updateTitle();

  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> imgui_;
  Workspace& workspace_;
  Host& host_;
  InputQueue queue_;
  FontAtlas fonts_;
  GuiMemory memory_;
  UiState state_;
  Figure figure_{{}, Theme::light()};
  std::optional<Variable> lit_;
  std::string title_;
  double scale_ = 1;
  double lastFrameAt_ = 0;
  bool keyHeld_ = false;
};

}  // namespace raystep::app
