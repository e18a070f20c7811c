#pragma once

#include <cstdint>

#include "figure/figure.h"
#include "ui/font_atlas.h"
#include "ui/host.h"

namespace raystep::app {

/// Hands a figure to ImGui, behind its text fields. `scale` is pixels per unit.
void paint(const Figure& figure, double scale, FontAtlas& fonts, Host& host);

std::uint32_t packed(Color color);

}  // namespace raystep::app
