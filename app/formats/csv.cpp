#include "formats/csv.h"

#include "base/language/text.h"

namespace raystep::app {

std::size_t CsvReader::pastPadding(std::size_t at) const {
  while (at < text_.size() && text_[at] != separator_ && (text_[at] == ' ' || text_[at] == '\t'))
    ++at;
  return at;
}

std::size_t CsvReader::endOf(std::string_view line) const {
  return static_cast<std::size_t>(line.data() - text_.data()) + line.size();
}

/// If a quoted field starts at `at`, moves `at` past it and `rowEnd` to the end of its last line.
bool CsvReader::takeQuotedField(std::size_t& at, std::size_t& rowEnd) {
  const std::size_t open = pastPadding(at);
  if (open >= rowEnd || text_[open] != '"') return false;
  std::size_t close = text_.find('"', open + 1);
  while (close != std::string_view::npos && text_.substr(close, 2) == "\"\"")
    close = text_.find('"', close + 2);
  if (close == std::string_view::npos) return false;
  const std::size_t end = pastPadding(close + 1);
  if (end < text_.size() && text_[end] != separator_ && text_[end] != '\n' && text_[end] != '\r')
    return false;

  std::string_view field = trimmed(text_.substr(open + 1, close - open - 1));
  if (contains(field, '"')) {
    std::string& plain = unescaped_.emplace_front();
    for (std::size_t i = 0; i < field.size(); i += field[i] == '"' ? 2 : 1) plain += field[i];
    field = plain;
  }
  fields_.push_back(field);
  at = end;
  while (rowEnd < end) rowEnd = endOf(lines_.next().value());
  return true;
}

bool CsvReader::next() {
  const std::optional<std::string_view> firstLine = lines_.next();
  if (!firstLine) return false;
  line_ = lines_.number();
  fields_.clear();
  unescaped_.clear();
  std::size_t rowEnd = endOf(*firstLine);
  const std::size_t rowStart = rowEnd - firstLine->size();
  for (std::size_t at = rowStart; at <= rowEnd && fields_.size() < mostFields_; ++at) {
    if (takeQuotedField(at, rowEnd)) continue;
    const std::size_t start = at;
    while (at < rowEnd && text_[at] != separator_) ++at;
    fields_.push_back(trimmed({text_.data() + start, at - start}));
  }
  row_ = text_.substr(rowStart, rowEnd - rowStart);
  return true;
}

}  // namespace raystep::app
