#include "draw/fonts.h"

#include <stb_truetype.h>
#include <utf8.h>
#include <array>

#include "assets/assets.h"
#include "base/language/text.h"

namespace raystep::app {
namespace {

class Font {
 public:
  explicit Font(Face face) {
    stbtt_InitFont(&info_, reinterpret_cast<const unsigned char*>(fontFile(face).data()), 0);
    for (char32_t character = 0; character < latin_.size(); ++character) {
      if (has(character)) latin_[character] = lookUp(character);
    }
  }

  const stbtt_fontinfo& info() const { return info_; }
  bool has(char32_t character) const {
    return stbtt_FindGlyphIndex(&info_, static_cast<int>(character)) != 0;
  }
  /// 0 unless it is a Latin character that the font has.
  double cachedAdvance(char32_t character) const {
    return character < latin_.size() ? latin_[character] : 0;
  }
  double lookUp(char32_t character) const {
    int units = 0;
    stbtt_GetCodepointHMetrics(&info_, static_cast<int>(character), &units, nullptr);
    return units * static_cast<double>(stbtt_ScaleForMappingEmToPixels(&info_, 1));
  }

 private:
  stbtt_fontinfo info_{};
  std::array<double, 0x180> latin_{};
};

const Font& fontOf(Face face) {
  static const std::array fonts{Font(Face::Sans), Font(Face::SansBold), Font(Face::Mono)};
  return fonts[static_cast<std::size_t>(face)];
}

const Font& fontWith(Face face, char32_t character) {
  return fontOf(fontOf(face).has(character) ? face : Face::Mono);
}

double advanceInEms(Face face, char32_t character) {
  const double cached = fontOf(face).cachedAdvance(character);
  return cached > 0 ? cached : fontWith(face, character).lookUp(character);
}

/// How many bytes fit in the width; at least one character.
std::size_t bytesThatFit(std::string_view text, TextStyle style, double width) {
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    const auto before = static_cast<std::size_t>(at - text.data());
    width -= advanceOf(utf8::unchecked::next(at), style);
    if (width < -1e-6 && before > 0) return before;
  }
  return text.size();
}

}  // namespace

std::u32string_view interfaceCharacters() {
  return U" !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"
         U"abcdefghijklmnopqrstuvwxyz{|}~"
         U"ÂÇÎÖÛÜâçîöûüĞğİıŞş°²·×–’“”…←↑→↓↶↷↺↻⇒−√∞≈≠≤≥▶◀●○◆■✓✗␣∓⇅⇧↵±÷πθαβδΔ";
}

std::string_view fontFile(Face face) {
  switch (face) {
    case Face::Sans: return assets::sansFont();
    case Face::SansBold: return assets::sansBoldFont();
    case Face::Mono: break;
  }
  return assets::monoFont();
}

const stbtt_fontinfo& fontInfo(Face face, char32_t character) {
  return fontWith(face, character).info();
}

double fontHeight(Face face) {
  const stbtt_fontinfo* font = &fontOf(face).info();
  return stbtt_ScaleForMappingEmToPixels(font, 1) / stbtt_ScaleForPixelHeight(font, 1);
}

double advanceOf(char32_t character, TextStyle style) {
  return advanceInEms(style.face, character) * style.size;
}

double textWidth(std::string_view text, TextStyle style) {
  const char* const end = text.data() + text.size();
  double ems = 0;
  for (const char* at = text.data(); at < end;)
    ems += advanceInEms(style.face, utf8::unchecked::next(at));
  return ems * style.size;
}

std::vector<std::string> wrapText(std::string_view text, TextStyle style, double width) {
  std::vector<std::string> lines;
  for (std::string_view rest : split(text, '\n')) {
    do {
      std::size_t length = bytesThatFit(rest, style, width);
      if (length < rest.size()) {
        std::size_t space = rest.find_last_of(' ', length);
        // "(6, 4.7)" stays together.
        const std::size_t opened = rest.find_last_of("()", space);
        const bool inPair = opened != std::string_view::npos && rest[opened] == '(' &&
                            space - opened < 10 && rest[space - 1] == ',';
        if (space != std::string_view::npos && inPair) space = rest.find_last_of(' ', opened);
        if (space != std::string_view::npos && space > rest.find_first_not_of(' ')) length = space;
      }
      lines.emplace_back(trimmedEnd(rest.substr(0, length)));
      rest = trimmed(rest.substr(length));
    } while (!rest.empty());
  }
  return lines;
}

std::string fitText(std::string_view text, TextStyle style, double width) {
  if (textWidth(text, style) <= width) return std::string(text);
  const std::size_t length = bytesThatFit(text, style, width - textWidth("…", style));
  return std::string(text.substr(0, length)) + "…";
}

}  // namespace raystep::app
