#include "formats/maps/source_tokens.h"

#include <algorithm>

namespace raystep::app {
namespace {

bool isWordCharacter(char c) {
  return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
         c == '.' || c == '-' || c == '+';
}

bool endsLine(char c) { return c == '\n' || c == '\r'; }

}  // namespace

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
    } else if (rest[0] == '#' || rest.starts_with("//")) {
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
  while (at < text_.size() && text_[at] != text_[start_] && !endsLine(text_[at])) {
    at += text_[at] == '\\' ? 2 : 1;
  }
  return std::min(at + 1, text_.size());
}

void SourceTokens::advance() {
  start_ = end_;
  startsLine_ = false;
  // Nearly all of a map is digits and commas, which need no closer look.
  if (start_ < text_.size() && text_[start_] != ',' && !isWordCharacter(text_[start_])) {
    skipBlanksAndComments();
  }
  end_ = start_;
  if (start_ == text_.size()) return;
  if (text_[start_] == '"' || text_[start_] == '\'') {
    end_ = endOfString();
    return;
  }
  while (end_ < text_.size() && isWordCharacter(text_[end_])) ++end_;
  end_ = std::max(end_, start_ + 1);
}

}  // namespace raystep::app
