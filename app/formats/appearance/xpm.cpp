#include <algorithm>
#include <charconv>
#include <map>
#include <unordered_map>

#include "assets/assets.h"
#include "base/error.h"
#include "base/language/text.h"
#include "formats/appearance/picture_file.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

[[noreturn]] void refuseXpm() { throw UserError({"picture.damaged"}); }

std::string_view takeXpmWord(std::string_view& text) {
  text = trimmed(text);
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  text.remove_prefix(word.size());
  return word;
}

long long xpmNumber(std::string_view word, int base = 10) {
  long long number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number, base);
  if (error != std::errc() || end != word.data() + word.size() || number < 0) refuseXpm();
  return number;
}

/// X11 minds neither case nor spaces in a colour's name.
std::string foldedColorName(std::string_view name) {
  std::string folded;
  for (const char letter : name) {
    if (!isBlank(letter))
      folded += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return folded;
}

const std::map<std::string, Pixel>& namedColors() {
  static const std::map<std::string, Pixel> colors = [] {
    // A wall has nothing behind it to show through.
    std::map<std::string, Pixel> known{
        {"none", pixelOf({})}, {"transparent", pixelOf({})}, {"opaque", pixelOf({})}};
    LineReader lines(assets::x11Colors());
    while (std::optional<std::string_view> line = lines.next()) {
      if (line->empty() || line->starts_with('!')) continue;
      const auto channel = [&line] {
        return static_cast<std::uint8_t>(xpmNumber(takeXpmWord(*line)));
      };
      const Color color{channel(), channel(), channel()};
      known.emplace(foldedColorName(*line), pixelOf(color));
    }
    return known;
  }();
  return colors;
}

Pixel xpmColor(const std::string& name) {
  // Hand-edited files that MiniLibX takes may leave out the #.
  if (name.size() == 6 && containsOnly(name, "0123456789abcdef")) return xpmColor('#' + name);
  if (!name.starts_with('#')) {
    const auto known = namedColors().find(name);
    if (known == namedColors().end())
      throw UserError({"picture.unknownColor", {{"name", excerpt(name)}}});
    return known->second;
  }
  // Eight digits end in an alpha. Otherwise each channel has a third, of which two are enough.
  const std::size_t digits = name.size() == 9 ? 2 : (name.size() - 1) / 3;
  if (digits == 0) refuseXpm();
  const auto channel = [&](std::size_t index) {
    const long long value = xpmNumber(
        std::string_view(name).substr(1 + index * digits, std::min<std::size_t>(digits, 2)), 16);
    return static_cast<std::uint8_t>(digits == 1 ? value * 17 : value);
  };
  return pixelOf({channel(0), channel(1), channel(2)});
}

/// "s wall m black c dark red" names a colour for each kind of screen; "c" is for colour screens.
std::string colorNameIn(std::string_view entry) {
  std::map<std::string_view, std::string> names;
  std::string_view key;
  for (std::string_view word = takeXpmWord(entry); !word.empty(); word = takeXpmWord(entry)) {
    const bool isKey = word == "c" || word == "g" || word == "g4" || word == "m" || word == "s";
    isKey ? void(key = word) : void(names[key] += foldedColorName(word));
  }
  for (const std::string_view kind : {"c", "g", "g4", "m", ""}) {
    if (names.contains(kind)) return names[kind];
  }
  refuseXpm();
}

/// An XPM's rows are the strings of a C array; an XPM42's are its lines.
class XpmRows {
 public:
  explicit XpmRows(std::string_view text)
      : rest_(text), lines_(text), bare_(text.starts_with("!XPM42")) {
    if (bare_) lines_.next();
  }

  std::string_view next() {
    if (bare_) return lines_.next().value_or("");
    std::size_t at = rest_.find_first_of("\"/");
    while (at != std::string_view::npos && rest_[at] == '/') {
      const std::size_t end =
          rest_.substr(at).starts_with("/*") ? rest_.find("*/", at + 2) : at - 1;
      at = end == std::string_view::npos ? end : rest_.find_first_of("\"/", end + 2);
    }
    const std::size_t end = at == std::string_view::npos ? at : rest_.find('"', at + 1);
    if (end == std::string_view::npos) refuseXpm();
    const std::string_view row = rest_.substr(at + 1, end - at - 1);
    rest_.remove_prefix(end + 1);
    return row;
  }

 private:
  std::string_view rest_;
  LineReader lines_;
  bool bare_;
};

}  // namespace

Image readXpm(std::string_view text) {
  XpmRows rows(text);
  std::string_view header = rows.next();
  const long long width = xpmNumber(takeXpmWord(header));
  const long long height = xpmNumber(takeXpmWord(header));
  const long long colorCount = xpmNumber(takeXpmWord(header));
  const auto codeLength = static_cast<std::size_t>(std::min(xpmNumber(takeXpmWord(header)), 99LL));
  checkPictureSize(width, height);

  std::unordered_map<std::string_view, Pixel> colors;
  for (long long index = 0; index < colorCount; ++index) {
    const std::string_view entry = rows.next();
    if (entry.size() <= codeLength) refuseXpm();
    colors[entry.substr(0, codeLength)] = xpmColor(colorNameIn(entry.substr(codeLength)));
  }

  Image image = Image::of({static_cast<int>(width), static_cast<int>(height)});
  for (int y = 0; y < image.size.y; ++y) {
    const std::string_view row = rows.next();
    if (row.size() < codeLength * image.size.x) refuseXpm();
    for (int x = 0; x < image.size.x; ++x) {
      const auto color = colors.find(row.substr(x * codeLength, codeLength));
      image.at(x, y) =
          color == colors.end() ? pixelOf({}) : color->second;  // MiniLibX draws it black.
    }
  }
  return image;
}

}  // namespace raystep::app
