// Where a ray meets its face, and the texture's column and rows there.

#include <algorithm>
#include <cmath>
#include <map>

#include "base/language/numbers.h"
#include "check/parts/drawn_columns.h"
#include "check/tolerances.h"
#include "formats/scene/run_options.h"

namespace raystep::app {
namespace {

/// Returns whether it is right, as `texX` follows from it.
bool testWallX(const DrawnColumns& columns, FaultsAndNotes& verdicts) {
  std::vector<ValueCheck> checks;
  for (const Drawn& drawn : columns.thoseWith(Extra::WallX, true)) {
    const State& end = drawn.compared->end;
    const Axis along = otherAxis(end.side);
    const double size = drawn.compared->inputs.cellSize()[along];
    const LoggedNumber& printed = *drawn.column().find(Extra::WallX);
    const std::string perCell = size == 1 ? "" : " / " + showNumber(size, 4);
    const double straight =
        (drawn.compared->inputs.rayPos + end.uRayDir * drawn.distance)[along] / size;
    const double slack = drawn.wallXSlack + (printed.decimals > 0 ? printed.error : 0);
    ValueCheck& check =
        checks.emplace_back(drawn.check(Extra::WallX, drawn.wallX, slack, "$h - $m"));
    check.terms = {
        {'h', columns.context.nameOf(Variable::IntrsX, along) + perCell, end.intrs[along] / size},
        {'m', columns.context.nameOf(Variable::MapX, along), 1.0 * end.map[along]}};
    check.guess("check.fits.wrongCoordinate", printed.value < 0.5 ? 0 : 1, "wall-x-axis");
    check.guess("check.fits.perpendicularPoint", straight - std::floor(straight));
    // From either edge, in cells or in pixels, and perhaps before its whole part is taken off.
    const double pixels = size * columns.context.convention.positionUnit;
    for (const double place : {drawn.wallX, 1 - drawn.wallX, end.intrs[along] / size})
      check.excused =
          check.excused || check.isNear(place) ||
          (pixels > 1 && std::abs(printed.value - place * pixels) <= 1 + drawn.wallXSlack * pixels);
  }
  const std::optional<Fault> fault = columns.commonFaultIn(checks, Part::Texture);
  verdicts.add(fault);
  return !fault;
}

/// The width that fits a face's columns best, whichever way they run.
double widthGuessedFor(const DrawnColumns& columns, WallFace face) {
  std::pair<double, double> best{HUGE_VAL, 0};
  for (const bool mirrored : {false, true}) {
    const auto widthOf = [=](const Drawn& drawn) {
      return drawn.face == face
                 ? (drawn[Extra::TexX] + 0.5) / (mirrored ? 1 - drawn.rightwards : drawn.rightwards)
                 : NAN;
    };
    const double width = medianOf(columns.all, widthOf);
    const auto misfit = [&](const Drawn& drawn) { return std::abs(widthOf(drawn) / width - 1); };
    best = std::min(best, {medianOf(columns.all, misfit), width});
  }
  constexpr double usualWidth = 64;
  const bool isLikely = best.second >= tolerance::fewestPixels && best.second <= maxScreenSide;
  return isLikely ? std::round(best.second) : usualWidth;
}

/// The starter uses `texX` as it is, and prints every digit of it.
void requireExactColumn(ValueCheck& check, double place) {
  check.tolerance = tolerance::nudge;
  check.excused = check.isNear(std::floor(place - tolerance::nudge)) ||
                  check.isNear(std::floor(place + tolerance::nudge));
  check.guess("check.fits.unrounded", place);
  check.guess("check.fits.roundedUp", std::ceil(place));
}

std::vector<ValueCheck> texXChecks(const DrawnColumns& columns, bool drawsFromRight) {
  std::map<WallFace, double> guessed;
  std::vector<ValueCheck> checks;
  for (const Drawn& drawn : columns.thoseWith(Extra::TexX, true)) {
    if (!guessed.contains(drawn.face)) guessed[drawn.face] = widthGuessedFor(columns, drawn.face);
    const std::optional<double> printed = drawn.column().number(Extra::TexWidth);
    const double width = printed.value_or(guessed[drawn.face]);
    const Fan* fan = drawn.compared->fan;
    const bool isReversed = drawsFromRight && fan != nullptr &&
                            fan->sweep() * columns.context.convention.handedness() < 0;
    const double place = isReversed ? 1 - drawn.rightwards : drawn.rightwards;
    const double share = drawn.wallXSlack + (printed ? 0 : tolerance::guessedWidth);
    const char* formula = place == drawn.wallX ? "floor($x * $w)" : "floor((1 - $x) * $w)";
    checks.push_back(drawn.check(Extra::TexX, std::floor(place * width),
                                 tolerance::texels + width * share, formula));
    checks.back().terms = {{'x', columns.context.nameOf(Extra::WallX), drawn.wallX},
                           {'w', columns.context.nameOf(Extra::TexWidth), width}};
    checks.back().guess("check.fits.mirrored", std::floor((1 - place) * width), "lodes-flips");
    if (columns.context.log.starter) requireExactColumn(checks.back(), place * width);
  }
  return checks;
}

void testTexX(const DrawnColumns& columns, FaultsAndNotes& verdicts) {
  const std::vector<ValueCheck> checks = texXChecks(columns, false);
  std::optional<Fault> fault = columns.commonFaultIn(checks, Part::Texture);
  // Lode's flips mirror every face, but for its middle.
  if (fault && (fault->axis || shareOf(fault->count, checks.size()) < tolerance::mostRays))
    fault->mistake = {};
  verdicts.add(fault);
}

/// It may yet be kept inside the texture as each pixel is read.
void doubtTexX(const DrawnColumns& columns, FaultsAndNotes& verdicts) {
  for (const Drawn& drawn : columns.thoseWith(Extra::TexWidth)) {
    if (!(drawn[Extra::TexX] <= -1 || drawn[Extra::TexX] >= drawn[Extra::TexWidth])) continue;
    const Placeholders values{{"name", columns.context.nameOf(Extra::TexX)},
                              {"got", showNumber(drawn[Extra::TexX])},
                              {"last", showNumber(drawn[Extra::TexWidth] - 1)}};
    const Message sentence =
        atLine(drawn.column().find(Extra::TexX)->line, "check.texX.outside", values);
    return verdicts.doubt(Part::Texture, drawn.ray, {sentence});
  }
}

/// Most slips in `texStep` and `texPos` show only on a wall that is taller than the screen.
void testTextureRows(const DrawnColumns& columns, FaultsAndNotes& verdicts) {
  std::vector<ValueCheck> steps;
  std::vector<ValueCheck> starts;
  for (const Drawn& drawn : columns.thoseWith(Extra::LineHeight)) {
    const double rows = drawn.column().number(Extra::TexHeight).value_or(drawn[Extra::TexWidth]);
    const double full = columns.scale / drawn.distance;
    const bool isCapped = drawn[Extra::LineHeight] == columns.cap &&
                          full > (1 + tolerance::guessedWidth) * columns.cap;
    const double height = isCapped ? full : drawn[Extra::LineHeight];
    if (!(rows > 0 && height >= 1) || std::isinf(columns.scale)) continue;
    const double top = drawn.horizon - height / 2;
    const double start = std::max(0.0, drawn.column().number(Extra::DrawStart).value_or(top));
    const double share = tolerance::pixels / height + 2 * tolerance::sameValue;
    const std::vector<ValueCheck::Term> terms{
        {'a', columns.context.nameOf(Extra::DrawStart), start},
        columns.horizonTerm(drawn, drawn.horizon),
        {'h', columns.context.nameOf(Extra::LineHeight), height},
        {'t', columns.context.nameOf(Extra::TexHeight), rows}};
    if (const LoggedNumber* step = drawn.column().find(Extra::TexStep)) {
      const double slack = rows / height * share + (step->decimals > 0 ? step->error : 0);
      steps.emplace_back(drawn.check(Extra::TexStep, rows / height, slack, "$t / $h")).terms =
          terms;
      steps.back().guess("check.fits.squeezed", rows / drawn[Extra::ScreenHeight]);
      steps.back().guessFormula("$h / $t", height / rows);
    }
    // A program may also start above the screen, at the texture's first row.
    const bool startsAbove = drawn[Extra::DrawStart] < 0 && drawn[Extra::TexPos] == 0;
    if (!drawn.column().has(Extra::TexPos) || std::isnan(top) || startsAbove) continue;
    starts.push_back(drawn.check(Extra::TexPos, (start - top) * rows / height,
                                 tolerance::texels + rows * share, "($a - $m + $h / 2) * $t / $h"));
    starts.back().terms = terms;
    // With a capped height, the right line for texPos gives 0 too.
    starts.back().guess("check.fits.fromTop", 0, isCapped ? "" : "texture-start");
  }
  verdicts.add(columns.commonFaultIn(steps, Part::Texture));
  verdicts.add(columns.commonFaultIn(starts, Part::Texture));
}

}  // namespace

void testTextures(const DrawnColumns& columns, FaultsAndNotes& verdicts) {
  // Where the fan runs from right to left, the program may draw from the right too.
  if (testWallX(columns, verdicts) &&
      columns.commonFaultIn(texXChecks(columns, true), Part::Texture))
    testTexX(columns, verdicts);
  doubtTexX(columns, verdicts);
  testTextureRows(columns, verdicts);
}

}  // namespace raystep::app
