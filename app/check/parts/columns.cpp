#include <algorithm>
#include <cmath>
#include <map>

#include "base/language/numbers.h"
#include "check/parts/value_check.h"
#include "raystep/slice.h"

namespace raystep::app {
namespace {

constexpr std::array faceLetters{"N", "S", "W", "E"};
constexpr double widestTexture = 4096;

/// A ray that ends on the right wall, with what the program drew for it.
struct Drawn {
  std::size_t ray;
  const ComparedRay* compared;
  const Record* column;
  double distance;  ///< The perpendicular one: the program's own, if it printed that.
  double distanceSlack;
  WallFace face;
  double wallX;
  double rightwards;  ///< The same place, counted as the program's columns run.
  double wallXSlack;

  Axis side() const { return compared->end.side; }
  bool isClearOfEdges() const { return std::min(wallX, 1 - wallX) > wallXSlack; }
  Difference differenceIn(Field field, double expected) const {
    return {compared->end.iteration, field, expected, column->number(field).value(), column->line};
  }
};

std::vector<Drawn> drawnIn(const CheckContext& context) {
  std::vector<Drawn> all;
  for (std::size_t ray = 0; ray < context.rays().size(); ++ray) {
    const ComparedRay& compared = context.rays()[ray];
    const State& end = compared.end;
    if (!compared.logged->isDrawn() || !end.hit || context.map().isDoor(end.map) ||
        compared.logged->column.line == context.log().unfinishedLine)
      continue;
    const double size = compared.inputs.cellSize()[otherAxis(end.side)];
    const double right =
        end.rayTravelDistance * (compared.facing ? compared.cosine() : 1 / end.rayDirLen);
    const double own = compared.distance == nullptr ? right : compared.distance->value;
    const auto isNear = [&](double value) {
      return std::abs(own - value) < 0.01 * value + 0.12 * size;
    };
    if (!isNear(right) && !isNear(end.rayTravelDistance) &&
        !isNear(end.rayTravelDistance / end.rayDirLen))
      continue;
    const bool printedIsPerpendicular =
        compared.distance != nullptr &&
        (std::abs(own / end.rayTravelDistance - 1) > 2e-3 || !compared.facing) &&
        compared.distance->field != Variable::RayTravelDistance;
    const double rough = std::min({std::abs(own - right), std::abs(own - end.rayTravelDistance),
                                   std::abs(own - end.rayTravelDistance / end.rayDirLen)});
    const Slice slice = sliceOf({end.uRayDir, compared.inputs.cellSize()}, end);
    const double turning =
        compared.fan ? context.fans()[*compared.fan].sweep() : context.handedness();
    all.push_back(
        {ray, &compared, &compared.logged->column, printedIsPerpendicular ? own : right,
         printedIsPerpendicular ? compared.distance->error : compared.slack + 4e-3 * right,
         slice.face, slice.wallX,
         runsBackwards(slice.face) == (turning > 0) ? 1 - slice.wallX : slice.wallX,
         0.01 + (compared.slack / std::max(0.02, std::abs(end.uRayDir[end.side])) + 2 * rough) /
                    size});
  }
  return all;
}

std::vector<Drawn> thoseWith(std::vector<Drawn> all, Field field, bool clearOfEdges) {
  std::erase_if(all, [=](const Drawn& drawn) {
    return !drawn.column->has(field) || !(drawn.distance > 0) ||
           (clearOfEdges && !drawn.isClearOfEdges());
  });
  return all;
}

/// A few rays in a long log may have met what the map does not show, such as a sprite.
std::optional<Fault> commonFaultIn(const std::vector<ValueCheck>& checks, Part part,
                                   const CheckContext& context) {
  std::optional<Fault> fault = faultIn(checks, part, context);
  return fault && 50 * fault->count > checks.size() ? fault : std::nullopt;
}

/// The heights as the program scales them. Any constant will do, and so will a cap.
struct Heights {
  explicit Heights(const std::vector<Drawn>& all) {
    const std::vector<Drawn> rays = thoseWith(all, Extra::LineHeight, false);
    std::vector<double> products;
    for (const Drawn& drawn : rays)
      cap = std::max(cap, drawn.column->number(Extra::LineHeight).value());
    for (const Drawn& drawn : rays) {
      const double height = drawn.column->number(Extra::LineHeight).value();
      if (height < cap) products.push_back((height + 0.25) * drawn.distance);
    }
    const std::optional<double> screen =
        rays.empty() ? std::nullopt : rays[0].column->number(Extra::ScreenHeight);
    isKnown = !products.empty();
    scale = std::abs(isKnown ? medianOf(products) : cap * (rays.empty() ? 0 : rays[0].distance));
    // Every wall as high as the screen may be a small room. Any other height is no cap.
    if (!isKnown && screen && cap >= *screen - 1) scale = HUGE_VAL;
    if (!isKnown && screen && cap < *screen - 1) cap = HUGE_VAL;
    if (screen && scale == 0) scale = *screen * rays[0].compared->inputs.cellWidth;
  }

  double scale = 0;
  double cap = 0;
  bool isKnown = false;
};

std::optional<Fault> testLineHeight(const CheckContext& context, const std::vector<Drawn>& all,
                                    const Heights& heights) {
  std::vector<ValueCheck> checks;
  std::vector<double> fishEyes;
  std::vector<double> slopes;
  const std::vector<Drawn> rays = thoseWith(all, Extra::LineHeight, false);
  for (const Drawn& drawn : rays) {
    fishEyes.push_back(drawn.column->number(Extra::LineHeight).value() *
                       drawn.compared->end.rayTravelDistance);
    slopes.push_back(drawn.column->number(Extra::LineHeight).value() / drawn.distance);
  }
  const double fishEye = medianOf(fishEyes);
  const double slope = medianOf(slopes);
  const double size = context.map().scene.inputs.cellWidth;
  for (const Drawn& drawn : rays) {
    const double height = heights.scale / drawn.distance;
    const double expected =
        drawn.column->number(Extra::LineHeight) == heights.cap && heights.cap > 0
            ? std::min(height, heights.cap)
            : height;
    const std::string name =
        context.nameOf(context.log().has(Extra::Distance) ? Extra::Distance : Extra::PerpWallDist);
    const Terms terms =
        Terms().add('k', {}, std::round(heights.scale)).add('d', name, drawn.distance);
    checks.push_back(
        {drawn.ray,
         std::nullopt,
         drawn.differenceIn(Extra::LineHeight, expected),
         2 + expected * (0.012 + drawn.distanceSlack / drawn.distance),
         terms.worked("$k / $d"),
         {{{"check.fits.uncorrected"}, fishEye / drawn.compared->end.rayTravelDistance, "fisheye"},
          {{"check.fits.multiplied"}, slope * drawn.distance},
          Guess::formula(terms.named("$k / (int)$d"),
                         heights.scale / size / std::trunc(drawn.distance / size))}});
  }
  std::optional<Fault> fault = commonFaultIn(checks, Part::Height, context);
  if (fault && fault->mistake == "fisheye") fault->part = Part::Distance;
  if (fault) fault->sentences.push_back({"check.height.scale"});
  return fault;
}

std::optional<Fault> testWallEnds(const CheckContext& context, const std::vector<Drawn>& all,
                                  Field field) {
  const std::vector<Drawn> rays = thoseWith(thoseWith(all, Extra::LineHeight, false), field, false);
  const double sign = field == Extra::DrawStart ? -1 : 1;
  std::vector<double> screens;
  double furthest = 0;
  for (const Drawn& drawn : rays) {
    const double own = drawn.column->number(field).value();
    if (own > 0)
      screens.push_back(2 * own - sign * drawn.column->number(Extra::LineHeight).value());
    furthest = std::max(furthest, own);
  }
  std::vector<ValueCheck> checks;
  const double guessed = std::max(medianOf(screens), sign > 0 ? furthest : 0);
  for (const Drawn& drawn : rays) {
    const double screen = drawn.column->number(Extra::ScreenHeight).value_or(guessed);
    const double height = drawn.column->number(Extra::LineHeight).value();
    const double free = (screen + sign * height) / 2;
    const Terms terms = Terms()
                            .add('s', context.nameOf(Extra::ScreenHeight), screen)
                            .add('h', context.nameOf(Extra::LineHeight), height);
    // It may as well be kept on the screen later, as each pixel is put.
    const bool unclamped = std::abs(drawn.column->number(field).value() - free) <= 2.5;
    const double expected = unclamped ? free : keepWithin(free, 0, screen);
    checks.push_back(
        {drawn.ray,
         std::nullopt,
         drawn.differenceIn(field, expected),
         2.5,
         expected == free ? terms.worked(sign < 0 ? "($s - $h) / 2" : "($s + $h) / 2") : "",
         {Guess::formula(terms.named(sign < 0 ? "$s / 2 - $h" : "$s / 2 + $h"),
                         keepWithin(screen / 2 + sign * height, 0, screen)),
          Guess::formula(terms.named(sign < 0 ? "($s + $h) / 2" : "($s - $h) / 2"),
                         keepWithin((screen - sign * height) / 2, 0, screen))}});
  }
  return commonFaultIn(checks, Part::Height, context);
}

std::optional<Fault> testFaces(const CheckContext& context, const std::vector<Drawn>& all) {
  const std::vector<Drawn> rays = thoseWith(all, Extra::Face, true);
  const auto nameOnMap = [&context](const Drawn& drawn) {
    return static_cast<int>(drawn.face) ^
           (drawn.side() == Axis::Y && context.handedness() < 0 ? 1 : 0);
  };
  // All four may be named for the way the player looks. Each face that was seen has a vote.
  std::map<int, int> votes;
  for (const Drawn& drawn : rays)
    votes[nameOnMap(drawn)] += drawn.column->number(Extra::Face) == (nameOnMap(drawn) ^ 1) ? 1 : -1;
  const int opposite =
      2 * static_cast<std::size_t>(std::count_if(
              votes.begin(), votes.end(), [](const auto& vote) { return vote.second > 0; })) >
              votes.size()
          ? 1
          : 0;
  std::vector<ValueCheck> checks;
  for (const Drawn& drawn : rays) {
    const Difference difference = drawn.differenceIn(Extra::Face, nameOnMap(drawn) ^ opposite);
    const Placeholders values{
        {"line", std::to_string(difference.line)},
        {"got", faceLetters.at(static_cast<std::size_t>(difference.got))},
        {"expected", faceLetters.at(static_cast<std::size_t>(difference.expected))},
        {"cell", context.cellText(drawn.compared->end.map)}};
    checks.push_back({.ray = drawn.ray,
                      .axis = drawn.side(),
                      .difference = difference,
                      .said = Message{"check.face", values}});
  }
  std::optional<Fault> fault = commonFaultIn(checks, Part::Face, context);
  if (fault && fault->axis &&
      (static_cast<int>(fault->difference->got) ^ 1) ==
          static_cast<int>(fault->difference->expected))
    fault->sentences.push_back({"check.face.pairs"});
  return fault;
}

std::optional<Fault> testWallX(const CheckContext& context, const std::vector<Drawn>& all) {
  std::vector<ValueCheck> checks;
  for (const Drawn& drawn : thoseWith(all, Extra::WallX, true)) {
    const State& end = drawn.compared->end;
    const Axis along = otherAxis(end.side);
    const double size = drawn.compared->inputs.cellSize()[along];
    const Printed& own = *drawn.column->find(Extra::WallX);
    const Terms terms =
        Terms()
            .add('h',
                 context.nameOf(onAxis(Variable::IntrsX, along)) +
                     (size == 1 ? "" : " / " + showNumber(size, 4)),
                 end.intrs[along] / size)
            .add('m', context.nameOf(onAxis(Variable::MapX, along)), end.map[along]);
    const Vec2 straight = drawn.compared->inputs.rayPos + end.uRayDir * drawn.distance;
    ValueCheck check{drawn.ray,
                     end.side,
                     drawn.differenceIn(Extra::WallX, drawn.wallX),
                     drawn.wallXSlack + (own.decimals > 0 ? own.error : 0),
                     terms.worked("$h - $m"),
                     {{{"check.fits.wrongCoordinate"},
                       std::clamp(std::round(own.value), 0.0, 1.0),
                       "wall-x-axis"},
                      {{"check.fits.perpendicularPoint"},
                       straight[along] / size - std::floor(straight[along] / size)}}};
    // From either edge, in cells or in pixels, and perhaps before its whole part is taken off.
    for (const double place : {drawn.wallX, 1 - drawn.wallX, end.intrs[along] / size}) {
      check.excused =
          check.excused || check.isNear(place) ||
          (size > 1 && std::abs(own.value - place * size) <= 1 + drawn.wallXSlack * size);
    }
    checks.push_back(std::move(check));
  }
  return commonFaultIn(checks, Part::Texture, context);
}

/// The width that fits a face's columns best, whichever way they run.
double widthGuessedFor(WallFace face, const std::vector<Drawn>& rays) {
  std::pair<double, double> best{HUGE_VAL, 0};
  for (const bool mirrored : {false, true}) {
    std::vector<double> widths;
    for (const Drawn& drawn : rays) {
      const double place = mirrored ? 1 - drawn.rightwards : drawn.rightwards;
      if (drawn.face == face)
        widths.push_back((drawn.column->number(Extra::TexX).value() + 0.5) / place);
    }
    const double width = medianOf(widths);
    for (double& one : widths) one = std::abs(one / width - 1);
    if (medianOf(widths) < best.first - 1e-9) best = {medianOf(widths), width};
  }
  return best.second < 4 || best.second > widestTexture ? 64 : std::round(best.second);
}

std::optional<Fault> testTexX(const CheckContext& context, const std::vector<Drawn>& all) {
  const std::vector<Drawn> rays = thoseWith(all, Extra::TexX, true);
  std::map<WallFace, double> guessed;
  std::vector<ValueCheck> checks;
  for (const Drawn& drawn : rays) {
    if (!guessed.contains(drawn.face)) guessed[drawn.face] = widthGuessedFor(drawn.face, rays);
    const std::optional<double> printed = drawn.column->number(Extra::TexWidth);
    const double width = printed.value_or(guessed[drawn.face]);
    const Terms terms = Terms()
                            .add('x', context.nameOf(Extra::WallX), drawn.wallX)
                            .add('w', context.nameOf(Extra::TexWidth), width);
    const double tolerance = 1.6 + width * (drawn.wallXSlack + (printed ? 0 : 0.05));
    checks.push_back(
        {drawn.ray,
         drawn.side(),
         drawn.differenceIn(Extra::TexX, std::floor(drawn.rightwards * width)),
         tolerance,
         terms.worked(drawn.rightwards == drawn.wallX ? "floor($x * $w)" : "floor((1 - $x) * $w)"),
         {{{"check.fits.mirrored"}, (1 - drawn.rightwards) * width, "lodes-flips"}}});
  }
  std::optional<Fault> fault = commonFaultIn(checks, Part::Texture, context);
  // Lode's flips mirror every face, but for its middle.
  if (fault && (fault->axis || 10 * fault->count < 7 * checks.size())) fault->mistake = {};
  return fault;
}

/// It may yet be kept inside as each pixel is read.
std::optional<Fault> doubtAboutTexX(const CheckContext& context, const std::vector<Drawn>& all) {
  for (const Drawn& drawn : thoseWith(thoseWith(all, Extra::TexX, false), Extra::TexWidth, false)) {
    const double own = drawn.column->number(Extra::TexX).value();
    const double width = drawn.column->number(Extra::TexWidth).value();
    if (own > -1 && own < width) continue;
    return Fault{Part::Texture,
                 drawn.ray,
                 {{"check.texX.outside",
                   {{"line", std::to_string(drawn.column->line)},
                    {"name", context.nameOf(Extra::TexX)},
                    {"got", showNumber(own)},
                    {"last", showNumber(width - 1)}}}},
                 false};
  }
  return std::nullopt;
}

std::optional<Fault> testTexPos(const CheckContext& context, const std::vector<Drawn>& all,
                                const Heights& heights) {
  std::vector<ValueCheck> checks;
  for (const Drawn& drawn :
       thoseWith(thoseWith(all, Extra::LineHeight, false), Extra::TexPos, false)) {
    const Record& column = *drawn.column;
    const std::optional<double> screen = column.number(Extra::ScreenHeight);
    const std::optional<double> rows = column.has(Extra::TexHeight)
                                           ? column.number(Extra::TexHeight)
                                           : column.number(Extra::TexWidth);
    const double own = column.number(Extra::LineHeight).value();
    const double height =
        own == heights.cap && heights.isKnown ? std::max(own, heights.scale / drawn.distance) : own;
    if (!screen || !rows || !(height >= 1) || std::isinf(heights.scale)) continue;
    const double top = column.number(Extra::DrawStart).value_or((*screen - height) / 2);
    // A program may also start above the screen, at the texture's first row.
    if (top < 0 && column.has(Extra::DrawStart) && column.number(Extra::TexPos) == 0) continue;
    const double start = std::max(0.0, top);
    const Terms terms = Terms()
                            .add('a', context.nameOf(Extra::DrawStart), start)
                            .add('s', context.nameOf(Extra::ScreenHeight), *screen)
                            .add('h', context.nameOf(Extra::LineHeight), height)
                            .add('t', context.nameOf(Extra::TexHeight), *rows);
    checks.push_back(
        {drawn.ray,
         std::nullopt,
         drawn.differenceIn(Extra::TexPos, (start - (*screen - height) / 2) * *rows / height),
         1.2 + *rows * (2.5 / height + 0.01),
         terms.worked("($a - ($s - $h) / 2) * $t / $h"),
         {{{"check.fits.fromTop"}, 0, "texture-start"}}});
  }
  return commonFaultIn(checks, Part::Texture, context);
}

}  // namespace

void testColumns(const CheckContext& context, Verdicts& verdicts) {
  const std::vector<Drawn> all = drawnIn(context);
  const Heights heights(all);
  verdicts.add(testLineHeight(context, all, heights));
  verdicts.add(testWallEnds(context, all, Extra::DrawStart));
  verdicts.add(testWallEnds(context, all, Extra::DrawEnd));
  verdicts.add(testFaces(context, all));
  verdicts.add(testWallX(context, all));
  std::optional<Fault> texX = testTexX(context, all);
  // Where the fan runs from right to left, the program may draw from the right too.
  std::vector<Drawn> fromRight = all;
  for (Drawn& drawn : fromRight) {
    if (drawn.compared->fan &&
        context.fans()[*drawn.compared->fan].sweep() * context.handedness() < 0)
      drawn.rightwards = 1 - drawn.rightwards;
  }
  if (texX && testTexX(context, fromRight)) verdicts.add(std::move(texX));
  verdicts.add(doubtAboutTexX(context, all));
  verdicts.add(testTexPos(context, all, heights));
}

}  // namespace raystep::app
