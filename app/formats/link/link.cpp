#include "formats/link/link.h"

#include <stb_image.h>

#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "base/base64.h"
#include "formats/scene/scene_json.h"
#include "formats/scene/showing_json.h"

// stb_image_write defines this, and leaves it out of its header.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" unsigned char* stbi_zlib_compress(unsigned char* data, int size, int* packedSize,
                                             int quality);

namespace raystep::app {
namespace {

constexpr std::size_t linkVersion = 2;

[[noreturn]] void refuseLink() { throw UserError({"link.damaged"}); }

/// The four bytes that end a zlib stream of `text` (RFC 1950).
std::string adler32Of(std::string_view text) {
  constexpr std::uint32_t prime = 65521;
  std::uint32_t low = 1;
  std::uint32_t high = 0;
  for (const char byte : text) {
    low = (low + static_cast<std::uint8_t>(byte)) % prime;
    high = (high + low) % prime;
  }
  return {static_cast<char>(high >> 8), static_cast<char>(high), static_cast<char>(low >> 8),
          static_cast<char>(low)};
}

std::string deflated(std::string text) {
  int size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> packed(
      stbi_zlib_compress(reinterpret_cast<unsigned char*>(text.data()),
                         static_cast<int>(text.size()), &size, 16),
      std::free);
  if (!packed) throw UserError({"link.tooLong"});
  return {packed.get(), packed.get() + size};
}

std::string inflated(const std::string& packed) {
  std::string text(maxLinkSceneBytes, '\0');
  const int size = stbi_zlib_decode_buffer(text.data(), static_cast<int>(text.size()),
                                           packed.data(), static_cast<int>(packed.size()));
  if (size < 0) refuseLink();
  text.resize(static_cast<std::size_t>(size));
  // stb skips the checksum, and one mistyped character could then open another scene.
  if (!packed.ends_with(adler32Of(text))) refuseLink();
  return text;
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

}  // namespace

std::string writeLink(const Link& link) {
  const Json show = writeShowing(link.showing);
  std::string text = std::string(codeOf(link.language)) + ' ' + std::to_string(link.cursor) + '\n' +
                     (show.empty() ? "" : show.dump() + '\n') + writeSceneJson(link.document);
  if (text.size() > maxLinkSceneBytes) throw UserError({"link.tooLong"});
  std::string fragment = (show.empty() ? "v1." : "v2.") + toBase64Url(deflated(std::move(text)));
  if (fragment.size() > maxLinkCharacters) throw UserError({"link.tooLong"});
  return fragment;
}

Link readLink(std::string_view fragment) {
  const std::size_t length = fragment.size();
  const std::size_t version = takeLinkNumber(fragment, 'v', '.');
  if (version > linkVersion) throw UserError({"link.newer"});
  if (version == 0 || length > maxLinkCharacters) refuseLink();

  const std::string text = inflated(fromBase64Url(fragment).value_or(""));
  std::string_view rest = text;
  const std::optional<Language> language = languageFromCode(rest.substr(0, 2));
  if (!language) refuseLink();
  rest.remove_prefix(2);
  const std::size_t cursor = takeLinkNumber(rest, ' ', '\n');
  const std::size_t sceneStart = version == 1 ? 0 : rest.find('\n') + 1;
  std::optional<Loaded> loaded;
  Showing showing;
  const auto read = [&] {
    loaded = readSceneJson(rest.substr(sceneStart), {});
    if (version == 1) return;
    const Json show = parseJson(rest.substr(0, sceneStart));
    if (!show.is_object()) refuseLink();
    Notices unknownKeys;
    showing = readShowing(show, loaded->document.scene, unknownKeys);
    if (!unknownKeys.empty()) throw UserError({"json.newer"});
  };
  if (const auto failure = failureOf(read)) {
    throw UserError({failure->message.key == "json.newer" ? "link.newer" : "link.damaged"});
  }
  return {std::move(loaded->document), cursor, *language, std::move(showing)};
}

}  // namespace raystep::app
