#include "draw/theme.h"

#include <gtest/gtest.h>

#include <cmath>

#include "draw/fonts.h"

namespace raystep::app {
namespace {

/// As WCAG 2 defines them.
double luminance(Color color) {
  const auto linear = [](double channel) {
    channel /= 255;
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

double contrast(Color a, Color b) {
  return (std::max(luminance(a), luminance(b)) + 0.05) /
         (std::min(luminance(a), luminance(b)) + 0.05);
}

}  // namespace

TEST(Themes, GiveEveryTextEnoughContrastOnEveryBackground) {
  for (const Theme* t : {&Theme::light(), &Theme::dark()}) {
    for (const Color ink : {t->text, t->muted, t->x, t->y, t->accent, t->good, t->bad}) {
      for (const Color paper : {t->page, t->panel, t->wash, t->changed, t->entered, t->lit}) {
        EXPECT_GE(contrast(ink, paper), 4.5) << +ink.red << " on " << +paper.red;
      }
    }
    EXPECT_GE(contrast(t->onPrimary, t->primary), 4.5);
    EXPECT_GE(contrast(t->wall, t->panel), 3);
  }
}

TEST(Wrapping, BreaksAtSpacesAndKeepsACellTogether) {
  const double tenWide = textWidth("0123456789", styles::code);
  using Wrapped = std::vector<std::string>;
  EXPECT_EQ(wrapText("ışın ızgarada\n\nbiter", styles::code, tenWide),
            (Wrapped{"ışın", "ızgarada", "", "biter"}));
  EXPECT_EQ(wrapText("cell (6, 4)", styles::code, tenWide), (Wrapped{"cell", "(6, 4)"}));
  EXPECT_EQ(wrapText("ğğğğğğğğğğğğ", styles::code, tenWide), (Wrapped{"ğğğğğğğğğğ", "ğğ"}));
  EXPECT_EQ(fitText("ğğğğğğğğğğğğ", styles::code, tenWide), "ğğğğğğğğğ…");
}

}  // namespace raystep::app
