#pragma once

#include <variant>

#include "base/language/catalogue.h"
#include "methods/explain/value.h"

namespace raystep::app {

using Answer = std::variant<double, Axis, Cell, bool, Axis3>;

/// Something to predict about a step before it is shown.
struct Question {
  Message prompt;
  Answer right;
  Message reason;
  Symbol symbol{};  ///< What a number stands for.
  /// What a number comes to when it is worked out from the two decimals on the screen.
  std::optional<double> fromScreen{};
  /// The keys of the buttons for yes and for no.
  std::pair<const char*, const char*> choices{"quiz.hit", "quiz.noHit"};

  template <typename Kind>
  bool asksFor() const {
    return std::holds_alternative<Kind>(right);
  }
};

}  // namespace raystep::app
