#include "base/language/catalogue.h"

#include <fmt/args.h>
#include <fmt/format.h>
#include <utf8.h>

#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

#include "assets/assets.h"

namespace raystep::app {

Catalogue::Catalogue(Language language, std::string_view json) : language_(language) {
  // One JSON object for each file in the language's folder.
  std::istringstream files{std::string(json)};
  for (nlohmann::json file; (files >> std::ws).good() && files >> file;)
    entries_.merge(file.get<Entries>());
}

const Catalogue& Catalogue::of(Language language) {
  // Each is read only when it is first needed, which the page's start feels.
  if (language == Language::Turkish) {
    static const Catalogue turkish(Language::Turkish, assets::turkishCatalogue());
    return turkish;
  }
  static const Catalogue english(Language::English, assets::englishCatalogue());
  return english;
}

std::string Catalogue::say(std::string_view key, const Placeholders& values) const {
  const auto entry = entries_.find(key);
  if (entry == entries_.end()) throw std::out_of_range("no text for " + std::string(key));
  if (values.empty()) return entry->second;

  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const auto& [name, value] : values) arguments.push_back(fmt::arg(name.c_str(), value));
  return utf8::replace_invalid(fmt::vformat(entry->second, arguments));
}

std::string Catalogue::say(const std::vector<Message>& sentences) const {
  std::string text;
  for (const Message& sentence : sentences) text += (text.empty() ? "" : " ") + say(sentence);
  return text;
}

}  // namespace raystep::app
