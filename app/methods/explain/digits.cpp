#include "methods/explain/digits.h"

#include <algorithm>
#include <cmath>

namespace raystep::app {

int Digits::of(double number) const {
  int most = usualDecimals;
  for (const auto& [size, decimals] : raised_) {
    if (sameOnPaper(size, std::abs(number))) most = std::max(most, decimals);
  }
  return most;
}

void Digits::raise(double number, int decimals) {
  if (std::isfinite(number) && decimals > of(number))
    raised_.emplace_back(std::abs(number), decimals);
}

void Digits::raise(const Digits& other) {
  for (const auto& [size, decimals] : other.raised_) raise(size, decimals);
}

void Digits::separate(double a, double b) {
  // More digits on one side alone would tell a class which of the two the step goes on to use.
  const int decimals = std::max({decimalsToSeparate(a, b), of(a), of(b)});
  raise(a, decimals);
  raise(b, decimals);
}

}  // namespace raystep::app
