#include "toolkit/imgui/imgui_frame.h"

#include <imgui.h>

#include "base/language/text.h"
#include "toolkit/imgui/imgui_version.h"

namespace raystep::app {

ImGuiOwner::ImGuiOwner(Host& host) : context_(ImGui::CreateContext(), ImGui::DestroyContext) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // Blinking would keep an idle window drawing.
  io.ConfigMacOSXBehaviors = false;       // The shell already maps Cmd to Ctrl.
  ImGui::GetStyle().WindowPadding = {0, 0};
  ImGui::GetStyle().WindowBorderSize = 0;
  prepareImGuiInput(host);
}

void route(FrameInput& input, GuiMemory& memory, double scale) {
  std::optional<GuiMemory::Edit>& edit = memory.edit;
  if (edit && input.key && input.key->key >= Key::Capitals) {
    const int layer = std::exchange(input.key, std::nullopt)->key == Key::Capitals ? 1 : 2;
    edit->layer = edit->layer == layer ? 0 : layer;
  } else if (edit && input.typed && edit->layer == 1) {
    edit->layer = 0;
  }
  const bool byImGui = edit && edit->keyboard != Keyboard::Lines;
  giveImGuiInput(input, scale, byImGui ? input.key : std::nullopt);
  if (!byImGui) return;
  ImGuiIO& io = ImGui::GetIO();
  if (input.typed) io.AddInputCharacter(*input.typed);
  if (input.received && input.received->name.empty()) {
    io.AddInputCharactersUTF8(excerpt(trimmed(input.received->text), 1000).c_str());
    input.received.reset();
  }
}

void beginImGuiWindow(Vec2 pixels, double secondsSinceLast) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
  io.DeltaTime = static_cast<float>(std::max(secondsSinceLast, 1e-4));
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("Raystep", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoNav);
}

void endImGuiWindow() {
  ImGui::End();
  ImGui::Render();
}

}  // namespace raystep::app
