#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/language/language.h"
#include "base/lists.h"

namespace raystep::app {

/// What stands in for a `{name}` in a text. A fraction must be worded first, as by `showNumber`.
struct Placeholder {
  Placeholder(const char* key, std::string_view value) : name(key), text(value) {}
  Placeholder(const char* key, char letter) : name(key), text(1, letter) {}
  template <typename Whole, typename = std::enable_if_t<std::is_integral_v<Whole>>>
  Placeholder(const char* key, Whole value) : name(key), text(std::to_string(value)) {}

  bool operator==(const Placeholder&) const = default;

  std::string name;
  std::string text;
};

using Placeholders = std::vector<Placeholder>;

/// Tells apart the few messages that code reacts to. A key only chooses the wording.
enum class MessageCode {
  None,
  WrongFormat,
  NewerVersion,
  UnknownSymbols,
  PictureNotNamed,
  PictureProblem,
  WorkInDanger,
  WorkKept,
  BadLink,
};

/// Something to say, not yet in any language.
struct Message {
  std::string key;
  Placeholders values{};
  MessageCode code = MessageCode::None;

  bool operator==(const Message&) const = default;
};

/// Every word of the program, in one language.
class Catalogue {
 public:
  using Entries = std::map<std::string, std::string, std::less<>>;

  static const Catalogue& of(Language language);

  /// The text with its `{placeholders}` filled. Throws `std::out_of_range` for an unknown key.
  std::string say(std::string_view key, const Placeholders& values = {}) const;
  std::string say(const Message& message) const { return say(message.key, message.values); }

  /// One after the other, as a paragraph.
  std::string say(const std::vector<Message>& sentences) const;

  Language language() const { return language_; }
  const Entries& entries() const { return entries_; }

 private:
  Catalogue(Language language, std::string_view json);

  Language language_;
  Entries entries_;
};

}  // namespace raystep::app
