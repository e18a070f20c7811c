#include "draw/theme.h"

#include <cmath>

namespace raystep::app {
namespace {

constexpr Color rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex), alpha};
}

constexpr Theme lightTheme{
    .page = rgb(0xeef0f4),
    .panel = rgb(0xffffff),
    .wash = rgb(0xf4f6fa),
    .border = rgb(0xcfd4de),
    .text = rgb(0x1a2030),
    .muted = rgb(0x555f76),
    .disabled = rgb(0xa3aab9),
    .primary = rgb(0x2b3550),
    .onPrimary = rgb(0xffffff),
    .x = rgb(0xb04500),
    .y = rgb(0x0064a6),
    .z = rgb(0x006e52),
    .accent = rgb(0x7335b8),
    .good = rgb(0x0f7038),
    .bad = rgb(0xbb1a36),
    .gridLine = rgb(0xc9ced9),
    .wall = rgb(0x39435a),
    .changed = rgb(0xfff3c8),
    .entered = rgb(0xffeeb0),
    .current = rgb(0xffde70),
    .daylight = rgb(0xfff7d1),
    .shadow = rgb(0xb9bfcf),
    .lit = rgb(0xcdf7dc),
    .pen = rgb(0xd6127a),
    .highlighter = rgb(0x3ddc5a, 100),
    .shade = rgb(0x1a2030, 110),
};

constexpr Theme darkTheme{
    .page = rgb(0x10141c),
    .panel = rgb(0x1b212e),
    .wash = rgb(0x262e3f),
    .border = rgb(0x3d475c),
    .text = rgb(0xeef1f7),
    .muted = rgb(0xaeb7ca),
    .disabled = rgb(0x5d6880),
    .primary = rgb(0xd5ddf2),
    .onPrimary = rgb(0x141927),
    .x = rgb(0xffa05c),
    .y = rgb(0x6cc0ff),
    .z = rgb(0x4fe0bd),
    .accent = rgb(0xcfa9ff),
    .good = rgb(0x63dd96),
    .bad = rgb(0xff94a3),
    .gridLine = rgb(0x414b60),
    .wall = rgb(0x67748f),
    .changed = rgb(0x3a3620),
    .entered = rgb(0x4a4120),
    .current = rgb(0x76641c),
    .daylight = rgb(0x3b3926),
    .shadow = rgb(0x0c0f16),
    .lit = rgb(0x14452f),
    .pen = rgb(0xff7ac0),
    .highlighter = rgb(0x63ff84, 80),
    .shade = rgb(0x000000, 150),
};

}  // namespace

Color Color::withOpacity(double opacity) const {
  return {red, green, blue, static_cast<std::uint8_t>(std::lround(alpha * opacity))};
}

Color Color::mixed(Color other, double share) const {
  const auto mix = [share](int from, int to) {
    return static_cast<std::uint8_t>(std::lround(from + (to - from) * share));
  };
  return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue),
          mix(alpha, other.alpha)};
}

const GameColors& gameColors() {
  static constexpr GameColors colors{rgb(0xdbe7f3),
                                     rgb(0xb4b8c0),
                                     rgb(0xfbf0c8),
                                     {rgb(0x35619c), rgb(0x2a7f86), rgb(0xad4f32), rgb(0xa87422)}};
  return colors;
}

const Theme& Theme::light() { return lightTheme; }
const Theme& Theme::dark() { return darkTheme; }

}  // namespace raystep::app
