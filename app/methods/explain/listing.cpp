#include "methods/explain/listing.h"

#include "assets/assets.h"
#include "base/language/text.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

std::vector<ListingLine> parseListing() {
  constexpr std::string_view marker = "// @";
  std::vector<ListingLine> listing;
  Lines lines(assets::codeListing());
  while (const auto line = lines.next()) {
    const std::size_t at = line->find(marker);
    listing.push_back({std::string(trimmedEnd(line->substr(0, at)))});
    if (at == std::string_view::npos) continue;
    listing.back().stepNumber = (*line)[at + marker.size()] - '0';
    listing.back().branch = trimmed(line->substr(at + marker.size() + 1));
  }
  return listing;
}

}  // namespace

bool ListingLine::ranIn(const State& state) const {
  if (stepNumber != state.stepNumber) return false;
  if (branch == "x" || branch == "y") return (branch == "x") == (state.side == Axis::X);
  if (branch == "hit" || branch == "miss") return (branch == "hit") == state.hit;
  if (branch == "left") return state.outcome == Outcome::LeftGrid;
  return branch != "end" || state.ended();
}

const std::vector<ListingLine>& listingLines() {
  static const std::vector<ListingLine> listing = parseListing();
  return listing;
}

std::string listingText() {
  std::string text;
  int stepNumber = 0;
  for (const ListingLine& line : listingLines()) {
    if (line.stepNumber > stepNumber) {
      stepNumber = line.stepNumber;
      text += std::string(line.code.find_first_not_of(' '), ' ');
      text += "/* " + std::to_string(stepNumber) + " */\n";
    }
    text += line.code + '\n';
  }
  return text;
}

}  // namespace raystep::app
