#pragma once

#include <string_view>

#include "check/diagnosis.h"
#include "workspace/activities/activity.h"

namespace raystep::app {

/// The report on a student's log.
struct CheckingLog final : Activity {
  CheckingLog(Diagnosis found, ViewState view)
      : diagnosis(std::move(found)), viewBefore(std::move(view)) {}

  Rules rules() const override { return {.ruler = Rules::Ruler::Never, .lit = lit}; }
  column::FirstPerson firstPerson(const Editor& editor) const override;

  /// Takes away the log's method, column, screen and field of view.
  void leave(Editor& editor) const;

  Diagnosis diagnosis;
  ViewState viewBefore;
  std::string_view lit;
};

/// Takes the place of the last verdict, even where it throws a `UserError` for a log that cannot be
/// compared.
void checkLog(Workspace& workspace, std::string_view text);

/// Puts the report's ray on the grid as it should be, by the program's method, at the step that
/// differs.
void showCulprit(Workspace& workspace);

}  // namespace raystep::app
