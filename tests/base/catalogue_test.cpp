#include <gtest/gtest.h>
#include <stb_truetype.h>
#include <utf8.h>

#include <algorithm>
#include <set>

#include "assets/assets.h"
#include "base/language/catalogue.h"
#include "base/language/text.h"
#include "base/lists.h"
#include "draw/fonts.h"
#include "formats/text_file.h"
#include "methods/registry.h"
#include "support/sandbox.h"

namespace raystep::app {
namespace {

constexpr std::array<std::string_view, 9> keyEndings{"X",  "Y",    "Z",     "left", "right",
                                                     "up", "down", "above", "below"};

std::set<std::string> placeholdersIn(const std::string& text) {
  std::set<std::string> names;
  for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
    names.insert(text.substr(at, text.find('}', at) - at + 1));
  }
  return names;
}

/// Everything between two quotation marks in the program's source.
std::set<std::string> sourceLiterals() {
  std::set<std::string> literals;
  for (const char* folder : {"app", "core"}) {
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(Path(RAYSTEP_SOURCE_DIR) / folder)) {
      if (!hasExtension(file.path(), ".cpp") && !hasExtension(file.path(), ".h")) continue;
      const std::string source = loadBytes(file.path());
      for (const std::string_view part : split(source, '"')) literals.emplace(part);
    }
  }
  // The starter names its texts in braces.
  for (const std::string_view source : {assets::starterInC(), assets::starterInPython()}) {
    for (const std::string_view part : split(source, '{')) {
      if (part.starts_with("starter.")) literals.emplace(part.substr(0, part.find('}')));
    }
  }
  return literals;
}

/// A name that follows a key's prefix: a literal, a control's id with a dash for its colon, or two
/// literals that are joined by either.
bool isName(const std::string& name, const std::set<std::string>& literals) {
  const std::size_t dash = name.find('-');
  if (literals.contains(name) || dash == std::string::npos) return literals.contains(name);
  const std::string first = name.substr(0, dash);
  const std::string second = name.substr(dash + 1);
  return literals.contains(first + ':' + second) ||
         ((literals.contains(first) || literals.contains(first + ':')) &&
          literals.contains(second));
}

/// Whether the source has a key whole, or in the pieces that it joins at run time: a prefix that
/// ends in a dot, a name, and perhaps a suffix that starts with one.
bool isNamed(const std::string& key, const std::set<std::string>& literals) {
  if (literals.contains(key)) return true;
  // An axis, a heading or a number may be added to a key.
  const std::size_t lastDot = key.rfind('.');
  if (literals.contains(key.substr(0, lastDot)) && contains(keyEndings, key.substr(lastDot + 1)))
    return true;
  if (key.back() >= '0' && key.back() <= '9' && literals.contains(key.substr(0, key.size() - 1)))
    return true;
  for (std::size_t dot = key.find('.'); dot != std::string::npos; dot = key.find('.', dot + 1)) {
    if (!literals.contains(key.substr(0, dot + 1))) continue;
    const std::string rest = key.substr(dot + 1);
    const std::size_t suffix = rest.rfind('.');
    if (isName(rest, literals)) return true;
    if (suffix != std::string::npos && isName(rest.substr(0, suffix), literals) &&
        literals.contains(rest.substr(suffix)))
      return true;
  }
  return false;
}

}  // namespace

TEST(Catalogues, HaveTheSameKeysAndPlaceholders) {
  for (const Language language : bothLanguages) {
    const auto& other = Catalogue::of(otherLanguage(language)).entries();
    for (const auto& [key, text] : Catalogue::of(language).entries()) {
      ASSERT_TRUE(other.contains(key)) << key;
      EXPECT_FALSE(text.empty()) << key;
      EXPECT_EQ(placeholdersIn(text), placeholdersIn(other.at(key))) << key;
    }
  }
}

TEST(Catalogues, HoldEveryKeyThatTheSourceNamesAndNoOther) {
  const auto& entries = Catalogue::of(Language::English).entries();
  const std::set<std::string> literals = sourceLiterals();
  std::set<std::string> groups;
  for (const auto& entry : entries) {
    // A method's own wording of a text has the method's id before the text's key.
    std::string key = entry.first;
    const std::string group = key.substr(0, key.find('.'));
    const std::vector<std::string> ids = methodIds();
    if (std::count(ids.begin(), ids.end(), group) > 0 && !literals.contains(key) &&
        isNamed(key.substr(group.size() + 1), literals))
      key.erase(0, group.size() + 1);
    groups.insert(key.substr(0, key.find('.')));
    EXPECT_TRUE(isNamed(key, literals)) << key;
    EXPECT_FALSE(isNamed(key + "Unused", literals)) << "the check cannot fail for " << key;
  }
  for (const std::string& literal : literals) {
    const std::size_t dot = literal.find('.');
    const bool isKey = dot != std::string::npos && groups.contains(literal.substr(0, dot)) &&
                       literal.find_first_of(" (;\n") == std::string::npos &&
                       !literal.ends_with('.') && !literal.ends_with(".json");
    const auto hasEnding = [&](std::string_view ending) {
      return entries.contains(literal + '.' + std::string(ending));
    };
    EXPECT_TRUE(!isKey || entries.contains(literal) || entries.contains(literal + '1') ||
                anyWhere(keyEndings, hasEnding))
        << literal;
  }
}

TEST(Catalogues, UseOnlyCharactersThatEveryEmbeddedFontHas) {
  for (const Language language : bothLanguages) {
    for (const auto& [key, text] : Catalogue::of(language).entries()) {
      for (const char32_t character : utf8::utf8to32(text)) {
        EXPECT_TRUE(character == '\n' ||
                    interfaceCharacters().find(character) != std::u32string::npos)
            << key;
      }
    }
  }
  for (const Face face : {Face::Sans, Face::SansBold, Face::Mono}) {
    for (const char32_t character : interfaceCharacters()) {
      EXPECT_NE(stbtt_FindGlyphIndex(&fontInfo(face, character), static_cast<int>(character)), 0)
          << +character;
    }
  }
}

TEST(Catalogues, HangNoTurkishSuffixOnAnInsertedValue) {
  for (const auto& [key, text] : Catalogue::of(Language::Turkish).entries()) {
    EXPECT_FALSE(holds(text, "}'") || holds(text, "}’")) << key;
  }
}

TEST(Catalogues, LeaveBracesInAValueAlone) {
  EXPECT_EQ(Catalogue::of(Language::English).say("toast.saved", {{"file", "{file} {} %s"}}),
            "Saved: {file} {} %s");
}

TEST(Languages, FollowTheLocale) {
  EXPECT_EQ(languageOfLocale("tr_TR.UTF-8"), Language::Turkish);
  EXPECT_EQ(languageOfLocale("tr-TR"), Language::Turkish);
  EXPECT_EQ(languageOfLocale("de_DE"), Language::English);
  EXPECT_EQ(languageOfLocale(""), Language::English);
}

}  // namespace raystep::app
