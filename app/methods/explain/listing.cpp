#include "methods/explain/listing.h"

#include "assets/assets.h"
#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/text_file.h"
#include "methods/outline.h"

namespace raystep::app {
namespace {

/// The code under the starter's "listing `part`" directives, with one blank line after a function.
Listing partOfStarter(std::string_view part, ProgrammingLanguage language) {
  constexpr std::string_view word = "listing ";
  Listing listing;
  bool isInPart = false;
  for (const ListingLine& line : starterSource(language)) {
    const std::optional<std::string_view> directive = directiveIn(line, language);
    if (directive && directive->starts_with(word))
      isInPart = directive->substr(word.size()) == part;
    if (!isInPart || trimmed(line.code).starts_with(commentSignOf(language))) continue;
    if (!line.code.empty() || (!listing.empty() && !listing.back().code.empty()))
      listing.push_back(line);
  }
  listing.pop_back();
  return listing;
}

}  // namespace

std::string_view extensionOf(ProgrammingLanguage language) {
  return language == ProgrammingLanguage::C ? "c" : "py";
}

std::string commentSignOf(ProgrammingLanguage language) {
  return language == ProgrammingLanguage::C ? "//" : "#";
}

Listing parseListing(std::string_view source, ProgrammingLanguage language) {
  const std::string marker = commentSignOf(language) + " @";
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

Listing starterSource(ProgrammingLanguage language) {
  const bool isC = language == ProgrammingLanguage::C;
  return parseListing(isC ? assets::starterInC() : assets::starterInPython(), language);
}

std::optional<std::string_view> directiveIn(const ListingLine& line, ProgrammingLanguage language) {
  const std::string sign = commentSignOf(language) + ": ";
  const std::string_view code = trimmed(line.code);
  return code.starts_with(sign) ? std::optional(code.substr(sign.size())) : std::nullopt;
}

Listing rayListing(ProgrammingLanguage language) { return partOfStarter("ray", language); }

Listing columnListing(const Listing& ray, ProgrammingLanguage language) {
  Listing listing = partOfStarter("camera", language);
  for (const Listing& part : {ray, partOfStarter("wall", language)}) {
    listing.emplace_back();
    listing.insert(listing.end(), part.begin(), part.end());
  }
  return listing;
}

bool hasPythonListing(const Outline& outline) { return outline.id == "dda"; }

Listing listingOf(const Outline& outline, ProgrammingLanguage language) {
  if (language == ProgrammingLanguage::C || !hasPythonListing(outline)) return outline.listing;
  const bool hasCamera = outline.indexOf(0).has_value();
  return hasCamera ? columnListing(rayListing(language), language) : rayListing(language);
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
