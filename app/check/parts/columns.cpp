// What is drawn for a ray: its wall's height, its face and its texture.

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "base/language/numbers.h"
#include "check/parts/value_check.h"
#include "check/tolerances.h"
#include "raystep/slice.h"

namespace raystep::app {
namespace {

constexpr std::string_view faceLetters = "NSWE";  // In the order of `WallFace`.

/// A ray that ends on the right wall, with what the program drew for it.
struct Drawn {
  std::size_t ray;
  const ComparedRay* compared;
  double distance = 0;  ///< The perpendicular one: the program's, if it printed that.
  double distanceSlack = 0;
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
    return {ray,
            dependsOnSide ? std::optional(compared->end.side) : std::nullopt,
            {compared->end.iteration, field, right, (*this)[field], column().line},
            slack,
            formula};
  }
};

std::optional<Drawn> drawnFor(const CheckContext& context, std::size_t index) {
  const ComparedRay& ray = context.rays[index];
  const State& end = ray.end;
  if (!ray.logged->isDrawn() || !end.hit || context.map.isDoor(end.map) ||
      ray.logged->column.line == context.log.unfinishedLine)
    return std::nullopt;
  const double size = ray.inputs.cellSize()[otherAxis(end.side)];
  const double travelled = end.rayTravelDistance;
  const double right = travelled * (ray.facing ? ray.cosine() : 1 / end.rayDirLen);
  const double printed = ray.distance == nullptr ? right : ray.distance->value;
  const double error = std::min({std::abs(printed - right), std::abs(printed - travelled),
                                 std::abs(printed - travelled / end.rayDirLen)});
  if (!(printed > 0 && error < tolerance::sameValue * right + tolerance::longestMarch * size))
    return std::nullopt;
  Drawn drawn{index, &ray, right, ray.slack + error + tolerance::guessedCosine * right};
  if (ray.distance != nullptr && ray.distance->field != Variable::RayTravelDistance &&
      (!context.isUncorrected || !ray.facing))
    std::tie(drawn.distance, drawn.distanceSlack) = std::pair(printed, ray.distance->error);
  const Slice slice = sliceOf({end.uRayDir, ray.inputs.cellSize()}, end);
  const double turning = ray.fan != nullptr ? ray.fan->sweep() : context.convention.handedness();
  drawn.face = slice.face;
  drawn.wallX = slice.wallX;
  drawn.rightwards = runsBackwards(slice.face) == (turning > 0) ? 1 - slice.wallX : slice.wallX;
  drawn.wallXSlack =
      tolerance::sameValue + (ray.slack / ray.steepness(tolerance::flattestRay) + 2 * error) / size;
  return drawn;
}

class ColumnTester {
 public:
  ColumnTester(const CheckContext& context, FaultsAndNotes& verdicts)
      : context_(context), verdicts_(verdicts) {
    for (std::size_t ray = 0; ray < context.rays.size(); ++ray) {
      if (const std::optional<Drawn> drawn = drawnFor(context, ray)) all_.push_back(*drawn);
    }
    findHeightScale();
    findHorizons();
  }

  void run() {
    testLineHeight();
    testWallEnd(Extra::DrawStart, -1);
    testWallEnd(Extra::DrawEnd, 1);
    testFaces();
    // Where the fan runs from right to left, the program may draw from the right too.
    if (testWallX() && commonFaultIn(texXChecks(true), Part::Texture)) testTexX();
    doubtTexX();
    testTextureRows();
  }

 private:
  std::vector<Drawn> thoseWith(LogField field, bool clearOfEdges = false) const {
    std::vector<Drawn> rays = all_;
    std::erase_if(rays, [=](const Drawn& drawn) {
      return !drawn.column().has(field) ||
             (clearOfEdges && std::min(drawn.wallX, 1 - drawn.wallX) <= drawn.wallXSlack);
    });
    return rays;
  }
  ValueCheck::Term horizonTerm(const Drawn& drawn, double horizon) const {
    const bool isMiddle = 2 * horizon == drawn[Extra::ScreenHeight];
    return {'m', isMiddle ? context_.nameOf(Extra::ScreenHeight) + " / 2" : "", horizon};
  }
  std::optional<Fault> commonFaultIn(const std::vector<ValueCheck>& checks, Part part) const {
    std::optional<Fault> fault = faultIn(checks, part, context_);
    if (fault && shareOf(fault->count, checks.size()) <= tolerance::strayShare) fault.reset();
    return fault;
  }

  /// A program may scale its heights by any constant, and may cap them.
  void findHeightScale() {
    for (const Drawn& drawn : all_) cap_ = std::fmax(cap_, drawn[Extra::LineHeight]);
    // The product is between those of a truncated height and a rounded one.
    scale_ = std::abs(medianOf(all_, [this](const Drawn& drawn) {
      return drawn[Extra::LineHeight] < cap_ ? (drawn[Extra::LineHeight] + 0.25) * drawn.distance
                                             : NAN;
    }));
    if (scale_ > 0 || all_.empty()) return;
    // Every wall as high as the screen may be a small room. Any other height is no cap.
    const double screen = all_[0][Extra::ScreenHeight];
    scale_ = cap_ >= screen - 1 ? HUGE_VAL
             : cap_ > 0         ? cap_ * all_[0].distance
                                : screen * all_[0].compared->inputs.cellWidth;
    if (cap_ < screen - 1) cap_ = HUGE_VAL;
  }

  /// Looking up moves the horizon, for a whole frame and for both ends of its walls alike.
  void findHorizons() {
    std::map<const Fan*, std::vector<double>> middles;
    for (const Drawn& drawn : all_) {
      if (drawn[Extra::DrawStart] <= 0 || drawn[Extra::DrawEnd] >= drawn[Extra::ScreenHeight] - 1)
        continue;
      const double half = drawn[Extra::LineHeight] / 2;
      const double middle = drawn.column().has(Extra::DrawStart) ? drawn[Extra::DrawStart] + half
                                                                 : drawn[Extra::DrawEnd] - half;
      if (!std::isnan(middle) &&
          !(std::abs(drawn[Extra::DrawEnd] - half - middle) > tolerance::pixels))
        middles[drawn.compared->fan].push_back(middle);
    }
    std::map<const Fan*, double> horizons;
    for (const auto& [fan, rows] : middles) {
      const auto [lowest, highest] = std::minmax_element(rows.begin(), rows.end());
      if (*highest - *lowest <= tolerance::pixels) horizons[fan] = medianOf(rows, std::identity());
    }
    // Walls of one height fit some horizon under any formula, so most frames have to agree.
    if (2 * horizons.size() <= middles.size()) horizons.clear();
    double horizon = horizons.empty() ? NAN : horizons.begin()->second;
    for (Drawn& drawn : all_) {
      if (horizons.contains(drawn.compared->fan)) horizon = horizons[drawn.compared->fan];
      const double middle = drawn[Extra::ScreenHeight] / 2;
      const bool isMoved = std::abs(horizon - middle) > tolerance::pixels;
      drawn.horizon = isMoved || std::isnan(middle) ? horizon : middle;
      if (isMoved) verdicts_.note({"check.note.horizon"});
    }
  }

  void testLineHeight() {
    const double fishEye = medianOf(all_, [](const Drawn& drawn) {
      return drawn[Extra::LineHeight] * drawn.compared->end.rayTravelDistance;
    });
    const double slope =
        medianOf(all_, [](auto& one) { return one[Extra::LineHeight] / one.distance; });
    const double size = context_.map.scene.inputs.cellWidth;
    const LogField distance =
        context_.log.has(Extra::Distance) ? Extra::Distance : Extra::PerpWallDist;
    std::vector<ValueCheck> checks;
    for (const Drawn& drawn : thoseWith(Extra::LineHeight)) {
      const double expected = std::min(
          scale_ / drawn.distance, drawn[Extra::LineHeight] == cap_ && cap_ > 0 ? cap_ : HUGE_VAL);
      const double share = tolerance::sameValue + drawn.distanceSlack / drawn.distance;
      ValueCheck& check = checks.emplace_back(drawn.check(
          Extra::LineHeight, expected, tolerance::pixels + expected * share, "$k / $d"));
      check.terms = {{'k', {}, std::round(scale_)},
                     {'d', context_.nameOf(distance), drawn.distance}};
      check.guess("check.fits.uncorrected", fishEye / drawn.compared->end.rayTravelDistance,
                  "fisheye");
      check.guess("check.fits.multiplied", slope * drawn.distance);
      check.guessFormula("$k / (int)$d", scale_ / size / std::trunc(drawn.distance / size));
    }
    std::optional<Fault> fault = commonFaultIn(checks, Part::Height);
    if (fault && fault->mistake == "fisheye") fault->part = Part::Distance;
    if (fault) fault->sentences.push_back({"check.height.scale"});
    verdicts_.add(fault);
  }

  void testWallEnd(LogField field, double sign) {
    double lowest = 0;
    for (const Drawn& drawn : all_) lowest = std::fmax(lowest, drawn[Extra::DrawEnd]);
    const double usual = medianOf(all_, [=](const Drawn& drawn) {
      return drawn[field] > 0 ? drawn[field] - sign * drawn[Extra::LineHeight] / 2 : NAN;
    });
    std::vector<ValueCheck> checks;
    for (const Drawn& drawn : thoseWith(field)) {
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
      check.terms = {{'h', context_.nameOf(Extra::LineHeight), height},
                     horizonTerm(drawn, horizon)};
      check.guessFormula(sign < 0 ? "$m - $h" : "$m + $h", onScreen(horizon + sign * height));
      check.guessFormula(formulas[sign < 0 ? 1 : 0], onScreen(horizon - sign * height / 2));
      // It may as well be kept on the screen later, as each pixel is put.
      check.excused = std::isnan(free) || check.isNear(free);
    }
    verdicts_.add(commonFaultIn(checks, Part::Height));
  }

  void testFaces() {
    const std::vector<Drawn> rays = thoseWith(Extra::Face, true);
    const auto faceOnCompass = [this](const Drawn& drawn) {
      const State& end = drawn.compared->end;
      return faceLetters.find(
          letterOf(context_.convention.onCompass(along(end.side, -end.step[end.side]))));
    };
    // All four may be named for the way the player looks. Each face that was seen has a vote.
    std::map<std::size_t, int> votes;
    const auto printedFace = [](const Drawn& one) {
      return static_cast<unsigned>(one[Extra::Face]);
    };
    for (const Drawn& drawn : rays)
      votes[faceOnCompass(drawn)] += printedFace(drawn) == (faceOnCompass(drawn) ^ 1U) ? 1 : -1;
    const bool isOpposite = shareWhere(votes, [](auto vote) { return vote.second > 0; }) > 0.5;
    std::vector<ValueCheck> checks;
    for (const Drawn& drawn : rays) {
      const std::size_t right = faceOnCompass(drawn) ^ (isOpposite ? 1U : 0U);
      checks.push_back(drawn.check(Extra::Face, static_cast<double>(right), 0, ""));
      checks.back().said = atLine(drawn.column().line, "check.face",
                                  {{"got", faceLetters.at(printedFace(drawn))},
                                   {"expected", faceLetters.at(right)},
                                   {"cell", showCell(drawn.compared->end.map)}});
    }
    std::optional<Fault> fault = commonFaultIn(checks, Part::Face);
    if (fault && fault->axis &&
        (static_cast<int>(fault->difference->got) ^ 1) ==
            static_cast<int>(fault->difference->expected))
      fault->sentences.push_back({"check.face.pairs"});
    verdicts_.add(fault);
  }

  /// Returns whether it is right, as `texX` follows from it.
  bool testWallX() {
    std::vector<ValueCheck> checks;
    for (const Drawn& drawn : thoseWith(Extra::WallX, true)) {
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
          {'h', context_.nameOf(Variable::IntrsX, along) + perCell, end.intrs[along] / size},
          {'m', context_.nameOf(Variable::MapX, along), 1.0 * end.map[along]}};
      check.guess("check.fits.wrongCoordinate", printed.value < 0.5 ? 0 : 1, "wall-x-axis");
      check.guess("check.fits.perpendicularPoint", straight - std::floor(straight));
      // From either edge, in cells or in pixels, and perhaps before its whole part is taken off.
      const double pixels = size * context_.convention.positionUnit;
      for (const double place : {drawn.wallX, 1 - drawn.wallX, end.intrs[along] / size})
        check.excused = check.excused || check.isNear(place) ||
                        (pixels > 1 &&
                         std::abs(printed.value - place * pixels) <= 1 + drawn.wallXSlack * pixels);
    }
    const std::optional<Fault> fault = commonFaultIn(checks, Part::Texture);
    verdicts_.add(fault);
    return !fault;
  }

  /// The width that fits a face's columns best, whichever way they run.
  double widthGuessedFor(WallFace face) const {
    std::pair<double, double> best{HUGE_VAL, 0};
    for (const bool mirrored : {false, true}) {
      const auto widthOf = [=](const Drawn& drawn) {
        return drawn.face == face ? (drawn[Extra::TexX] + 0.5) /
                                        (mirrored ? 1 - drawn.rightwards : drawn.rightwards)
                                  : NAN;
      };
      const double width = medianOf(all_, widthOf);
      const auto misfit = [&](const Drawn& drawn) { return std::abs(widthOf(drawn) / width - 1); };
      best = std::min(best, {medianOf(all_, misfit), width});
    }
    constexpr double usualWidth = 64;
    const bool isLikely = best.second >= tolerance::fewestPixels && best.second <= maxScreenSide;
    return isLikely ? std::round(best.second) : usualWidth;
  }

  std::vector<ValueCheck> texXChecks(bool drawsFromRight) const {
    std::map<WallFace, double> guessed;
    std::vector<ValueCheck> checks;
    for (const Drawn& drawn : thoseWith(Extra::TexX, true)) {
      if (!guessed.contains(drawn.face)) guessed[drawn.face] = widthGuessedFor(drawn.face);
      const std::optional<double> printed = drawn.column().number(Extra::TexWidth);
      const double width = printed.value_or(guessed[drawn.face]);
      const Fan* fan = drawn.compared->fan;
      const bool isReversed =
          drawsFromRight && fan != nullptr && fan->sweep() * context_.convention.handedness() < 0;
      const double place = isReversed ? 1 - drawn.rightwards : drawn.rightwards;
      const double share = drawn.wallXSlack + (printed ? 0 : tolerance::guessedWidth);
      const char* formula = place == drawn.wallX ? "floor($x * $w)" : "floor((1 - $x) * $w)";
      checks.push_back(drawn.check(Extra::TexX, std::floor(place * width),
                                   tolerance::texels + width * share, formula));
      checks.back().terms = {{'x', context_.nameOf(Extra::WallX), drawn.wallX},
                             {'w', context_.nameOf(Extra::TexWidth), width}};
      checks.back().guess("check.fits.mirrored", (1 - place) * width, "lodes-flips");
    }
    return checks;
  }

  void testTexX() {
    const std::vector<ValueCheck> checks = texXChecks(false);
    std::optional<Fault> fault = commonFaultIn(checks, Part::Texture);
    // Lode's flips mirror every face, but for its middle.
    if (fault && (fault->axis || shareOf(fault->count, checks.size()) < tolerance::mostRays))
      fault->mistake = {};
    verdicts_.add(fault);
  }

  /// It may yet be kept inside the texture as each pixel is read.
  void doubtTexX() {
    for (const Drawn& drawn : thoseWith(Extra::TexWidth)) {
      if (!(drawn[Extra::TexX] <= -1 || drawn[Extra::TexX] >= drawn[Extra::TexWidth])) continue;
      const Placeholders values{{"name", context_.nameOf(Extra::TexX)},
                                {"got", showNumber(drawn[Extra::TexX])},
                                {"last", showNumber(drawn[Extra::TexWidth] - 1)}};
      const Message sentence = atLine(drawn.column().line, "check.texX.outside", values);
      return verdicts_.doubt(Part::Texture, drawn.ray, {sentence});
    }
  }

  /// Most slips in `texStep` and `texPos` show only on a wall that is taller than the screen.
  void testTextureRows() {
    std::vector<ValueCheck> steps;
    std::vector<ValueCheck> starts;
    for (const Drawn& drawn : thoseWith(Extra::LineHeight)) {
      const double rows = drawn.column().number(Extra::TexHeight).value_or(drawn[Extra::TexWidth]);
      const double full = scale_ / drawn.distance;
      const bool isCapped =
          drawn[Extra::LineHeight] == cap_ && full > (1 + tolerance::guessedWidth) * cap_;
      const double height = isCapped ? full : drawn[Extra::LineHeight];
      if (!(rows > 0 && height >= 1) || std::isinf(scale_)) continue;
      const double top = drawn.horizon - height / 2;
      const double start = std::max(0.0, drawn.column().number(Extra::DrawStart).value_or(top));
      const double share = tolerance::pixels / height + 2 * tolerance::sameValue;
      const std::vector<ValueCheck::Term> terms{{'a', context_.nameOf(Extra::DrawStart), start},
                                                horizonTerm(drawn, drawn.horizon),
                                                {'h', context_.nameOf(Extra::LineHeight), height},
                                                {'t', context_.nameOf(Extra::TexHeight), rows}};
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
                                   tolerance::texels + rows * share,
                                   "($a - $m + $h / 2) * $t / $h"));
      starts.back().terms = terms;
      // With a capped height, the right line for texPos gives 0 too.
      starts.back().guess("check.fits.fromTop", 0, isCapped ? "" : "texture-start");
    }
    verdicts_.add(commonFaultIn(steps, Part::Texture));
    verdicts_.add(commonFaultIn(starts, Part::Texture));
  }

  const CheckContext& context_;
  FaultsAndNotes& verdicts_;
  std::vector<Drawn> all_;
  double scale_ = 0;  ///< A wall's height times its distance.
  double cap_ = 0;    ///< The greatest height.
};

}  // namespace

void testColumns(const CheckContext& context, FaultsAndNotes& verdicts) {
  ColumnTester(context, verdicts).run();
}

}  // namespace raystep::app
