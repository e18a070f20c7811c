#pragma once

#include <string_view>

#include "check/diagnosis.h"
#include "workspace/activities/activity.h"

namespace raystep::app {

/// The report on a student's log. It shows the log's ray on a copy of the map.
class CheckingLog final : public Activity {
 public:
  CheckingLog(Diagnosis diagnosis, ProgramScene map, Editor editor);

  const Diagnosis& diagnosis() const { return diagnosis_; }
  /// As the log was checked against it, with the walls that have been painted since.
  ProgramScene map() const;
  /// Puts the report's ray on the grid as it should be, by the program's method, at the step that
  /// differs.
  void showCulprit();

  bool isGuided() const override { return true; }
  Overlay overlay(const Workspace& workspace) const override;
  const CameraView& camera() const override;
  bool holdsWork(const Editor& beneath) const override;

 private:
  Diagnosis diagnosis_;
  ProgramScene map_;
  mutable std::pair<std::uint64_t, std::unique_ptr<CameraView>> camera_;  ///< By the revision.
};

/// Takes the place of the last report. Throws a `UserError` for a log that cannot be compared, and
/// then changes nothing.
void checkLog(Workspace& workspace, std::string_view text);

}  // namespace raystep::app
