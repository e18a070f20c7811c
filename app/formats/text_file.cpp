#include "formats/text_file.h"

#include <utf8.h>

#include <algorithm>

#include "base/error.h"
#include "base/language/text.h"
#include "base/system/files.h"

namespace raystep::app {
namespace {

/// A chat or a README puts ``` around code. The first line's end stays, so line numbers hold.
std::string_view withoutFence(std::string_view text) {
  constexpr std::string_view fence = "```";
  if (!text.starts_with(fence)) return text;
  std::string_view inside = trimmedEnd(text.substr(std::min(text.find('\n'), text.size())));
  if (!inside.ends_with(fence)) return text;
  inside.remove_suffix(fence.size());
  return inside;
}

}  // namespace

std::string loadBytes(const Path& path) {
  return withErrorContext(toUtf8(path), [&] {
    try {
      return readFile(path, maxFileBytes);
    } catch (const std::system_error& error) {
      if (error.code() == std::errc::file_too_large) throw UserError({"file.tooLarge"});
      throw;
    }
  });
}

void saveBytes(const Path& path, std::string_view bytes) {
  withErrorContext(toUtf8(path), [&] { writeFileAtomically(path, bytes); });
}

std::string_view textOf(std::string_view bytes, const char* adviceKey) {
  if (bytes.size() > maxFileBytes) throw UserError({"file.tooLarge"});
  // Other files start with the same two bytes, but no text has a whole character of zeros.
  const bool isUtf16 = (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) &&
                       !contains(bytes, std::string(4, '\0'));
  if (isUtf16) throw UserError({adviceKey});
  if (contains(bytes, '\0')) throw UserError({"file.binary"});
  if (utf8::starts_with_bom(bytes)) bytes.remove_prefix(3);
  bytes = withoutFence(bytes);
  if (trimmedEnd(bytes).empty()) throw UserError({"file.empty"});
  return bytes;
}

std::size_t lineAt(std::string_view text, std::size_t offset) {
  LineReader lines(text.substr(0, std::min(offset, text.size()) + 1));
  while (lines.next()) {
  }
  return lines.number();
}

}  // namespace raystep::app
