#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/language/text.h"
#include "draw/figure.h"
#include "draw/formula/rich_text.h"
#include "methods/run.h"

namespace raystep::app {

/// A table or a plot under a card's words.
struct CardInset {
  double lines;  ///< Its height, in lines of the card's notes.
  std::function<void(Figure&, const Rect&, TextStyle)> draw;
};

/// The step card's content.
struct Card {
  const Catalogue* words;
  Annotation annotation;
  std::optional<Annotation> translation{};  ///< Shown too, when both languages are.
  bool explainsAddition = false;  ///< Only the first card with the "added" tag explains it.
  std::vector<CardInset> insets{};
  std::optional<RichText> rich{};  ///< In place of the annotation's text.
};

Card cardOf(const Moment& moment, const Catalogue& words, const Run* pinned = nullptr);

struct CardTextStyle {
  double text;
  double formula;
  bool compact =
      false;  ///< Y leaves out the symbols that X has shown, and additions take one line.
  bool formulasFirst = false;
  /// An equation that would be taller than this is set in the lecture's least type.
  double tallestEquation = std::numeric_limits<double>::infinity();

  /// For what is said in passing.
  TextStyle note() const {
    return {Face::Sans, std::min(text, std::max(styles::small.size, text * 0.8))};
  }
};

/// 22 and 28 pixels when presenting at 1280 × 720.
inline constexpr CardTextStyle leastLectureType{16, 20.4};

/// A piece of the card that is never split.
struct CardBlock {
  enum class Kind : std::uint8_t { Heading, Words, Test, Formula, Equation };

  Kind kind;
  double height;
  std::function<void(Figure&, Vec2 corner)> draw;
  double gapBefore = 0;
  bool addition = false;
  bool broken = false;  ///< In the middle of a formula, for want of width.
  bool startsParagraph = false;

  bool continues() const { return gapBefore == 0 && !startsParagraph; }
};

/// A card set in one type and width. The card must outlive it.
class CardLayout {
 public:
  /// Some of the blocks under the heading.
  struct Page {
    std::size_t first = 0;
    std::size_t end = 0;
  };

  CardLayout(const Card& card, CardTextStyle type, double width);

  /// The first of `types` in which the card fits with no formula broken, or else the last.
  static CardLayout fitted(const Card& card, const std::vector<CardTextStyle>& types, Vec2 room);

  Page whole() const { return {0, body_.size()}; }
  double height(Page page) const;
  double height() const { return height(whole()); }
  /// As few pages as hold it. None is empty, unless the card is.
  std::vector<Page> split(double room) const;
  bool hasResults(Page page) const;
  std::size_t equationsBefore(std::size_t block) const;
  /// Room that is left over goes between the blocks.
  void draw(Figure& figure, Vec2 corner, Page page, double room) const;

 private:
  std::span<const CardBlock> blocksOf(Page page) const {
    return std::span(body_).subspan(page.first, page.end - page.first);
  }
  bool hasAddition(Page page) const;
  bool breaksFormula() const;

  const Card* card_;
  CardTextStyle type_;
  double width_;
  std::vector<CardBlock> heading_;
  std::vector<CardBlock> body_;
  std::vector<CardBlock> footnote_;  ///< Empty where there is room for it in the heading.
};

}  // namespace raystep::app
