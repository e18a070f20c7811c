#include "base/language/numbers.h"

#include <gtest/gtest.h>

#include <cmath>

namespace raystep::app {

TEST(Numbers, ShowTwoDecimalsWithoutTrailingZeros) {
  EXPECT_EQ(showNumber(3), "3");
  EXPECT_EQ(showNumber(100), "100");
  EXPECT_EQ(showNumber(13.0 / 3), "4.33");
  EXPECT_EQ(showNumber(4.699999999999999), "4.7");
  EXPECT_EQ(showNumber(0.125), "0.13");
  EXPECT_EQ(showNumber(-1.25), "−1.25");
  EXPECT_EQ(showNumber(-0.0), "0");
  EXPECT_EQ(showNumber(INFINITY), "∞");
}

TEST(Numbers, RoundHalvesUpWhateverErrorTheArithmeticLeft) {
  EXPECT_EQ(showNumber((5 - 4.7) / 0.8), "0.38");
  EXPECT_EQ(showNumber((4.7 - 5) / 0.8), "−0.38");
  EXPECT_EQ(showNumber((16'001 - 16'000.7) / 0.8), "0.38");
  EXPECT_EQ(showNumber(0.374999), "0.37");
  EXPECT_EQ(showNumber(0.3 - 3 * 0.1), "0");
  EXPECT_EQ(roundedTo(0.004, 2), 0);
}

TEST(Numbers, NeverShowAsZeroWhatIsNot) {
  EXPECT_EQ(showNumber(0.00123), "0.0012");
  EXPECT_EQ(showNumber(1e-9), "1e-09");
}

TEST(Numbers, GainDigitsUntilTwoDistancesDiffer) {
  EXPECT_EQ(decimalsToSeparate(3, 4.33), 2);
  EXPECT_EQ(decimalsToSeparate(3.5355, 3.5359), 4);
  EXPECT_EQ(decimalsToSeparate(4.5, 4.500001), 6);
  EXPECT_EQ(decimalsToSeparate(4.5, 4.5000001), 8);
  EXPECT_EQ(decimalsToSeparate(0.1 + 0.2, 0.3), allDecimals);
  EXPECT_EQ(decimalsToSeparate(4.5, 4.5), 2);
  EXPECT_EQ(decimalsToSeparate(1, INFINITY), 2);
}

TEST(Numbers, AreTypedWithAPointOrAComma) {
  EXPECT_EQ(parseNumber(" 1,5 "), 1.5);
  EXPECT_EQ(parseNumber("+.5"), 0.5);
  EXPECT_EQ(parseNumber("−2e1"), -20);
  for (const char* bad : {"", "1.2.3", "1,234.5", "1 2", "abc", "+-1"})
    EXPECT_FALSE(parseNumber(bad)) << bad;
}

}  // namespace raystep::app
