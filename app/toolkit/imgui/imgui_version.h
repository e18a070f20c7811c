#pragma once

#include <cstdint>
#include <optional>

#include "toolkit/host.h"
#include "toolkit/input/input_queue.h"

struct ImDrawList;
struct ImFont;
struct ImVec2;

// The differences between ImGui 1.86 and 1.92. shell/renderer.cpp asks about those of the back end.

namespace raystep::app {

void prepareImGuiInput(Host& host);

/// `key` is held for this frame only.
void giveImGuiInput(const FrameInput& input, double scale, std::optional<KeyPress> key);

/// Older versions need the atlas built before the first frame; newer ones add glyphs on demand.
void buildFontAtlas();
bool fontAtlasIsUploadedByHand();

/// Whether the back end overwrites buffers that are still being drawn from, which some drivers get
/// wrong. It did from 1.86 to 1.88.
bool backEndOverwritesBuffers();

float ascentOf(ImFont* font, float size);
void pushFont(ImFont* font, float size);
void addImage(ImDrawList& list, std::uintptr_t texture, const ImVec2& min, const ImVec2& max,
              std::uint32_t tint);

}  // namespace raystep::app
