#include "base/language/text.h"

#include <utf8.h>

#include <algorithm>

namespace raystep::app {

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos;
       end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != &parts.front()) text += separator;
    text += part;
  }
  return text;
}

std::string excerpt(std::string_view text, std::size_t maxCharacters) {
  constexpr std::size_t longestCharacter = 4;
  std::u32string characters =
      utf8::utf8to32(utf8::replace_invalid(text.substr(0, (maxCharacters + 1) * longestCharacter)));
  if (characters.size() > maxCharacters) characters.replace(maxCharacters, characters.size(), U"…");
  const auto isControl = [](char32_t c) {
    return c < 0x20 || (c >= 0x7f && c < 0xa0) || c == 0xfffe || c == 0xffff;
  };
  std::replace_if(characters.begin(), characters.end(), isControl, U' ');
  return utf8::utf32to8(characters);
}

}  // namespace raystep::app
