#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/system/paths.h"

namespace raystep::app {

inline constexpr std::size_t maxFileBytes = std::size_t{64} * 1024 * 1024;

/// Both throw a `UserError` that names the file.
std::string loadBytes(const Path& path);
void saveBytes(const Path& path, std::string_view bytes);

/// The text without a byte-order mark or a Markdown fence. Throws a `UserError` if it is empty,
/// binary or too long. UTF-16 is refused with the message `adviceKey`; the usual one is for what a
/// program printed.
std::string_view textOf(std::string_view bytes, const char* adviceKey = "file.utf16Output");

/// The line, counted from 1, that holds the byte at `offset`.
std::size_t lineAt(std::string_view text, std::size_t offset);

/// Hands out one line at a time, whatever the line ends.
class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(text) {}

  std::optional<std::string_view> next() {
    if (rest_.empty()) return std::nullopt;
    std::size_t end = 0;
    while (end < rest_.size() && rest_[end] != '\n' && rest_[end] != '\r') ++end;
    const std::string_view line(rest_.data(), end);
    if (end < rest_.size() && rest_[end++] == '\r') {
      // A file that went through two CRLF conversions ends its lines in CR CR LF.
      const std::string_view after = rest_.substr(end);
      end += after.starts_with("\r\n") ? 2 : after.starts_with('\n') ? 1 : 0;
    }
    rest_.remove_prefix(end);
    ++number_;
    return line;
  }

  /// The number of the line that `next` gave last.
  std::size_t number() const { return number_; }

 private:
  std::string_view rest_;
  std::size_t number_ = 0;
};

}  // namespace raystep::app
