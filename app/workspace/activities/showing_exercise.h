#pragma once

#include "workspace/activities/activity.h"

namespace raystep::app {

/// One exercise of a homework, to be stepped in front of the class.
class ShowingExercise final : public Activity {
 public:
  ShowingExercise(const Scene& exercise, const LocalText& title);

  bool isGuided() const override { return true; }
  Overlay overlay(const Workspace& workspace) const override;
  bool canGoBack(const Workspace& /*workspace*/) const override { return !editor().view().problem; }
  void addTo(ActivityRecord& record, const Editor& beneath) const override;
};

/// A homework's ray stays off the disk, unless the teacher has drawn on it or changed it.
void addWorkOnExercise(ActivityRecord& record, const Editor& editor);

}  // namespace raystep::app
