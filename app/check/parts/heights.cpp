// A wall's height, and the rows where it starts and ends.

#include <algorithm>
#include <array>
#include <cmath>

#include "base/language/numbers.h"
#include "check/parts/drawn_columns.h"
#include "check/tolerances.h"
#include "formats/scene/run_options.h"

namespace raystep::app {
namespace {

void testLineHeight(const DrawnColumns& columns, FaultsAndNotes& verdicts) {
  const double fishEye = medianOf(columns.all, [](const Drawn& drawn) {
    return drawn[Extra::LineHeight] * drawn.compared->end.rayTravelDistance;
  });
  const double slope =
      medianOf(columns.all, [](auto& one) { return one[Extra::LineHeight] / one.distance; });
  const bool isStated = columns.context.log.starter.has_value();
  const double size = columns.context.map.scene.inputs.cellWidth;
  const LogField distance =
      columns.context.log.has(Extra::Distance) ? Extra::Distance : Extra::PerpWallDist;
  const double unit = columns.context.convention.distanceUnit;
  // A fitted constant is quoted as a whole number, where that hardly changes it.
  const bool isRounded = !isStated && columns.scale * unit * tolerance::sameValue > 1;
  const double scale = isRounded ? std::round(columns.scale * unit) / unit : columns.scale;
  std::vector<ValueCheck> checks;
  for (const Drawn& drawn : columns.thoseWith(Extra::LineHeight)) {
    const double expected = std::min(
        scale / drawn.distance,
        drawn[Extra::LineHeight] == columns.cap && columns.cap > 0 ? columns.cap : HUGE_VAL);
    const double share = tolerance::sameValue + drawn.distanceSlack / drawn.distance;
    ValueCheck& check = checks.emplace_back(
        drawn.check(Extra::LineHeight, expected, tolerance::pixels + expected * share,
                    drawn.isDistancePrinted ? "$k / $d" : "$k / ($t * $c)"));
    const double travelled = drawn.compared->end.rayTravelDistance;
    check.terms = {{'k', isStated ? "screenHeight * cellWidth" : "", scale * unit},
                   {'d', columns.context.nameOf(distance), drawn.distance * unit},
                   {'t', "|hit - pos|", travelled * unit},
                   {'c', "cos(rayAngle - playerAngle)", drawn.distance / travelled}};
    check.guess("check.fits.uncorrected", fishEye / drawn.compared->end.rayTravelDistance,
                "fisheye");
    check.guess("check.fits.multiplied", slope * drawn.distance);
    check.guessFormula("$k / (int)$d", columns.scale / size / std::trunc(drawn.distance / size));
  }
  std::optional<Fault> fault = columns.commonFaultIn(checks, Part::Height);
  // Where the printed distance is the perpendicular one, only the height's line is wrong.
  const bool hasRightDistance = columns.context.log.has(distance) && !columns.context.isUncorrected;
  if (fault && fault->mistake == "fisheye" && !hasRightDistance) fault->part = Part::Distance;
  if (fault && !isStated) fault->sentences.push_back({"check.height.scale"});
  verdicts.add(fault);
}

void testWallEnd(const DrawnColumns& columns, FaultsAndNotes& verdicts, LogField field,
                 double sign) {
  double lowest = 0;
  for (const Drawn& drawn : columns.all) lowest = std::fmax(lowest, drawn[Extra::DrawEnd]);
  const double usual = medianOf(columns.all, [=](const Drawn& drawn) {
    return drawn[field] > 0 ? drawn[field] - sign * drawn[Extra::LineHeight] / 2 : NAN;
  });
  std::vector<ValueCheck> checks;
  for (const Drawn& drawn : columns.thoseWith(field)) {
    const double horizon = std::isnan(drawn.horizon) ? usual : drawn.horizon;
    const double screen = drawn.column().number(Extra::ScreenHeight).value_or(lowest);
    const double height = drawn[Extra::LineHeight];
    const double free = horizon + sign * height / 2;
    const double bottom = screen > 0 ? screen : HUGE_VAL;
    const auto onScreen = [bottom](double row) { return keepWithin(row, 0, bottom); };
    const std::array formulas{"$m - $h / 2", "$m + $h / 2"};
    const char* formula = onScreen(free) == free ? formulas[sign < 0 ? 0 : 1] : "";
    ValueCheck& check =
        checks.emplace_back(drawn.check(field, onScreen(free), tolerance::pixels, formula));
    check.terms = {{'h', columns.context.nameOf(Extra::LineHeight), height},
                   columns.horizonTerm(drawn, horizon)};
    check.guessFormula(sign < 0 ? "$m - $h" : "$m + $h", onScreen(horizon + sign * height));
    check.guessFormula(formulas[sign < 0 ? 1 : 0], onScreen(horizon - sign * height / 2));
    // It may as well be kept on the screen later, as each pixel is put.
    check.excused = std::isnan(free) || check.isNear(free);
  }
  verdicts.add(columns.commonFaultIn(checks, Part::Height));
}

/// Any scale is right, but one that is far from the usual is likelier a mix of units.
void doubtHeightScale(const DrawnColumns& columns, FaultsAndNotes& verdicts) {
  const std::vector<Drawn> rays = columns.thoseWith(Extra::LineHeight);
  if (rays.size() < tolerance::fewestRaysInFan || !std::isfinite(columns.scale)) return;
  const Drawn& first = rays[0];
  const double size = first.compared->inputs.cellWidth;
  const double fromOneCell = columns.scale / size;
  const Cell usual = Lens().screen;
  std::optional<double> screen = first.column().number(Extra::ScreenHeight);
  const std::optional<double> width = first.compared->logged->inputs.number(Extra::ScreenWidth);
  if (!screen && width > tolerance::lowestWall) screen = *width * usual.y / usual.x;
  const bool isOdd =
      screen ? std::max(fromOneCell / *screen, *screen / fromOneCell) > tolerance::oddHeight
             : fromOneCell < tolerance::lowestWall;
  if (!isOdd) return;
  const double height = screen.value_or(usual.y) * size / first.distance;
  const Placeholders values{{"name", columns.context.nameOf(Extra::LineHeight)},
                            {"got", showNumber(first[Extra::LineHeight])},
                            {"usual", showNumber(std::round(height))}};
  const std::size_t line = first.column().find(Extra::LineHeight)->line;
  verdicts.doubt(Part::Height, first.ray, {atLine(line, "check.height.size", values)});
}

}  // namespace

void testHeights(const DrawnColumns& columns, FaultsAndNotes& verdicts) {
  if (columns.movesHorizon) verdicts.note({"check.note.horizon"});
  testLineHeight(columns, verdicts);
  testWallEnd(columns, verdicts, Extra::DrawStart, -1);
  testWallEnd(columns, verdicts, Extra::DrawEnd, 1);
  doubtHeightScale(columns, verdicts);
}

}  // namespace raystep::app
