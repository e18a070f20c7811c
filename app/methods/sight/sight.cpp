#include "assets/assets.h"
#include "methods/dda/dda.h"
#include "methods/picture/canvas.h"
#include "methods/registry.h"
#include "raystep/cast.h"

namespace raystep::app::sight {
namespace {

constexpr Symbol visible{"visible"};

const Outline& outline() {
  static const Outline outline = [] {
    Outline steps = dda::outline();
    steps.id = "sight";
    steps.rows.push_back({"visible", {visible}});
    steps.listing = parseListing(assets::listing("sight"));
    return steps;
  }();
  return outline;
}

Inputs asFarAsTheTip(const Grid& grid, Inputs inputs, Arithmetic arithmetic) {
  inputs.maxRayLength = length(inputs.rayDir);
  if (arithmetic == Arithmetic::Paper) return inputs;
  // In plain doubles too, a target on a wall's face is visible.
  const State end = cast(grid, inputs);
  if (end.hit && end.rayTravelDistance > inputs.maxRayLength * (1 - 1e-12))
    inputs.maxRayLength = end.rayTravelDistance;
  return inputs;
}

/// A shield with an eye.
void drawGuard(const GridCanvas& canvas, Vec2 at) {
  const std::vector<Vec2> shield =
      mapped(std::array<Vec2, 6>{{{0, -20}, {17, -14}, {15, 8}, {0, 21}, {-15, 8}, {-17, -14}}},
             [at](Vec2 corner) { return at + corner; });
  canvas.figure.polygon(shield, canvas.theme().text);
  canvas.figure.polyline(shield, {canvas.theme().panel, 2}, true);
  canvas.figure.disc(at, 8, canvas.theme().panel);
  canvas.figure.disc(at, 3.5, canvas.theme().text);
  canvas.labels.avoid(at, 20);
}

/// A head and shoulders.
void drawPlayer(const GridCanvas& canvas, Vec2 at, Color color) {
  canvas.figure.disc(at, 20, canvas.theme().panel, {color, 3});
  canvas.figure.disc(at - Vec2{0, 6}, 5.5, color);
  canvas.figure.polygon(arcOf(at + Vec2{0, 12}, 10.5, {-1, 0}, 180, 10), color);
  canvas.labels.avoid(at, 21);
}

/// The seven steps, with the direction's tip for a target and its length for the range.
class LineOfSight final : public dda::DdaRun {
 public:
  LineOfSight(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic)
      : DdaRun(grid, asFarAsTheTip(grid, inputs, arithmetic), arithmetic) {}

  const Outline& outline() const override { return sight::outline(); }

  Values values(std::size_t index) const override {
    Values known = DdaRun::values(index);

    if (index == last()) known.push_back(verdict());
    return known;
  }

  Values resultValues() const override {
    Values known = DdaRun::resultValues();
    known.push_back(verdict());
    return known;
  }

  RulerSpec rulerSpec(std::size_t index) const override {
    RulerSpec spec = DdaRun::rulerSpec(index);
    spec.rangeIsTarget = true;
    return spec;
  }

  /// The question is about both ends, so the view holds both from the start.
  Rect subject(const Moment& moment) const override {
    return DdaRun::subject(moment).including(target());
  }

  void draw(const GridCanvas& canvas) const override {
    if (canvas.moment.scope != Moment::Scope::Step || !rulerSpec(canvas.moment.index).checksRange)
      return DdaRun::draw(canvas);
    const Value range = valueOf(Variable::MaxRayLength, inputs().maxRayLength);
    canvas.dimension({canvas.origin(), canvas.view.toScreen(target())}, canvas.sideOf(Axis::Y),
                     {canvas.theme().accent, 2.5}, canvas.caption(range), range.symbol);
    const Value distance = valueOf(Variable::RayTravelDistance, travelled(canvas.moment));
    canvas.dimension({canvas.origin(), canvas.at(distance.number)}, canvas.sideOf(Axis::X),
                     distance);
  }

  Rect firstSubject() const override { return DdaRun::firstSubject().including(target()); }
  bool closesIn(const Moment& /*moment*/) const override { return false; }

  void drawGoal(const GridCanvas& canvas) const override {
    const Theme& theme = canvas.theme();
    const bool told = canvas.moment.isEnd();
    const bool hidden = result().hit();
    const Color color = !told ? theme.accent : hidden ? theme.bad : theme.good;
    const char* name = !told ? "sight.target" : hidden ? "sight.hidden" : "sight.visible";
    drawGuard(canvas, canvas.origin());
    drawPlayer(canvas, canvas.view.toScreen(target()), color);
    canvas.label({canvas.words.say("sight.guard"), theme.text, canvas.origin(), heading() * -1});
    canvas.label({canvas.words.say(name), color, canvas.view.toScreen(target()), heading()});
  }

 private:
  Vec2 target() const { return inputs().rayPos + inputs().rayDir; }
  Value verdict() const { return {visible, result().hit() ? 0.0 : 1.0, true, Value::Form::Truth}; }
};

}  // namespace

Method method() {
  return {
      .outline = outline,
      .walk = startAs<LineOfSight>,
      .can = {.column = false, .comparison = false, .range = false, .camera = false, .fan = true}};
}

}  // namespace raystep::app::sight
