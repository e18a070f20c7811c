#include "formats/lesson/lesson_upgrade.h"

namespace raystep::app {
namespace {

/// For one text, or an object with one for each language.
void escapeMarkup(Json& text) {
  if (text.is_object()) {
    for (Json& wording : text) escapeMarkup(wording);
  }
  if (!text.is_string()) return;
  std::string escaped;
  for (const char character : text.get_ref<const std::string&>()) {
    if (contains("\\{$", character)) escaped += '\\';
    escaped += character;
  }
  text = escaped;
}

void spellOutFixedStep(Json& show) {
  if (!show.contains("fixedStep")) return;
  show["compare"] = "march";
  show["stepLength"] = show["fixedStep"];
  show.erase("fixedStep");
}

}  // namespace

void upgradeLesson(Json& root) {
  const int version = root["version"].get<int>();
  if (!root.contains("pages")) return;
  for (Json& page : root["pages"]) {
    // In version 1 no character of a text had a meaning of its own.
    if (version == 1 && page.contains("text")) escapeMarkup(page["text"]);
    if (version <= 3 && page.contains("show")) spellOutFixedStep(page["show"]);
  }
}

}  // namespace raystep::app
