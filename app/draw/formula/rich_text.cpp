#include "draw/formula/rich_text.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/language/text.h"
#include "draw/formula/line_breaks.h"

namespace raystep::app {
namespace {

/// How long a formula is that starts with a command and has no `$` round it: up to a blank outside
/// braces.
std::size_t lengthOfBareFormula(std::string_view text) {
  constexpr std::string_view end = "\\end{cases}";
  if (text.starts_with("\\begin{cases}") && contains(text, end)) return text.find(end) + end.size();
  int depth = 0;
  std::size_t length = 0;
  for (; length < text.size() && (depth > 0 || !isBlank(text[length])); ++length)
    depth += text[length] == '{' ? 1 : text[length] == '}' ? -1 : 0;
  return length;
}

class RichReader {
 public:
  RichReader(std::string_view source, const VariableLookup& names) : rest_(source), names_(names) {}

  RichText all() {
    while (!rest_.empty()) {
      if (!takeBlank() && !takeFormula() && !takeValue()) takeLetter();
    }
    return std::move(text_);
  }

 private:
  RichText::Word& word() {
    std::vector<RichText::Word>& words = text_.paragraphs.back();
    if (std::exchange(afterBlank_, false) || words.empty()) words.emplace_back();
    return words.back();
  }

  void addWords(std::string_view words) {
    RichText::Word& open = word();
    if (open.empty() || open.back().kind != Math::Kind::Words) open.push_back(Math::words(""));
    open.back().text += words;
  }

  void addFormula(std::vector<Math> lines) {
    for (Math& line : lines) {
      if (&line != lines.data()) text_.paragraphs.emplace_back();
      if (!line.parts.empty()) word().push_back(std::move(line));
    }
  }

  bool takeBlank() {
    if (!isBlank(rest_[0])) return false;
    if (rest_[0] == '\n') text_.paragraphs.emplace_back();
    rest_.remove_prefix(1);
    return afterBlank_ = true;
  }

  bool takeFormula() {
    using Fence = std::pair<std::string_view, std::string_view>;
    for (const auto& [open, close] :
         std::array{Fence{"$$", "$$"}, Fence{"$", "$"}, Fence{"\\(", "\\)"}, Fence{"\\[", "\\]"}}) {
      const std::size_t end =
          rest_.starts_with(open) ? rest_.find(close, open.size()) : std::string_view::npos;
      if (end == std::string_view::npos) continue;
      addFormula(readLatex(rest_.substr(open.size(), end - open.size()), names_, text_.unknown));
      rest_.remove_prefix(end + close.size());
      return true;
    }
    if (rest_[0] != '\\' || leadingLetters(rest_.substr(1)).empty()) return false;
    const std::string_view source = rest_.substr(0, lengthOfBareFormula(rest_));
    const std::size_t known = text_.unknown.size();
    std::vector<Math> formula = readLatex(source, names_, text_.unknown);
    text_.unknown.size() == known ? addFormula(std::move(formula)) : addWords(source);
    rest_.remove_prefix(source.size());
    return true;
  }

  bool takeValue() {
    const std::string_view name = nameInBraces(rest_);
    if (name.empty()) return false;
    const std::string typed(rest_.substr(0, name.size() + 2));
    const std::optional<std::string> value = names_.value(name);
    addWords(value ? *value : text_.unknown.emplace_back(typed));
    rest_.remove_prefix(typed.size());
    return true;
  }

  void takeLetter() {
    if (rest_[0] == '\\' && rest_.find_first_of("\\{}$", 1) == 1) rest_.remove_prefix(1);
    addWords(rest_.substr(0, 1));
    rest_.remove_prefix(1);
  }

  std::string_view rest_;
  const VariableLookup& names_;
  RichText text_{{{}}, {}};
  bool afterBlank_ = false;
};

/// A word that is wider than a line, in pieces that are not.
RichText::Word brokenToFit(const RichText::Word& word, const MathStyle& style) {
  RichText::Word pieces;
  for (const Math& math : word) {
    if (math.kind != Math::Kind::Words) {
      for (Math& line : breakIntoLines(math, style)) pieces.push_back(std::move(line));
      continue;
    }
    for (std::string& piece :
         wrapText(math.text, TextStyle{Face::Sans, style.size}.bold(style.bold), style.room))
      pieces.push_back(Math::words(std::move(piece)));
  }
  return pieces;
}

/// So that no line ends inside "(6, 4.7)".
std::vector<RichText::Word> withPairsJoined(const std::vector<RichText::Word>& words) {
  constexpr std::size_t longestPairStart = 16;
  std::vector<RichText::Word> joinedWords;
  for (const RichText::Word& word : words) {
    const auto isProse = [](const RichText::Word& one) {
      return one.size() == 1 && one[0].kind == Math::Kind::Words;
    };
    const bool follows = !joinedWords.empty() && isProse(joinedWords.back()) && isProse(word);
    std::string* before = follows ? &joinedWords.back()[0].text : nullptr;
    if (follows && before->starts_with('(') && before->ends_with(',') && !contains(*before, ')') &&
        before->size() < longestPairStart) {
      *before += ' ' + word[0].text;
    } else {
      joinedWords.push_back(word);
    }
  }
  return joinedWords;
}

void append(RichLine& line, const Math& piece, const MathExtent& measured, double gap) {
  const double left = line.pieces.empty() ? 0 : line.extent.width + gap;
  // Prose is kept in one piece, so that an export can be searched.
  if (piece.kind == Math::Kind::Words && !line.pieces.empty() &&
      line.pieces.back().second.kind == Math::Kind::Words) {
    line.pieces.back().second.text += (gap > 0 ? " " : "") + piece.text;
  } else {
    line.pieces.emplace_back(left, piece);
  }
  line.extent = {left + measured.width, std::max(line.extent.above, measured.above + 1),
                 std::max(line.extent.below, measured.below + 1)};
}

}  // namespace

RichText RichText::read(std::string_view source, const VariableLookup& names) {
  return RichReader(trimmed(source), names).all();
}

RichText RichText::of(std::string_view prose) {
  RichText text;
  for (const std::string_view line : split(prose, '\n')) {
    std::vector<Word>& words = text.paragraphs.emplace_back();
    for (const std::string_view word : split(line, ' ')) {
      if (!word.empty()) words.push_back({Math::words(std::string(word))});
    }
  }
  return text;
}

std::string RichText::plain() const {
  const auto wordAsText = [](const Word& word) {
    return std::string(trimmed(toText(Math::row(word))));
  };
  const auto asLine = [&](const auto& words) { return joined(mapped(words, wordAsText), " "); };
  return joined(mapped(paragraphs, asLine), "\n");
}

void RichLine::draw(Figure& figure, Vec2 corner) const {
  for (const auto& [left, math] : pieces)
    drawMath(figure, math, corner + Vec2{left, extent.above}, style);
}

std::vector<RichLine> setLines(const RichText& text, const MathStyle& style) {
  const double width = style.room;
  const TextStyle prose = TextStyle{Face::Sans, style.size}.bold(style.bold);
  const RichLine blank{style, {0, prose.lineHeight() / 2, prose.lineHeight() / 2}};
  std::vector<RichLine> lines;
  for (const std::vector<RichText::Word>& paragraph : text.paragraphs) {
    lines.emplace_back(blank).startsParagraph = true;
    for (const RichText::Word& word : withPairsJoined(paragraph)) {
      double gap = textWidth(" ", prose);
      double needed = measureMath(Math::row(word), {.size = style.size, .bold = style.bold}).width;
      for (const Math& piece : needed > width ? brokenToFit(word, blank.style) : word) {
        const MathExtent measured = measureMath(piece, blank.style);
        const bool goesOn = piece.kind == Math::Kind::Row && gap == 0 &&
                            lines.back().pieces.back().second.kind == piece.kind &&
                            word.size() == 1;
        if (goesOn ||
            (!lines.back().pieces.empty() &&
             lines.back().extent.width + gap + std::max(measured.width, std::exchange(needed, 0)) >
                 width))
          lines.push_back(blank);
        append(lines.back(), piece, measured, gap);
        gap = needed = 0;
      }
    }
  }
  return lines;
}

double heightOf(const std::vector<RichLine>& lines) {
  double height = 0;
  for (const RichLine& line : lines) height += line.extent.height();
  return height;
}

void drawLines(Figure& figure, Vec2 corner, const std::vector<RichLine>& lines) {
  for (const RichLine& line : lines) {
    line.draw(figure, corner);
    corner.y += line.extent.height();
  }
}

}  // namespace raystep::app
