#include "draw/formula/line_breaks.h"

#include <algorithm>

#include "base/language/text.h"

namespace raystep::app {
namespace {

/// How firmly a part holds to the one before it. Each bracket round them adds `PerBracket`.
enum Bond { Relation, Sum, Product, Glued, PerBracket };
constexpr int deepestBrackets = 3;

Bond bondBetween(const Math& before, const Math& after) {
  if (after.kind == Math::Kind::Operator) {
    if (after.text == "+" || after.text == "−" || after.text == "±") return Sum;
    const bool multiplies = after.text == "×" || after.text == "·" || after.text == "*" ||
                            after.text == "/" || after.text == "÷";
    return multiplies ? Product : Relation;
  }
  return before.text.ends_with(' ') && after.text != " " ? Relation : Glued;
}

class LineBreaker {
 public:
  LineBreaker(const Math& row, const MathStyle& style) : style_(style) { add(row); }

  std::vector<Math> lines() && {
    fill(0, parts_.size());
    return std::move(lines_);
  }

 private:
  /// Rows within rows become one, and a word that is wider than a line becomes several.
  void add(const Math& math) {
    if (math.kind == Math::Kind::Row) {
      for (const Math& part : math.parts)
        add(math.stress == Math::Stress::Normal ? part : part.stressed(math.stress));
      return;
    }
    const double width = widthOf(math);
    const double room = style_.room - indentWidth();
    if (math.parts.empty() && width > room && room > 2 * style_.size && math.text.size() > 4) {
      Math piece = math;
      for (std::string& text : wrapText(math.text, {Face::SansBold, style_.size}, room)) {
        piece.text = std::move(text);
        addPart(piece, widthOf(piece));
      }
      return;
    }
    addPart(math, width);
  }

  void addPart(const Math& part, double width) {
    const int bond = parts_.empty() ? Glued : bondBetween(parts_.back(), part);
    bonds_.push_back(bond + PerBracket * std::clamp(brackets_, 0, deepestBrackets) +
                     (part.kind == Math::Kind::Scripts ? 100 : 0));
    brackets_ += (part.text.ends_with('(') ? 1 : 0) - (part.text == ")" ? 1 : 0);
    parts_.push_back(part);
    lefts_.push_back(lefts_.back() + width);
  }

  double widthOf(const Math& part) const {
    return measureMath(part, {.size = style_.size, .bold = style_.bold}).width;
  }

  double indentWidth() const { return textWidth("  ", {Face::Sans, style_.size}); }

  void startLine() {
    const bool isOnlyIndent = used_ < style_.room / 3 && trimmed(toText(lines_.back())).empty();
    if (used_ <= indentWidth() || isOnlyIndent) return;
    lines_.push_back(Math::row({Math::plain("  ")}));
    used_ = indentWidth();
  }

  void write(Math part, double width) {
    lines_.back().parts.push_back(std::move(part));
    used_ += width;
  }

  /// Sets the parts from `first` to `end`: whole if a line can hold them, else piece by piece.
  void fill(std::size_t first, std::size_t end, bool inSum = false) {
    const double width = lefts_[end] - lefts_[first] + closing_;
    // Before one part that fills a line, such as a brace of cases, a sign is not left alone.
    const bool keepsSign = end - first == 2 && parts_[first].kind == Math::Kind::Operator &&
                           indentWidth() + width > style_.room;
    if (used_ + width > style_.room && !keepsSign) startLine();
    if (used_ + width <= style_.room || end - first == 1) {
      for (; first < end; ++first) write(parts_[first], lefts_[first + 1] - lefts_[first]);
      return;
    }
    const auto bondAt = [this](std::size_t index) {
      return bonds_.begin() + static_cast<std::ptrdiff_t>(index);
    };
    const int weakest = *std::min_element(bondAt(first + 1), bondAt(end));
    // "a + b" over "× c" would read as (a + b) × c, so a product that is broken gets brackets.
    const bool bracketed = inSum && weakest % PerBracket == Product;
    const double bracket = textWidth("(", {Face::Sans, style_.size});
    if (bracketed) {
      const std::size_t sign = first;
      first += parts_[sign].kind == Math::Kind::Operator ? 1 : 0;
      if (first > sign) fill(sign, first);
      write(Math::plain("("), bracket);
      closing_ += bracket;
    }
    while (first < end) {
      const auto next = static_cast<std::size_t>(
          std::find(bondAt(first + 1), bondAt(end), weakest) - bonds_.begin());
      fill(std::exchange(first, next), next, weakest % PerBracket == Sum);
    }
    if (!bracketed) return;
    closing_ -= bracket;
    write(Math::plain(")"), bracket);
  }

  MathStyle style_;
  std::vector<Math> parts_;
  std::vector<int> bonds_;
  std::vector<double> lefts_{0};  ///< Where each part would start on one endless line.
  int brackets_ = 0;
  std::vector<Math> lines_{Math()};
  double used_ = 0;
  double closing_ = 0;  ///< Kept free for brackets that are still open.
};

}  // namespace

std::vector<Math> breakIntoLines(const Math& row, const MathStyle& style) {
  return LineBreaker(row, style).lines();
}

}  // namespace raystep::app
