#pragma once

#include <cstdint>

#include "draw/figure.h"
#include "toolkit/host.h"
#include "toolkit/imgui/font_atlas.h"

namespace raystep::app {

/// Hands a figure to ImGui, behind its text fields. `scale` is pixels per unit.
void paint(const Figure& figure, double scale, FontAtlas& fonts, Host& host);

std::uint32_t packed(Color color);

}  // namespace raystep::app
