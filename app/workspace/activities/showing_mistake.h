#pragma once

#include "workspace/activities/activity.h"

namespace raystep::app {

/// The ray as a classic mistake takes it.
struct ShowingMistake final : Activity {
  explicit ShowingMistake(const Mistake& shown) : mistake(&shown) {}

  Rules rules() const override { return {.mistake = mistake, .outlivesScene = true}; }

  const Mistake* mistake;
};

void showMistake(Workspace& workspace, const Mistake& mistake);
/// Where the mistake first changes a number.
std::optional<std::size_t> firstWrongStep(const Editor& editor, const Mistake& mistake);

}  // namespace raystep::app
