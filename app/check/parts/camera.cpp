#include <algorithm>
#include <cmath>
#include <set>
#include <span>
#include <tuple>

#include "base/language/numbers.h"
#include "check/parts/check_context.h"
#include "check/tolerances.h"

namespace raystep::app {
namespace {

using tolerance::degree;

/// Tests the rays of one position and view, by the largest of their fans.
class FrameTester {
 public:
  FrameTester(const CheckContext& context, std::span<const Fan> fans)
      : context_(context),
        fans_(fans),
        fan_(*std::max_element(fans.begin(), fans.end(),
                               [](const Fan& a, const Fan& b) { return a.size() < b.size(); })),
        inputs_(context.log.rays[fan_.first].inputs) {}

  std::vector<Fault> run() {
    testForFan();
    if (!faults_.empty() || fan_.size() < tolerance::fewestRaysInFan || !fan_.turns())
      return faults_;
    testPlane();
    if (faults_.empty()) testSweep();
    return faults_;
  }

 private:
  void add(const char* key, bool sure, const Placeholders& values = {},
           std::string_view mistake = {}) {
    if (sure && usesOneComponent())
      std::tie(key, mistake) = std::pair("check.camera.oneComponent", "");
    const std::size_t ray = fans_[0].first;
    faults_.push_back({Part::Camera, ray, {atLine(context_.lineOf(ray), key, values)}, sure});
    faults_.back().count = rayCount();
    faults_.back().mistake = mistake;
  }
  std::size_t rayCount() const { return fans_.back().first + fans_.back().size() - fans_[0].first; }
  static Placeholders angle(double radians) {
    return {{"angle", showNumber(std::abs(radians) / degree, 1)}};
  }

  /// `rayDirY = dirY + planeX * cameraX` moves both components alike, in every frame.
  bool usesOneComponent() const {
    const auto isDiagonal = [](const Fan& fan) {
      return std::abs(fan.chord().x - fan.chord().y) <= 2 * fan.noise;
    };
    const auto moves = [](const Fan& fan) { return length(fan.chord()) > 2 * fan.noise; };
    return shareWhere(context_.fans, isDiagonal) == 1 && shareWhere(context_.fans, moves) > 0;
  }

  void testForFan() {
    const std::size_t rays = rayCount();
    std::size_t still = 0;
    std::size_t smooth = 0;
    std::set<std::pair<double, double>> distinct;
    Interval lengths = Interval::of(length(fans_[0].dirs[0]));
    for (const Fan& fan : fans_) {
      if (fan.size() >= tolerance::fewestRays) (fan.turns() ? smooth : still) += fan.size();
      for (const Vec2 dir : fan.dirs) {
        distinct.emplace(dir.x, dir.y);
        lengths = lengths.including(length(dir));
      }
    }
    if (rays < 2 * tolerance::fewestRaysInFan || 2 * smooth >= rays) return;
    const Placeholders values{{"rays", rays}, {"count", distinct.size()}};
    const bool lengthsDiffer = lengths.high > (1 + tolerance::unitLength) * lengths.low;
    const bool isLikeEdge = lengths.high > 1 + tolerance::unitLength;
    // Without columns, this may be one ray a frame from a player who turns now and then.
    const bool sure = context_.log.has(Extra::Column) || lengthsDiffer;
    if (2 * distinct.size() > rays) {
      if (2 * still <= rays) return add("check.camera.noFan", false, values);
      if (lengthsDiffer) add("check.camera.parallel", true, values, "unturned-plane");
    } else if (2 * still > rays && (sure || distinct.size() > 1 || isLikeEdge)) {
      add("check.camera.fewDirections", sure, values,
          distinct.size() <= 3 && sure && isLikeEdge ? "integer-camera-x" : "");
    }
  }

  void testPlane() {
    const std::optional<Vec2> plane = fan_.footOfPlane ? fan_.chord() : inputs_.pair(Extra::PlaneX);
    std::optional<Vec2> dir = inputs_.pair(Extra::FacingX);
    // A plane is one unit ahead. One that is nearer, though its middle is not, missed a turn.
    const Vec2 middle = between(fan_.dirs.front(), fan_.dirs.back(),
                                0.5 + 0.5 / static_cast<double>(fan_.size() - 1));
    if (!dir && fan_.footOfPlane && length(*fan_.footOfPlane) < 1 - tolerance::sameValue &&
        std::abs(length(middle) - 1) < tolerance::unitLength)
      dir = middle;
    const auto isSkew = [&](Vec2 across) {
      return std::abs(dot(unit(*dir), unit(across))) > tolerance::visibleAngle + 4 * fan_.noise;
    };
    if (!plane || !dir || !isSkew(*plane)) return;
    Placeholders values = angle(turnBetween(*dir, *plane));
    values.emplace_back("dir", showPair(*dir, 4));
    const std::optional<Vec2> printed = inputs_.pair(Extra::PlaneX);
    if (printed && !isSkew(*printed)) return add("check.camera.offPlane", true);
    // A plane that was never turned still lies along an axis, as it was written down.
    const auto showsTurn = [&](const LoggedRay& ray) {
      const std::optional<Vec2> other = ray.inputs.pair(Extra::PlaneX);
      return other && printed && std::abs(turnBetween(*printed, *other)) > tolerance::visibleAngle;
    };
    const bool isUnturned = std::abs(unit(*plane).x * unit(*plane).y) < degree &&
                            !anyWhere(context_.log.rays, showsTurn);
    add("check.camera.skew", true, values, isUnturned ? "unturned-plane" : "");
  }

  /// The field of view that gives this plane when its degrees go into `tan` as they are.
  std::optional<int> degreesGivenToTan() const {
    if (!fan_.footOfPlane || fan_.mayBePart || fan_.noise > tolerance::sameScale / 10)
      return std::nullopt;
    const double width = inputs_.number(Extra::ScreenWidth).value_or(HUGE_VAL);
    const double edge =
        std::tan(turnBetween(fan_.dirs[0], *fan_.footOfPlane)) * context_.convention.handedness();
    for (int view = static_cast<int>(tolerance::narrowestView / degree);
         view < tolerance::widestView / degree; ++view) {
      // The first ray goes through its column's edge, or its middle.
      for (const double reach : {1.0, 1 - 1 / width}) {
        if (std::abs(std::tan(view / 2.0) * reach / edge - 1) < 4 * fan_.noise) return view;
      }
    }
    return std::nullopt;
  }

  void testSweep() {
    const bool whole = fan_.spansScreen;
    const double width = std::abs(fan_.sweep());
    if (const std::optional<int> view = degreesGivenToTan())
      return add("check.camera.tanDegrees", false, {{"view", *view}});
    if (width > tolerance::widestView)
      return add("check.camera.wide", whole && width > 180 * degree, angle(width));
    const bool knowsView = inputs_.has(Extra::FacingX) || fan_.footOfPlane;
    const double off = knowsView && fan_.facing ? turnBetween(*fan_.facing, fan_.middle()) : 0;
    if (!fan_.mayBePart && std::abs(off) > tolerance::thinning * fan_.meanStep() + degree)
      add("check.camera.offCentre", whole, angle(off));
    if (width < tolerance::narrowestView &&
        (whole || (!fan_.mayBePart && fan_.size() >= 4 * tolerance::fewestRaysInFan)))
      add("check.camera.narrow", false, angle(width));
    if (!fan_.isEvenOnPlane() && !fan_.isEvenInAngle()) add("check.camera.uneven", false);
    if (fan_.sweep() * context_.convention.handedness() < 0) add("check.camera.mirrored", false);
  }

  const CheckContext& context_;
  std::span<const Fan> fans_;
  const Fan& fan_;
  const LogRecord& inputs_;
  std::vector<Fault> faults_;
};

}  // namespace

void testCamera(const CheckContext& context, FaultsAndNotes& verdicts) {
  std::vector<Fault> worst;
  for (auto first = context.fans.begin(); first != context.fans.end();) {
    const auto isAnother = [first](const Fan& fan) { return fan.standpoint != first->standpoint; };
    const auto end = std::find_if(first, context.fans.end(), isAnother);
    const std::vector<Fault> faults =
        FrameTester(context, {&*first, static_cast<std::size_t>(end - first)}).run();
    // A frame's sure fault comes before its doubts.
    const bool isSure = !faults.empty() && faults[0].sure;
    if (isSure && !worst.empty() && worst[0].sure) {
      worst[0].count += faults[0].count;
    } else if (isSure || worst.empty()) {
      worst = faults;
    }
    first = end;
  }
  for (const Fault& fault : worst) verdicts.add(fault);
}

}  // namespace raystep::app
