#pragma once

#include "methods/column/column_run.h"
#include "methods/column/first_person.h"
#include "methods/mistakes/mistakes.h"

namespace raystep::app {

/// A column as a mistake draws it, with its own formulas and numbers.
class MistakenColumn final : public column::ColumnRun {
 public:
  MistakenColumn(const Grid& grid, const Inputs& camera, const RunOptions& options,
                 const StartWalk& startWalk, const Mistake& mistake);

  StepExplanation explain(const Moment& moment, const Catalogue& words) const override;
  int partCount(std::size_t index) const override;
  std::optional<std::size_t> firstWrongStep() const override;

 private:
  const Mistake* mistake_;
};

/// `camera` has the camera's place and direction.
column::FirstPerson firstPersonOf(const Grid& grid, const Inputs& camera, const RunOptions& options,
                                  const Mistake* mistake);

/// A column that the mistake draws otherwise, if there is one, or else any.
int columnShowing(const column::FirstPerson& view);

}  // namespace raystep::app
