#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

struct stbtt_fontinfo;

namespace raystep::app {

/// Inter for words, names and numbers, and DejaVu Sans Mono for code.
enum class Face : std::uint8_t { Sans, SansBold, Mono };

struct TextStyle {
  Face face = Face::Sans;
  double size = 16;  ///< The em, as in CSS and SVG.

  bool isMono() const { return face == Face::Mono; }
  bool isBold() const { return face == Face::SansBold; }
  TextStyle bold(bool on = true) const { return {on && !isMono() ? Face::SansBold : face, size}; }
  double lineHeight() const { return size * 1.32; }
  bool operator==(const TextStyle&) const = default;
};

namespace styles {
inline constexpr TextStyle small{Face::Sans, 16};
inline constexpr TextStyle body{Face::Sans, 18};
inline constexpr TextStyle large{Face::Sans, 20};
inline constexpr TextStyle title{Face::SansBold, 24};
inline constexpr TextStyle code{Face::Mono, 16};
}  // namespace styles

/// Text is placed by the middle of its line; the baseline is this many ems lower.
inline constexpr double baselineDrop = 0.355;

/// The characters that the program's own texts may use: Latin with Turkish, and a few signs.
std::u32string_view interfaceCharacters();

std::string_view fontFile(Face face);
/// The face that draws a character: Inter leaves most of mathematics' signs to DejaVu.
const stbtt_fontinfo& fontInfo(Face face, char32_t character);
/// From the top of a line to its bottom, in ems.
double fontHeight(Face face);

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
