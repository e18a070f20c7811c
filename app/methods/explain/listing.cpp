#include "methods/explain/listing.h"

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/text_file.h"

namespace raystep::app {

Listing parseListing(std::string_view source) {
  constexpr std::string_view marker = "// @";
  Listing listing;
  LineReader lines(source);
  while (const auto line = lines.next()) {
    const std::size_t at = line->find(marker);
    listing.push_back({std::string(trimmedEnd(line->substr(0, at)))});
    if (at == std::string_view::npos) continue;
    const std::vector<std::string_view> tag = split(line->substr(at + marker.size()), ' ');
    listing.back().step = parseWhole(tag[0], 0, 99).value();
    if (tag.size() > 1) listing.back().branch = tag[1];
  }
  return listing;
}

std::string toText(const Listing& listing) {
  std::string text;
  std::optional<int> step;
  for (const ListingLine& line : listing) {
    if (line.step && line.step != step) {
      step = line.step;
      text += std::string(line.code.find_first_not_of(' '), ' ');
      text += "/* " + std::to_string(*line.step) + " */\n";
    }
    text += line.code + '\n';
  }
  return text;
}

}  // namespace raystep::app
