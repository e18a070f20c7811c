#include "toolkit/imgui/imgui_version.h"

#include <imgui.h>

#include <array>
#include <cstring>

namespace raystep::app {
namespace {

struct EditingKey {
  Key key;
  char character;
  int imguiKey;
};

/// The keys that ImGui's text field acts on. Enter, Esc, Tab and paste are Raystep's own.
constexpr std::array<EditingKey, 11> editingKeys{{
    {Key::Left, 0, ImGuiKey_LeftArrow},
    {Key::Right, 0, ImGuiKey_RightArrow},
    {Key::Home, 0, ImGuiKey_Home},
    {Key::End, 0, ImGuiKey_End},
    {Key::Backspace, 0, ImGuiKey_Backspace},
    {Key::Delete, 0, ImGuiKey_Delete},
    {Key::Character, 'a', ImGuiKey_A},
    {Key::Character, 'c', ImGuiKey_C},
    {Key::Character, 'x', ImGuiKey_X},
    {Key::Character, 'y', ImGuiKey_Y},
    {Key::Character, 'z', ImGuiKey_Z},
}};

/// From 1.92.8 the back end ignores a texture's own filter, and would blur cells and texels.
void sampleSharply([[maybe_unused]] ImDrawList& list, [[maybe_unused]] bool sharply) {
#if IMGUI_VERSION_NUM >= 19280
  const ImGuiPlatformIO& io = ImGui::GetPlatformIO();
  const ImDrawCallback choose =
      sharply ? io.DrawCallback_SetSamplerNearest : io.DrawCallback_SetSamplerLinear;
  if (choose != nullptr) list.AddCallback(choose);
#endif
}

bool isHeld(const EditingKey& editing, const std::optional<KeyPress>& key) {
  return key && key->key == editing.key && key->character == editing.character;
}

}  // namespace

#if IMGUI_VERSION_NUM < 18700

void prepareKeys() {
  for (const EditingKey& editing : editingKeys)
    ImGui::GetIO().KeyMap[editing.imguiKey] = editing.imguiKey;
}

void giveImGuiInput(const FrameInput& input, double scale, std::optional<KeyPress> key) {
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = {static_cast<float>(input.pointer.x * scale),
                 static_cast<float>(input.pointer.y * scale)};
  io.MouseDown[0] = input.down;
  io.KeyCtrl = key && key->ctrl;
  io.KeyShift = key && key->shift;
  for (const EditingKey& editing : editingKeys)
    io.KeysDown[editing.imguiKey] = isHeld(editing, key);
}

#else

void prepareKeys() { ImGui::GetIO().ConfigInputTrickleEventQueue = false; }

void giveImGuiInput(const FrameInput& input, double scale, std::optional<KeyPress> key) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddMousePosEvent(static_cast<float>(input.pointer.x * scale),
                      static_cast<float>(input.pointer.y * scale));
  io.AddMouseButtonEvent(0, input.down);
#if IMGUI_VERSION_NUM < 18823
  io.AddKeyEvent(ImGuiKey_ModCtrl, key && key->ctrl);
  io.AddKeyEvent(ImGuiKey_ModShift, key && key->shift);
#else
  io.AddKeyEvent(ImGuiMod_Ctrl, key && key->ctrl);
  io.AddKeyEvent(ImGuiMod_Shift, key && key->shift);
#endif
  for (const EditingKey& editing : editingKeys)
    io.AddKeyEvent(static_cast<ImGuiKey>(editing.imguiKey), isHeld(editing, key));
}

#endif

#if IMGUI_VERSION_NUM < 19200

void buildFontAtlas() { ImGui::GetIO().Fonts->Build(); }
bool fontAtlasIsUploadedByHand() { return true; }
float ascentOf(ImFont* font, float size) { return font->Ascent * size / font->FontSize; }
void pushFont(ImFont* font, float /*size*/) { ImGui::PushFont(font); }

#else

void buildFontAtlas() { ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures; }
bool fontAtlasIsUploadedByHand() { return false; }
float ascentOf(ImFont* font, float size) {
  const ImFontBaked* baked = font->GetFontBaked(size);
  return baked->Ascent * size / baked->Size;
}
void pushFont(ImFont* font, float size) { ImGui::PushFont(font, size); }

#endif

bool backEndOverwritesBuffers() { return IMGUI_VERSION_NUM < 18900; }

void prepareImGuiInput(Host& host) {
  prepareKeys();
#if IMGUI_VERSION_NUM < 19110
  ImGui::GetIO().ClipboardUserData = &host;
  ImGui::GetIO().SetClipboardTextFn = [](void* owner, const char* text) {
    static_cast<Host*>(owner)->copy(text);
  };
#else
  ImGui::GetPlatformIO().Platform_ClipboardUserData = &host;
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
    static_cast<Host*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)->copy(text);
  };
#endif
}

void addImage(ImDrawList& list, std::uintptr_t texture, const ImVec2& min, const ImVec2& max,
              std::uint32_t tint) {
  ImTextureID id{};  // A pointer in some versions and a number in others.
  std::memcpy(&id, &texture, sizeof texture);
  sampleSharply(list, true);
  list.AddImage(id, min, max, {0, 0}, {1, 1}, tint);
  sampleSharply(list, false);
}

}  // namespace raystep::app
