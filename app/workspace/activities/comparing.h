#pragma once

#include "workspace/activities/activity.h"

namespace raystep::app {

/// Another method runs beside the stepped one.
struct Comparing final : Activity {
  explicit Comparing(std::string method) : rival(std::move(method)) {}

  Rules rules() const override {
    return {.ruler = Rules::Ruler::Never, .rival = rival, .outlivesScene = true};
  }

  std::string rival;
};

/// Each throws a `UserError`, and changes nothing, if the scene cannot be stepped so.
void chooseOptions(Workspace& workspace, const RunOptions& options);
void compareWith(Workspace& workspace, const std::string& rival);
/// Steps the other of the two.
void swapRivals(Workspace& workspace);

}  // namespace raystep::app
