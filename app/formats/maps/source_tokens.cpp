#include "formats/maps/source_tokens.h"

#include <algorithm>

#include "base/language/text.h"

namespace raystep::app {
namespace {

bool isWordCharacter(char c) {
  return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
         c == '.' || c == '-' || c == '+';
}

bool isDigitSign(char c) { return c >= '0' && c <= '9'; }

bool endsLine(char c) { return c == '\n' || c == '\r'; }

}  // namespace

/// Two minus signs start a comment where no `--i` would stand: after a blank or a list's item.
bool SourceTokens::atLineComment() const {
  const std::string_view rest = text_.substr(start_);
  const char before = start_ == 0 ? ' ' : text_[start_ - 1];
  return rest[0] == '#' || rest.starts_with("//") ||
         (rest.starts_with("--") && (isBlank(before) || before == ',' || before == '}'));
}

void SourceTokens::skipBlanksAndComments() {
  const auto skipPast = [this](std::string_view opener, std::string_view closer) {
    const std::size_t found = text_.find(closer, start_ + opener.size());
    start_ = found == std::string_view::npos ? text_.size() : found + closer.size();
  };
  while (start_ < text_.size()) {
    const std::string_view rest(text_.data() + start_, text_.size() - start_);
    if (static_cast<unsigned char>(rest[0]) <= ' ' || rest[0] == '\\') {
      startsLine_ = startsLine_ || endsLine(rest[0]);
      ++start_;
    } else if (rest.starts_with("#define")) {
      start_ += std::string_view("#define").size();
    } else if (rest.starts_with("--[[")) {
      skipPast("--[[", "]]");
    } else if (atLineComment()) {
      while (start_ < text_.size() && !endsLine(text_[start_])) ++start_;
    } else if (rest.starts_with("/*")) {
      skipPast("/*", "*/");
    } else if (rest.starts_with(R"(""")") || rest.starts_with("'''")) {
      skipPast(rest.substr(0, 3), rest.substr(0, 3));
    } else {
      return;
    }
  }
}

std::size_t SourceTokens::endOfString() const {
  std::size_t at = start_ + 1;
  while (at < text_.size() && text_[at] != text_[start_] && !endsLine(text_[at]))
    at += text_[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text_.size());
}

void SourceTokens::advance() {
  start_ = end_;
  startsLine_ = false;
  // Nearly all of a map is digits and commas, which need no closer look.
  if (start_ < text_.size() && text_[start_] != ',' && !isDigitSign(text_[start_]))
    skipBlanksAndComments();
  end_ = start_;
  if (start_ == text_.size()) return;
  if (text_[start_] == '"' || text_[start_] == '\'') {
    end_ = endOfString();
    return;
  }
  // C++ groups a number's digits with apostrophes.
  const bool isNumber = isDigitSign(text_[start_]);
  while (end_ < text_.size() && (isWordCharacter(text_[end_]) || (isNumber && text_[end_] == '\'')))
    ++end_;
  end_ = std::max(end_, start_ + 1);
}

}  // namespace raystep::app
