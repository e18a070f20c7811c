#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

struct stbtt_fontinfo;

namespace raystep::app {

enum class Face : std::uint8_t { Sans, SansBold, Mono, MonoBold };

inline constexpr std::array<Face, 4> allFaces{Face::Sans, Face::SansBold, Face::Mono,
                                              Face::MonoBold};

struct TextStyle {
  Face face = Face::Sans;
  double size = 16;  ///< The em, as in CSS and SVG.

  bool isMono() const { return face == Face::Mono || face == Face::MonoBold; }
  bool isBold() const { return face == Face::SansBold || face == Face::MonoBold; }
  TextStyle bold(bool on = true) const {
    return {on ? (isMono() ? Face::MonoBold : Face::SansBold) : face, size};
  }
  double lineHeight() const { return size * 1.36; }
  bool operator==(const TextStyle&) const = default;
};

namespace styles {
inline constexpr TextStyle small{Face::Sans, 16};
inline constexpr TextStyle body{Face::Sans, 18};
inline constexpr TextStyle title{Face::SansBold, 24};
inline constexpr TextStyle code{Face::Mono, 16};
inline constexpr TextStyle formula{Face::Mono, 18};
inline constexpr TextStyle comparison{Face::Mono, 20};
}  // namespace styles

/// DejaVu's height above and below the baseline, in ems.
inline constexpr double fontAscent = 1901.0 / 2048;
inline constexpr double fontDescent = 483.0 / 2048;

/// Text is placed by the middle of its line; the baseline is this many ems lower.
inline constexpr double baselineDrop = (fontAscent - fontDescent) / 2;

/// The characters that the program's own texts may use: Latin with Turkish, and a few signs.
std::u32string_view interfaceCharacters();

std::string_view fontFile(Face face);
const stbtt_fontinfo& fontInfo(Face face);

double advanceOf(char32_t character, TextStyle style);
double textWidth(std::string_view text, TextStyle style);

/// Breaks at spaces and line ends, and inside a word only where it alone is too wide.
std::vector<std::string> wrapText(std::string_view text, TextStyle style, double width);

inline double wrappedHeight(std::string_view text, TextStyle style, double width) {
  return static_cast<double>(wrapText(text, style, width).size()) * style.lineHeight();
}

/// The text, cut short with an ellipsis if it is too wide.
std::string fitText(std::string_view text, TextStyle style, double width);

}  // namespace raystep::app
