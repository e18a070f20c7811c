#pragma once

#include <string>

#include "methods/mistakes/mistakes.h"
#include "workspace/activities/activity.h"

namespace raystep::app {

/// The ray as a classic mistake takes it, or beside another method's. Its view says which.
class ShowingVariant final : public Activity {
 public:
  using Activity::Activity;

  bool isGuided() const override { return true; }
  std::optional<Message> goForward(Workspace& workspace) override;
  void addTo(ActivityRecord& record, const Editor& beneath) const override;
};

// Each throws a `UserError`, and changes nothing, if the scene cannot be stepped so.

/// On the user's scene. As a `puzzle`, its name and its mend wait for the next press.
void showMistake(Workspace& workspace, const Mistake& mistake, bool puzzle = false);
/// On a scene in which it shows.
void showExampleOf(Workspace& workspace, const Mistake& mistake, bool puzzle = false);

void compareWith(Workspace& workspace, const std::string& method);
/// Steps the other of the two.
void swapCompared(Workspace& workspace);

/// A mistake, a report and an exercise each speak of their own method, so another ends them.
void chooseOptions(Workspace& workspace, const RunOptions& options);

}  // namespace raystep::app
