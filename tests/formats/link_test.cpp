#include "formats/link/link.h"

#include <gtest/gtest.h>

#include "base/language/text.h"
#include "formats/load.h"
#include "support/sandbox.h"
#include "support/scenes.h"

namespace raystep::app {
namespace {

/// Links that people have shared must open for good. Never change this file.
std::string firstVersionLink() {
  return std::string(trimmed(projectFile("tests/data/link_v1.txt")));
}

std::string linkRefusal(const std::string& fragment) {
  const auto failure = failureOf([&] { readLink(fragment); });
  return failure ? failure->message.key : "";
}

}  // namespace

TEST(Links, OfTheFirstVersionStillOpen) {
  const Link expected{{defaultScene(), {"İlk ışın", "A first ray"}}, 19, Language::Turkish};
  EXPECT_EQ(readLink(firstVersionLink()), expected);
}

TEST(Links, GiveBackTheViewBitForBit) {
  Dice dice(5);
  for (std::size_t i = 0; i < 100; ++i) {
    const Link link{{randomScene(dice), {"<ğ>\n#", std::to_string(i)}}, i, bothLanguages[i % 2]};
    const std::string fragment = writeLink(link);
    EXPECT_EQ(fragment.find_first_of("+/=%# "), std::string::npos);
    ASSERT_EQ(readLink(fragment), link);
  }
}

TEST(Links, CarryWhatElseIsShown) {
  ViewState viewState{.tab = Tab::Code, .mistake = "no-abs", .cameraDir = Vec2{1, 0}};
  viewState.markup = {defaultScene().inputs, {{{{1, 2}, {3.25, 4}}, true}, {{{0, 0}}, false}}};
  const Link link{{defaultScene()}, 3, Language::Turkish, viewState};
  EXPECT_EQ(readLink(writeLink(link)), link);
}

TEST(Links, AreRefusedWhereverTheyAreCut) {
  const std::string whole = firstVersionLink();
  for (std::size_t length = 0; length < whole.size(); ++length) {
    EXPECT_EQ(linkRefusal(whole.substr(0, length)), "link.damaged") << length;
  }
}

TEST(Links, NeverOpenAnotherViewAfterOneWrongCharacter) {
  const std::string whole = firstVersionLink();
  const Link meant = readLink(whole);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string wrong = whole;
    wrong[at] = wrong[at] == 'A' ? 'B' : 'A';
    failureOf([&] { EXPECT_EQ(readLink(wrong), meant) << at; });
  }
}

TEST(Links, NameANewerVersion) { EXPECT_EQ(linkRefusal("v4.anything"), "link.newer"); }

TEST(Links, HoldALargePlainGridButNoHugeOrNoisyOne) {
  const auto refusalFor = [](const Grid& grid) {
    const Link link{{Scene{grid, defaultScene().inputs}}};
    const auto failure = failureOf([&] { EXPECT_TRUE(readLink(writeLink(link)) == link); });
    return failure ? failure->message.key : "";
  };
  EXPECT_EQ(refusalFor(Grid(1024, 1024)), "");
  EXPECT_EQ(refusalFor(Grid(2048, 1024)), "link.tooLong");
  Grid noisy(700, 700);
  Dice dice(1);
  for (int i = 0; i < 700 * 700; ++i) noisy.setWall({i % 700, i / 700}, dice.oneIn(2));
  EXPECT_EQ(refusalFor(noisy), "link.tooLong");
}

}  // namespace raystep::app
