#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "check/parts/value_check.h"
#include "raystep/slice.h"

namespace raystep::app {

/// A ray that ends on the right wall, with what the program drew for it.
struct Drawn {
  std::size_t ray;
  const ComparedRay* compared;
  double distance = 0;  ///< The perpendicular one: the program's, if it printed that.
  double distanceSlack = 0;
  bool isDistancePrinted = false;
  WallFace face{};
  double wallX = 0;
  double rightwards = 0;  ///< The same place, counted as the program's columns run.
  double wallXSlack = 0;
  double horizon = NAN;  ///< The screen row of the wall's middle, in its frame.

  const LogRecord& column() const { return compared->logged->column; }
  double operator[](LogField field) const { return column().number(field).value_or(NAN); }
  ValueCheck check(LogField field, double right, double slack, const char* formula) const {
    const bool dependsOnSide =
        field == Extra::Face || field == Extra::WallX || field == Extra::TexX;
    const LoggedNumber* printed = column().find(field);
    return {ray,
            dependsOnSide ? std::optional(compared->end.side) : std::nullopt,
            {compared->end.iteration, field, right, (*this)[field], printed->line},
            slack,
            formula};
  }
};

/// The rays that a log draws walls for, and the scale and the horizon that it draws them with.
struct DrawnColumns {
  explicit DrawnColumns(const CheckContext& checked);

  /// Those that print the field. On a face's edge either face may be right, so `clearOfEdges`.
  std::vector<Drawn> thoseWith(LogField field, bool clearOfEdges = false) const;
  ValueCheck::Term horizonTerm(const Drawn& drawn, double horizon) const;
  /// Like `faultIn`, but a few stray rays are no fault.
  std::optional<Fault> commonFaultIn(const std::vector<ValueCheck>& checks, Part part) const;

  const CheckContext& context;
  std::vector<Drawn> all;
  double scale = 0;  ///< A wall's height times its distance.
  double cap = 0;    ///< The greatest height.
  bool movesHorizon = false;

 private:
  void findHeightScale();
  void findHorizons();
};

void testHeights(const DrawnColumns& columns, FaultsAndNotes& verdicts);
void testFaces(const DrawnColumns& columns, FaultsAndNotes& verdicts);
void testTextures(const DrawnColumns& columns, FaultsAndNotes& verdicts);

}  // namespace raystep::app
