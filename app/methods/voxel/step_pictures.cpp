#include <algorithm>
#include <cmath>

#include "methods/picture/ink.h"
#include "methods/picture/picture_options.h"
#include "methods/voxel/picture.h"
#include "methods/voxel/symbols.h"
#include "raystep/paper.h"

namespace raystep::app::voxels {
namespace {

/// Draws one moment of a run over its world.
class StepPicture {
 public:
  StepPicture(Figure& figure, Labels& labels, const Moment& moment, const Catalogue& words,
              const Projection& view)
      : figure_(figure),
        labels_(labels),
        moment_(moment),
        words_(words),
        view_(view),
        run_(voxelRunOf(moment.run)),
        s_(run_.shown(moment)),
        hidden_(hiddenAt(moment)) {}

  void drawCellsPassed() const {
    const Color edge = theme().current.mixed(theme().text, 0.3);
    if (s_.stepNumber < 3 || (s_.stepNumber == 3 && hides(map.x))) return;
    for (int iteration = 0; iteration <= s_.iteration; ++iteration) {
      const Cell3 cell = run_.at(run_.rowIndex(iteration)).map;
      const bool current = iteration == s_.iteration;
      if (!current && !view_.box().contains(cell)) continue;
      const bool solid = run_.scene().grid.isWall(cell);
      drawCube(figure_, view_, cell, theme().current.withOpacity(current && !solid ? 0.45 : 0.14),
               {current && solid ? theme().current : edge, current ? 2.5 : 1});
    }
  }

  /// The ray so far, its shadow on the floor, and the crossings.
  void drawRay(double reach, bool withWayAhead) const {
    const double travelled = s_.rayTravelDistance;
    figure_.line({shadowOf(run_.pointAt(0)), shadowOf(run_.pointAt(reach))},
                 {theme().muted, 1.5, 2});
    for (const Vec3 point : {run_.pointAt(0), run_.pointAt(std::min(travelled, reach))}) {
      figure_.line({view_.toScreen(point), shadowOf(point)}, {theme().muted, 1.2});
      figure_.disc(shadowOf(point), 3, theme().muted);
    }
    // A border in the panel's colour keeps the ray readable over the cubes, which are as dark.
    if (withWayAhead) {
      const Segment ahead{at(travelled), at(std::max(reach, travelled))};
      figure_.line(ahead, {theme().panel, 4});
      line(ahead, {theme().muted, 1.5, 4});
    }
    figure_.line({at(0), at(travelled)}, {theme().panel, 7});
    line({at(0), at(travelled)}, {theme().text, 4});
    for (const RayMark& visit : run_.visits(moment_, 0, travelled)) {
      if (!visit.cell && (!withWayAhead || !std::isfinite(visit.distance))) continue;
      // The stem tells a crossing's height from its depth.
      if (visit.cell)
        figure_.line({at(visit.distance), shadowOf(run_.pointAt(visit.distance))},
                     {theme().of(*visit.axis), 1.2});
      figure_.marker(at(visit.distance), visit.axis, 7, visit.cell.has_value());
      labels_.avoid(at(visit.distance), 8);
    }
  }

  void drawStep() const {
    const int step =
        moment_.scope == Moment::Scope::Iteration ? 4 : run_.at(moment_.index).stepNumber;
    if (step == 1) drawComponents();
    if (step == 2 || step == 3) drawLengths();
    const bool hasMoved = &s_ == &run_.at(moment_.index);
    if (step == 4 && hasMoved) drawPlane(s_.map, s_.side, -s_.step[s_.side]);
    if (step == 5) {
      dimension(0, s_.rayTravelDistance, {rayTravelDistance, s_.rayTravelDistance}, 18);
      figure_.disc(at(run_.range()), 9, {}, {theme().accent, 3});
      labels_.add({caption({maxRayLength, run_.range()}),
                   theme().accent,
                   at(run_.range()),
                   {0, -1},
                   maxRayLength});
    }
    if (step == 7 && s_.hit && !moment_.concealed) drawHit();
    const bool asksCell = step == 3 ? hides(map.x) : hasMoved && hides(map[s_.side]);
    if (step < 3 || asksCell || (step == 7 && s_.hit)) return;
    const char* verdict = hides(hit) ? "voxel.whichVerdict"
                          : s_.hit   ? "voxel.verdict"
                                     : "figure.empty";
    const Vec3 top = view_.centreOf(s_.map) + Vec3{0, 0, run_.inputs().cellSize.z * 0.7};
    labels_.add(
        {step == 6 ? words_.say(verdict, {{"cell", showTriple(s_.map)}}) : showTriple(s_.map),
         theme().text,
         view_.toScreen(top),
         {0, -1}});
  }

 private:
  const Theme& theme() const { return figure_.theme(); }
  /// Infinity gives a point far out of sight.
  Vec2 at(double distance) const {
    return view_.toScreen(run_.pointAt(std::min(distance, 1e6 / view_.zoom())));
  }
  Vec2 shadowOf(Vec3 point) const {
    return view_.toScreen({point.x, point.y, view_.cornerOf(view_.box().first).z});
  }
  bool hides(Symbol symbol) const { return contains(hidden_, symbol); }
  std::string caption(const Value& value) const {
    return std::string(value.symbol.name) + ' ' +
           (hides(value.symbol) ? "?" : moment_.digits().show(value));
  }
  void line(Segment segment, Stroke stroke) const {
    figure_.line(segment, stroke);
    labels_.avoid(segment);
  }

  void measure(Segment segment, Vec2 outwards, const Value& value) const {
    const std::optional<AnyAxis> axis = value.symbol.axis;
    Stroke stroke = axis ? figure_.strokeOf(*axis, 3) : Stroke{theme().text, 2};
    stroke.color = figure_.colorOf(value.symbol);
    figure_.line(segment, stroke, value.symbol);
    labels_.avoid(segment);
    labels_.add({caption(value), stroke.color, between(segment.from, segment.to, 0.5), outwards,
                 value.symbol, segment});
  }

  /// A stretch of the ray, drawn `offset` beside it.
  void dimension(double from, double to, const Value& value, double offset) const {
    Vec2 beside = perpendicular(unit(at(to) - at(from)));
    if (beside.y * offset < 0) beside = beside * -1;
    const Vec2 shift = beside * std::abs(offset);
    for (const double end : {from, to})
      figure_.line({at(end), at(end) + shift + beside * 5}, {figure_.colorOf(value.symbol), 1});
    measure({at(from) + shift, at(to) + shift}, beside, value);
  }

  void drawPlane(Cell3 cell, Axis3 axis, int sign) const {
    const std::vector<Vec2> corners = view_.face(cell, axis, sign);
    figure_.polygon(corners, theme().of(axis).withOpacity(0.3));
    figure_.polyline(corners, {theme().of(axis), 2.5}, true);
  }

  void drawBox(Vec3 corner, Vec3 size) const {
    for (int index = 0; index < 8; ++index) {
      Vec3 from = corner;
      for (const Axis3 axis : allAxes)
        from[axis] += size[axis] * ((index >> static_cast<int>(axis)) & 1);
      for (const Axis3 axis : allAxes) {
        Vec3 to = from;
        to[axis] = corner[axis] + size[axis];
        if (to != from)
          figure_.line({view_.toScreen(from), view_.toScreen(to)}, {theme().muted, 1.2, 4});
      }
    }
  }

  /// The direction as the diagonal of a box whose edges are its components.
  void drawComponents() const {
    const bool ofUnit = moment_.part > 0;
    const Vec3 whole = ofUnit ? s_.uRayDir : run_.inputs().rayDir;
    const Vec3 shown = ofUnit ? whole : shownTip(run_.inputs(), view_) - run_.inputs().rayPos;
    Vec3 corner = run_.inputs().rayPos;
    drawBox(corner, shown);
    for (const Axis3 axis : allAxes) {
      const Vec2 from = view_.toScreen(corner);
      corner[axis] += shown[axis];
      if (whole[axis] != 0)
        measure({from, view_.toScreen(corner)}, axis == Axis3::X ? Vec2{0, -1} : Vec2{1, 0.5},
                {(ofUnit ? uRayDir : rayDir)[axis], whole[axis]});
    }
    const Segment diagonal{at(0), view_.toScreen(corner)};
    line(diagonal, {ofUnit ? theme().accent : theme().text, 3});
    labels_.add({ofUnit ? words_.say("figure.unitVector") : caption({rayDirLen, s_.rayDirLen}),
                 ofUnit ? theme().accent : theme().text,
                 between(diagonal.from, diagonal.to, 0.5),
                 {0, 1},
                 {},
                 diagonal});
  }

  /// Step 2 measures from one plane of an axis to the next, and step 3 up to the first.
  void drawLengths() const {
    const voxel::State& start = run_.at(2);
    const bool sizes = s_.stepNumber == 2;
    for (const Axis3 axis : allAxes) {
      if (!moment_.shows(static_cast<int>(axis) + (sizes ? 0 : 1)) || start.uRayDir[axis] == 0)
        continue;
      const double from = sizes ? start.sideDist[axis] : 0;
      const double size = (sizes ? start.deltaDist : start.sideDist)[axis];
      for (const double distance : {start.sideDist[axis], from + size}) {
        const Vec3 point = run_.pointAt(std::min(distance, 1e3 * run_.rulerSpec(0).spacing));
        Cell3 cell;
        for (const Axis3 each : allAxes)
          cell[each] = static_cast<int>(
              std::floor(point[each] / run_.inputs().cellSize[each] + (each == axis ? 0.5 : 0)));
        if (moment_.part) drawPlane(cell, axis, -1);
        figure_.marker(at(distance), axis, 6.5, false);
        if (!sizes) break;
      }
      dimension(from, from + size, {(sizes ? deltaDist : sideDist)[axis], size},
                moment_.part ? -22 : Vec3{-18, 18, -52}[axis]);
    }
  }

  void drawHit() const {
    drawPlane(s_.map, s_.side, -s_.step[s_.side]);
    const Vec2 point = view_.toScreen(s_.intrs);
    if (moment_.part == 0)
      labels_.add(
          {words_.say("figure.hitPoint", {{"point", showTriple(s_.intrs, moment_.digits())}}),
           theme().text,
           point,
           {0, 1}});
    if (!moment_.shows(1)) return;
    const Color color = run_.goesWrongAt(moment_.index) ? theme().bad : theme().accent;
    const bool hasRoom = run_.wrongStep() != nullptr || !run_.scene().grid.isWall(s_.newBlock);
    if (hasRoom) drawCube(figure_, view_, s_.newBlock, color.withOpacity(0.12), {color, 2});
    const Vec2 tip = view_.toScreen(s_.intrs + view_.cornerOf(s_.normal) * 0.7);
    figure_.line({point, tip}, {theme().panel, 7});
    figure_.arrow({point, tip}, {color, 4});
    // Both names stand outside both cubes, so that neither seems to be the other's.
    const Rect block = outlineOf(s_.newBlock);
    const Vec2 away = block.centre() - outlineOf(s_.map).centre();
    labels_.avoid(block.including(outlineOf(s_.map)));
    if (hasRoom)
      labels_.add({words_.say("voxel.newBlock", {{"cell", showTriple(s_.newBlock)}}), color,
                   block.nearestTo(block.centre() + unit(away) * 1e3), away});
    labels_.add({words_.say("voxel.normalIs", {{"normal", showTriple(s_.normal)}}),
                 color,
                 between(point, tip, 0.5),
                 {away.x, 1e3}});
  }

  Rect outlineOf(Cell3 cell) const {
    Rect bounds = Rect::at(view_.toScreen(view_.centreOf(cell)), {});
    for (const int sign : {-1, 1}) {
      for (const Vec2 corner : view_.face(cell, Axis3::Z, sign)) bounds = bounds.including(corner);
    }
    return bounds;
  }

  Figure& figure_;
  Labels& labels_;
  const Moment& moment_;
  const Catalogue& words_;
  const Projection& view_;
  const VoxelRun& run_;
  const voxel::State& s_;
  std::vector<Symbol> hidden_;
};

void drawPinned(Figure& figure, Labels& labels, const VoxelRun& pinned, const Projection& view,
                const Catalogue& words) {
  const Color ghost = figure.theme().muted;
  const double reach = std::min(pinned.summary().distance, pinned.range());
  const Segment ray{view.toScreen(pinned.pointAt(0)), view.toScreen(pinned.pointAt(reach))};
  figure.line(ray, {ghost.withOpacity(0.4), 7});
  figure.disc(ray.from, 7, ghost.withOpacity(0.6));
  labels.add({words.say("figure.pinned"), ghost, between(ray.from, ray.to, 0.75), {0, 1}, {}, ray});
}

}  // namespace

Projection projectionOf(const Moment& moment, Vec2 orbit, const Rect& area) {
  const VoxelRun& run = voxelRunOf(moment.run);
  const voxel::State& start = run.at(2);
  const Cell3 head = moment.index < 2 ? start.map : run.shown(moment).map;
  const Projection whole(run.inputs(), boxAround(run.scene().grid, head), orbit, area);
  if (moment.scope == Moment::Scope::Problem || moment.index == 0 || moment.index > 2) return whole;
  std::vector<Vec3> points{run.inputs().rayPos, whole.cornerOf(start.map),
                           whole.cornerOf(start.map) + run.inputs().cellSize};
  const bool sizes = moment.index == 1;
  for (const Axis3 axis : allAxes) {
    if (start.uRayDir[axis] != 0 && moment.shows(static_cast<int>(axis) + (sizes ? 0 : 1)))
      points.push_back(run.pointAt(start.sideDist[axis] + (sizes ? start.deltaDist[axis] : 0)));
  }
  return whole.closeTo(points);
}

Vec3 shownTip(const voxel::Inputs& inputs, const Projection& view) {
  const double least = 50 / view.zoom() / std::sqrt(dot(inputs.rayDir, inputs.rayDir));
  return inputs.rayPos +
         inputs.rayDir * keepWithin(1, least, view.distanceOut(inputs.rayPos, inputs.rayDir));
}

Handles VoxelRun::drawPicture(Figure& figure, const Moment& moment, const Catalogue& words,
                              const Rect& panel, const PictureOptions& options) const {
  const VoxelRun& run = *this;
  const Projection view = options.projection != nullptr
                              ? *options.projection
                              : projectionOf(moment, options.orbit, panel);
  const Theme& theme = figure.theme();
  const Figure::ClipScope clip(figure, view.area());
  Labels labels(view.area(), options.labels);
  const Vec3 origin = run.inputs().rayPos;
  const bool ofProblem = moment.scope == Moment::Scope::Problem;
  const double reach = moment.isEnd() ? std::min(run.travelled(moment), run.range())
                                      : view.distanceOut(origin, run.at(0).uRayDir);
  // Only the way so far clears the blocks before it: the way ahead would tell which it hits.
  drawWorld(figure, labels, run.scene().grid, view,
            {origin, run.pointAt(std::min(run.travelled(moment), run.range()))});
  for (const Vec3 handle : {origin, shownTip(run.scene().inputs, view)})
    labels.avoid(view.toScreen(handle) + toKnob, 11);
  if (const VoxelBox& box = view.box();
      box.first != Cell3{} || box.end != run.scene().grid.size()) {
    const Cell3 last{box.end.x - 1, box.end.y - 1, box.end.z - 1};
    labels.avoid(figure.text(view.area().min() + Vec2{12, 16},
                             words.say("voxel.partShown", {{"first", showTriple(box.first)},
                                                           {"last", showTriple(last)}}),
                             styles::small, theme.muted));
  }
  const StepPicture picture(figure, labels, moment, words, view);
  picture.drawCellsPassed();
  if (options.pinned != nullptr)
    drawPinned(figure, labels, voxelRunOf(*options.pinned), view, words);
  if (!options.rayAlone && !ofProblem) picture.drawStep();
  picture.drawRay(reach, !options.rayAlone && !moment.asksWhereTo());
  if (run.wrongStep() != nullptr && !moment.concealed) {
    const voxel::State right = rightEnd();
    if (right.hit && right.map != run.at(run.last()).map) {
      drawCube(figure, view, right.map, {}, {theme.good, 3});
      labels.add({words.say("figure.exactHit"), theme.good, view.toScreen(right.intrs), {0, -1}});
    }
  }
  const Vec2 start = view.toScreen(origin);
  const Vec2 tip = view.toScreen(shownTip(run.scene().inputs, view));
  figure.arrowhead(tip, unit(tip - start), 19, theme.panel);
  figure.arrowhead(tip, unit(tip - start), 15, moment.index == 0 ? theme.text : theme.disabled);
  figure.disc(start, 9, theme.panel, {theme.text, 2});
  figure.disc(start, 4.5, theme.text);
  labels.avoid(start, 10);
  labels.draw(figure);
  drawInk(figure, inkViewOf(view.area()), options.ink, Surface::Cubes);
  return {start, tip};
}

}  // namespace raystep::app::voxels
