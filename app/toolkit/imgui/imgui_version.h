#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "toolkit/host.h"
#include "toolkit/input/input_queue.h"

struct ImDrawList;
struct ImFont;
struct ImVec2;

// Every difference between ImGui 1.86 and 1.92 is behind these.

namespace raystep::app {

void prepareImGuiInput(Host& host);

/// `key` is held for this frame only.
void giveImGuiInput(const FrameInput& input, double scale, std::optional<KeyPress> key);

/// Older versions need the atlas built before the first frame; newer ones add glyphs on demand.
void buildFontAtlas();
bool fontAtlasIsUploadedByHand();

float ascentOf(ImFont* font, float size);
void pushFont(ImFont* font, float size);
void addImage(ImDrawList& list, std::uintptr_t texture, const ImVec2& min, const ImVec2& max,
              std::uint32_t tint);

}  // namespace raystep::app
