#include <gtest/gtest.h>

#include <tuple>

#include "draw/formula/rich_text.h"
#include "support/scenes.h"

namespace raystep::app {

TEST(RichText, ReadsFormulasAndValuesAndKeepsTheRestAsTyped) {
  const VariableLookup names{.value = [](std::string_view name) {
    return name == "side" ? std::optional<std::string>("1.5") : std::nullopt;
  }};
  const std::vector<std::tuple<const char*, const char*, std::size_t>> cases{
      {R"(Işın "{side}" gider)", R"(Işın "1.5" gider)", 0},
      {R"($\frac{side}{{side}} \ge \sqrt{x^2 + y_1}$)", "side / 1.5 ≥ √(x^2 + y_1)", 0},
      {R"(so \sqrt{a + b} it is)", "so √(a + b) it is", 0},
      {R"(\(s = \begin{cases} -1 & x < 0 \\ 1 & \text{else} \end{cases}\))",
       "s = −1, x < 0; 1, else", 0},
      {R"($\oint{x} \cdot 2$ {typo} C:\maps)", R"(\oint{x} · 2 {typo} C:\maps)", 3},
      {R"(\{side} \\sqrt \$5, {1, 2} and $6)", R"({side} \sqrt $5, {1, 2} and $6)", 0},
      {"one\n\ntwo", "one\n\ntwo", 0}};
  for (const auto& [source, plain, unknown] : cases) {
    const RichText text = RichText::read(source, names);
    EXPECT_EQ(text.plain(), plain);
    EXPECT_EQ(text.unknown.size(), unknown) << source;
  }
}

TEST(RichText, SetsAnyJumbleOfSigns) {
  constexpr std::array pieces{
      "$",     "{",       "}", "\\frac", "\\sqrt", "^",  "_", "\\begin{cases}", "&", "\\\\",
      "\\end", "\\left|", "ş", " ",      "\\",     "\n", "x"};
  Dice dice(5);
  for (int i = 0; i < 1500; ++i) {
    std::string source = "a";
    for (int count = dice.below(40); count > 0; --count)
      source += pieces.at(static_cast<std::size_t>(dice.below(pieces.size())));
    ASSERT_GT(heightOf(setLines(RichText::read(source), {18, 300})), 0) << source;
  }
  EXPECT_FALSE(RichText::read('$' + std::string(3000, '{') + '$').unknown.empty());
}

TEST(RichText, ReadsWhatLectureNotesUse) {
  for (const char* source :
       {R"($\alpha \Omega \varphi \sin x \arctan y \vec{v} \hat{u} \lceil a \rceil \in B$)",
        R"($\begin{pmatrix} 1 & 0 \\ 0 & 1 \end{pmatrix}$)",
        R"($\text{Şayet } a < b \text{ olursa:} \\ \ \ \ \ c = \dfrac{d}{e}$)"})
    EXPECT_EQ(RichText::read(source).unknown, std::vector<std::string>{}) << source;
  EXPECT_EQ(RichText::read("$a < 0 olunca 2 yoksa 3$").plain(), "a < 0 olunca 2 yoksa 3");
  const auto lines = [](const std::string& source) {
    return setLines(RichText::read(source), {18, 300}).size();
  };
  EXPECT_EQ(lines(R"($a = 1 \\ \ \ b = 2 \\ c$)"), 3U);
}

TEST(RichText, LeavesNoSignOrIndentAloneOnALine) {
  for (const char* source :
       {R"($distance = \begin{cases} aaaaaaaaa + bbbbbbbb & x > 0 \\ 1 & x < 0 \end{cases}$)",
        R"($\ \ \ \ aaaaaaaaaaaaaaaa + bbbbbbbbbbbbbb$)"}) {
    const auto lines = setLines(RichText::read(source), {18, 280});
    ASSERT_EQ(lines.size(), 2U) << source;
    for (const auto& line : lines) EXPECT_GT(toText(line.pieces.at(0).second).size(), 8U) << source;
  }
}

TEST(RichText, WrapsALongFormula) {
  std::string source = "$x = 0";
  for (int term = 0; term < 300; ++term) source += " + \\frac{a}{b}";
  const auto lines = setLines(RichText::read(source + "$"), {18, 300});
  EXPECT_GT(lines.size(), 10U);
  for (const auto& line : lines) EXPECT_LE(line.extent.width, 300);
}

}  // namespace raystep::app
