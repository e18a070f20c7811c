#pragma once

#include <memory>

#include "toolkit/gui.h"
#include "toolkit/host.h"

struct ImGuiContext;

namespace raystep::app {

/// ImGui's context, set up for this toolkit.
class ImGuiOwner {
 public:
  explicit ImGuiOwner(Host& host);

 private:
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
};

/// Gives ImGui the pointer, and whatever belongs to the field being edited.
void route(FrameInput& input, GuiMemory& memory, double scale);

/// One bare window covers the screen.
void beginImGuiWindow(Vec2 pixels, double secondsSinceLast);
void endImGuiWindow();

}  // namespace raystep::app
