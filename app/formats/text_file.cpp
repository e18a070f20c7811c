#include "formats/text_file.h"

#include <utf8.h>

#include <algorithm>

#include "formats/problem.h"
#include "i18n/text.h"
#include "system/files.h"

namespace raystep::app {

std::string loadBytes(const Path& path) {
  return about(toUtf8(path), [&] {
    try {
      return readFile(path, maxFileBytes);
    } catch (const std::system_error& error) {
      if (error.code() == std::errc::file_too_large) throw Problem({"file.tooLarge"});
      throw;
    }
  });
}

void saveBytes(const Path& path, std::string_view bytes) {
  about(toUtf8(path), [&] { writeFileAtomically(path, bytes); });
}

std::string_view textOf(std::string_view bytes) {
  if (bytes.size() > maxFileBytes) throw Problem({"file.tooLarge"});
  if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos) {
    throw Problem({"file.binary"}, lineAt(bytes, zero));
  }
  if (utf8::starts_with_bom(bytes)) bytes.remove_prefix(3);
  if (trimmedEnd(bytes).empty()) throw Problem({"file.empty"});
  return bytes;
}

std::size_t lineAt(std::string_view text, std::size_t offset) {
  Lines lines(text.substr(0, std::min(offset, text.size()) + 1));
  while (lines.next()) {
  }
  return lines.number();
}

std::optional<std::string_view> Lines::next() {
  if (rest_.empty()) return std::nullopt;
  std::size_t length = 0;
  while (length < rest_.size() && rest_[length] != '\n' && rest_[length] != '\r') ++length;
  const std::string_view line = rest_.substr(0, length);
  rest_.remove_prefix(length);
  // A file that went through two CRLF conversions ends its lines in CR CR LF.
  const std::size_t ending = rest_.starts_with("\r\r\n") ? 3 : rest_.starts_with("\r\n") ? 2 : 1;
  rest_.remove_prefix(std::min(ending, rest_.size()));
  ++number_;
  return line;
}

}  // namespace raystep::app
