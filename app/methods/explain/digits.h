#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/language/numbers.h"
#include "methods/explain/value.h"

namespace raystep::app {

/// How many decimals each number of a step is shown with. It goes by the number and not by its
/// name, so that the card, the picture and the tables agree wherever they show one.
class Digits {
 public:
  int of(double number) const;
  double shown(double number) const { return shownValue(number, of(number)); }
  std::string show(double number) const { return showNumber(number, of(number)); }
  std::string show(const Value& value) const { return showValue(value, of(value.number)); }
  std::string show(Vec2 pair) const { return '(' + show(pair.x) + ", " + show(pair.y) + ')'; }

  /// Never takes decimals away.
  void raise(double number, int decimals);
  void raise(const Digits& other);
  /// Gives both as many as the finer has, and enough to show which is the smaller.
  void separate(double a, double b);

  bool operator==(const Digits&) const = default;

 private:
  std::vector<std::pair<double, int>> raised_;  ///< By the size of a number, without its sign.
};

}  // namespace raystep::app
