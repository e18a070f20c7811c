#pragma once

#include <cstddef>
#include <string_view>

namespace raystep::app {

/// Splits source code into words and single signs, without its comments (`//`, `/* */`, `#` and
/// `--`). A string is one token, so that brackets inside it mean nothing.
class SourceTokens {
 public:
  explicit SourceTokens(std::string_view text) : text_(text) { advance(); }

  /// Empty at the end of the text.
  std::string_view current() const { return {text_.data() + start_, end_ - start_}; }
  std::size_t offset() const { return start_; }
  /// Whether a line ends between the token before and this one.
  bool startsLine() const { return startsLine_; }
  void advance();

 private:
  void skipBlanksAndComments();
  bool atLineComment() const;
  std::size_t endOfString() const;

  std::string_view text_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  bool startsLine_ = false;
};

}  // namespace raystep::app
