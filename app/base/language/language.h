#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace raystep::app {

enum class Language : std::uint8_t { Turkish, English };

inline constexpr std::array<Language, 2> bothLanguages{Language::Turkish, Language::English};

constexpr Language otherLanguage(Language language) {
  return language == Language::Turkish ? Language::English : Language::Turkish;
}

constexpr std::string_view codeOf(Language language) {
  return language == Language::Turkish ? "tr" : "en";
}

constexpr std::optional<Language> languageFromCode(std::string_view code) {
  for (const Language language : bothLanguages) {
    if (code == codeOf(language)) return language;
  }
  return std::nullopt;
}

/// Turkish for "tr", "tr_TR.UTF-8" or "tr-TR", else English.
constexpr Language languageOfLocale(std::string_view locale) {
  return languageFromCode(locale.substr(0, locale.find_first_of("_-.:@")))
      .value_or(Language::English);
}

/// A user's own text in both languages. Where one is missing the other stands in.
struct LocalText {
  std::string turkish;
  std::string english;

  const std::string& in(Language language) const {
    const bool useTurkish = english.empty() || (language == Language::Turkish && !turkish.empty());
    return useTurkish ? turkish : english;
  }
  bool operator==(const LocalText&) const = default;
};

}  // namespace raystep::app
