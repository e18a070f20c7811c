#include "formats/link/link.h"

#include <charconv>
#include <utility>

#include "base/base64.h"
#include "base/language/text.h"
#include "base/packing.h"
#include "formats/scene/scene_json.h"
#include "formats/scene/view_state_json.h"

namespace raystep::app {
namespace {

constexpr std::size_t linkVersion = 3;

[[noreturn]] void refuseLink(bool isNewer = false) {
  throw UserError({isNewer ? "link.newer" : "link.damaged", {}, MessageCode::BadLink});
}

std::string_view takeLinkLine(std::string_view& text) {
  const std::size_t end = text.find('\n');
  if (end == std::string_view::npos) refuseLink();
  return std::exchange(text, text.substr(end + 1)).substr(0, end);
}

/// Takes `prefix`, a whole number and `end` off the front of `text`.
std::size_t takeLinkNumber(std::string_view& text, char prefix, char end) {
  if (!text.starts_with(prefix)) refuseLink();
  std::size_t number = 0;
  const auto [stop, error] = std::from_chars(text.data() + 1, text.data() + text.size(), number);
  text.remove_prefix(static_cast<std::size_t>(stop - text.data()));
  if (error != std::errc() || !text.starts_with(end)) refuseLink();
  text.remove_prefix(1);
  return number;
}

/// Adds the lines that the text of an earlier version lacks: what is shown, and the lesson.
std::string upgradeLink(std::string text, std::size_t version) {
  const auto afterLine = [&text](std::size_t start) { return text.find('\n', start) + 1; };
  if (version < 2) text.insert(afterLine(0), "{}\n");
  if (version < 3) text.insert(afterLine(afterLine(0)), "#0 \n");
  return text;
}

}  // namespace

std::string writeLink(const Link& link) {
  std::string text = std::string(codeOf(link.language)) + ' ' + std::to_string(link.cursor) + '\n';
  text += writeViewState(link.viewState).dump() + '\n';
  text += '#' + std::to_string(link.page) + ' ' + std::string(trimmed(link.lesson)) + '\n';
  text += writeSceneJson(link.document, kindOf(link.viewState.run));
  if (text.size() > maxLinkSceneBytes) throw UserError({"link.tooLong"});
  std::string fragment = 'v' + std::to_string(linkVersion) + '.' + toBase64Url(deflated(text));
  if (fragment.size() > maxLinkCharacters) throw UserError({"link.tooLong"});
  return fragment;
}

Link readLink(std::string_view fragment) {
  const std::size_t length = fragment.size();
  const std::size_t version = takeLinkNumber(fragment, 'v', '.');
  if (version == 0 || version > linkVersion || length > maxLinkCharacters)
    refuseLink(version > linkVersion);

  const std::string text = upgradeLink(
      inflated(fromBase64Url(fragment).value_or(""), maxLinkSceneBytes).value_or(""), version);
  std::string_view rest = text;
  const std::optional<Language> language = languageFromCode(rest.substr(0, 2));
  if (!language) refuseLink();
  rest.remove_prefix(2);
  const std::size_t cursor = takeLinkNumber(rest, ' ', '\n');
  const std::string_view shown = takeLinkLine(rest);
  const std::size_t page = takeLinkNumber(rest, '#', ' ');
  const std::string_view lesson = takeLinkLine(rest);
  std::optional<LoadedFile> loaded;
  ViewState viewState;
  const auto read = [&] {
    loaded = readSceneJson(rest, {});
    const Json show = parseJson(shown, mostInkedValues);
    if (!show.is_object()) refuseLink();
    Notices unknownKeys;
    viewState = readViewState(show, loaded->document.world, loaded->kind, unknownKeys);
    if (!unknownKeys.empty()) throw UserError({"link.newer", {}, MessageCode::NewerVersion});
  };
  if (const auto failure = failureOf(read))
    refuseLink(failure->message.code == MessageCode::NewerVersion);
  return {std::move(loaded->document), cursor, *language, std::move(viewState),
          std::string(lesson),         page};
}

std::optional<std::string_view> fragmentIn(std::string_view text) {
  text = trimmed(text);
  if (anyWhere(text, isBlank)) return std::nullopt;
  text.remove_prefix(text.rfind('#') + 1);
  const std::size_t point = text.find_first_not_of("0123456789", 1);
  const bool isLink =
      text.size() > 16 && text[0] == 'v' && point > 1 && point < 4 && text[point] == '.';
  return isLink ? std::optional(text) : std::nullopt;
}

}  // namespace raystep::app
