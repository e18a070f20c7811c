#pragma once

#include <span>

#include "check/replay/program_model.h"

namespace raystep::app {

/// A ray's printed moments, in the roles that a model gives them.
struct RayRows {
  RayRows(const LoggedRay& ray, const ProgramModel& model);

  int rowCount() const { return static_cast<int>(rows.size()); }
  bool resultTellsWhere() const;

  const Record* setUp = nullptr;  ///< From before the loop.
  std::span<const Record> rows;   ///< One per iteration.
  const Record* result = nullptr;
};

}  // namespace raystep::app
