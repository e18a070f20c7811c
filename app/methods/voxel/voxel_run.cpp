#include "methods/voxel/voxel_run.h"

#include <algorithm>
#include <variant>

#include "assets/assets.h"
#include "formats/scene/world.h"
#include "methods/mistakes/mistakes.h"
#include "methods/voxel/picture.h"
#include "methods/voxel/symbols.h"
#include "raystep/paper.h"

namespace raystep::app::voxels {
namespace {

Outline::Row rowOfThree(std::string label, const Symbols& symbols) {
  return {std::move(label), {symbols.x, symbols.y, symbols.z}};
}

const Outline& voxelOutline() {
  using V = Variable;
  static const Outline outline{
      voxelMethod,
      {{1, "1"}, {2, "2"}, {3, "3"}, {4, "4"}, {5, "5"}, {6, "6"}, {7, "7"}},
      {{4, 7}},
      {rowOfThree("cellSize", cellSize), rowOf(V::MaxRayLength), rowOfThree("rayPos", rayPos),
       rowOfThree("rayDir", rayDir), rowOf(V::RayDirLen), rowOfThree("uRayDir", uRayDir),
       rowOfThree("step", step), rowOfThree("deltaDist", deltaDist), rowOfThree("map", map),
       rowOfThree("sideDist", sideDist), rowOf(V::RayTravelDistance), rowOf(V::Side), rowOf(V::Hit),
       rowOfThree("intrs", intrs), rowOfThree("normal", normal)},
      {map.x, map.y, map.z, side, rayTravelDistance, sideDist.x, sideDist.y, sideDist.z},
      parseListing(assets::listing("voxel"))};
  return outline;
}

/// `assigned` is the axis whose value the step sets, or true for all.
template <typename T>
void addThree(Values& values, const Symbols& symbols, PerAxis3<T> numbers,
              std::variant<bool, Axis3> assigned = false) {
  for (const Axis3 axis : allAxes) {
    const bool isSet = assigned == decltype(assigned)(true) || assigned == decltype(assigned)(axis);
    values.push_back({symbols[axis], static_cast<double>(numbers[axis]), isSet,
                      &symbols == &step ? Value::Form::Sign : Value::Form::Number});
  }
}

ViewRuns startInVoxels(const World& world, const ViewState& view) {
  const Mistake* mistake = findMistake(view.mistake);
  voxel::Scene scene = world.voxelScene();
  ViewRuns runs;
  if (const std::optional<voxel::Inputs>& pinned = view.markup.pinnedInSpace) {
    voxel::Scene ghost{scene.grid, *pinned};
    ghost.inputs.cellSize = scene.inputs.cellSize;
    // On a grid that has shrunk the pinned ray may be past a limit. It comes back with an undo.
    if (failureOf([&] { runs.pinned = std::make_unique<VoxelRun>(ghost, view.run); }))
      runs.pinned.reset();
  }
  runs.stepped = std::make_unique<VoxelRun>(std::move(scene), view.run,
                                            mistake == nullptr ? nullptr : &*mistake->inVoxels);
  return runs;
}

}  // namespace

Method method() {
  static constexpr WorldType world{startInVoxels, cameraInVoxels};
  return {.outline = voxelOutline,
          .walk = nullptr,
          .can = {.column = false, .comparison = false},
          .world = &world};
}

VoxelRun::VoxelRun(voxel::Scene scene, const RunOptions& options, const WrongStep* wrong)
    : scene_(std::move(scene)), wrong_(wrong), arithmetic_(options.arithmetic) {
  voxel::StepTable steps = voxel::sevenSteps(arithmetic_);
  if (wrong != nullptr)
    steps.at(static_cast<std::size_t>(wrong->number - 1)) =
        arithmetic_ == Arithmetic::Paper ? wrong->codeOnPaper : wrong->code;
  states_ = voxel::trace(scene_.grid, scene_.inputs, steps);
}

Vec3 VoxelRun::candidatesAt(std::size_t index) const {
  voxel::State before = at(index - 1);
  if (arithmetic_ == Arithmetic::Paper) paper::settleTies(scene_.inputs, before);
  return before.sideDist;
}

const voxel::State& VoxelRun::shown(const Moment& moment) const {
  const bool undecided = at(moment.index).stepNumber == 4 && moment.concealed && moment.shows(0);
  return at(moment.index - (undecided ? 1 : 0));
}

bool VoxelRun::goesWrongAt(std::size_t index) const {
  if (wrong_ == nullptr || at(index).stepNumber != wrong_->number) return false;
  voxel::State right = at(index - 1);
  right.stepNumber = at(index).stepNumber;
  right.iteration = at(index).iteration;
  voxel::sevenSteps(arithmetic_)
      .at(static_cast<std::size_t>(right.stepNumber - 1))(scene_.grid, scene_.inputs, right);
  return right != at(index);
}

std::optional<std::size_t> VoxelRun::firstWrongStep() const {
  for (std::size_t index = 0; index < size(); ++index) {
    if (goesWrongAt(index)) return index;
  }
  return std::nullopt;
}

voxel::State VoxelRun::rightEnd() const {
  return trace(scene_.grid, scene_.inputs, voxel::sevenSteps(arithmetic_)).back();
}

std::vector<Message> VoxelRun::effectOfMistake() const {
  if (wrong_ == nullptr) return {};
  if (!firstWrongStep()) return {{"mistaken.hidden"}};
  const voxel::State right = rightEnd();
  const voxel::State& end = states_.back();
  const bool endsAlike =
      right.hit == end.hit &&
      (!right.hit ||
       (right.map == end.map && right.normal == end.normal && right.newBlock == end.newBlock &&
        sameOnPaper(right.rayTravelDistance, end.rayTravelDistance)));
  return {{endsAlike ? "mistaken.sameEnd" : "voxel.mistakeShows"}};
}

std::optional<std::size_t> VoxelRun::find(StepPlace place) const {
  if (place.step < 1 || place.step > 7 || (place.step > 3 && place.iteration < 1))
    return std::nullopt;
  const std::size_t loops = place.step > 3 ? static_cast<std::size_t>(place.iteration - 1) : 0;
  const std::size_t index = static_cast<std::size_t>(place.step - 1) + 4 * loops;
  return index < size() && loops < size() ? std::optional(index) : std::nullopt;
}

RunSummary VoxelRun::summary() const {
  const voxel::State& end = states_.back();
  return {end.outcome, end.iteration, end.iteration - (end.outcome == Outcome::OutOfRange ? 1 : 0),
          end.rayTravelDistance};
}

Values VoxelRun::gridValues() const {
  const Cell3 cells = scene_.grid.size();
  return {{Symbol("width"), 1.0 * cells.x},
          {Symbol("height"), 1.0 * cells.y},
          {Symbol("depth"), 1.0 * cells.z},
          {Symbol("wallCount"), 1.0 * scene_.grid.wallCount()}};
}

Values VoxelRun::inputValues() const {
  Values values;
  addThree(values, cellSize, scene_.inputs.cellSize);
  addThree(values, rayPos, scene_.inputs.rayPos);
  addThree(values, rayDir, scene_.inputs.rayDir);
  values.push_back({maxRayLength, range()});
  return values;
}

Values VoxelRun::values(std::size_t index) const {
  const voxel::State& s = at(index);
  const int now = s.stepNumber;
  Values values{valueOf(Variable::RayDirLen, s.rayDirLen, now == 1)};
  addThree(values, uRayDir, s.uRayDir, now == 1);
  addThree(values, step, s.step, now == 1);
  if (now >= 2) addThree(values, deltaDist, s.deltaDist, now == 2);
  if (now < 3) return values;
  const auto moved = now == 4 ? std::variant<bool, Axis3>(s.side) : now == 3;
  addThree(values, map, s.map, moved);
  addThree(values, sideDist, s.sideDist, moved);
  if (now < 4) return values;
  values.push_back(valueOf(Variable::RayTravelDistance, s.rayTravelDistance, now == 4));
  values.push_back(valueOf(Variable::Side, static_cast<int>(s.side), now == 4));
  if (now >= 6) values.push_back(valueOf(Variable::Hit, s.hit ? 1 : 0, now == 6));
  if (s.outcome != Outcome::Hit) return values;
  addThree(values, intrs, s.intrs, true);
  addThree(values, normal, s.normal, true);
  return values;
}

Values VoxelRun::resultValues() const {
  Values result = values(last());
  std::erase_if(result, [](const Value& value) {
    const std::string_view name = value.symbol.name;
    return value.symbol != side && value.symbol != rayTravelDistance && !name.starts_with("map") &&
           !name.starts_with("intrs") && !name.starts_with("normal");
  });
  return result;
}

bool VoxelRun::tookBranch(std::size_t index, std::string_view branch) const {
  const voxel::State& s = at(index);
  if (branch.size() == 1) return branch == letterOf(s.side);
  if (branch == "hit" || branch == "miss") return (branch == "hit") == s.hit;
  return branch == "left" ? s.outcome == Outcome::LeftGrid : s.ended();
}

std::vector<RayMark> VoxelRun::visits(const Moment& moment, double from, double to) const {
  const voxel::State& now = shown(moment);
  std::vector<RayMark> visits;
  for (int iteration = 1; iteration <= now.iteration; ++iteration) {
    const voxel::State& s = at(rowIndex(iteration));
    if (s.rayTravelDistance >= from && s.rayTravelDistance <= to)
      visits.push_back({s.rayTravelDistance, s.side, Cell{s.map.x, s.map.y}});
  }
  if (now.stepNumber < 3 || moment.isEnd()) return visits;
  const std::vector<Symbol> hidden =
      &now == &at(moment.index) ? hiddenAt(moment) : std::vector<Symbol>();
  for (const Axis3 axis : allAxes) {
    if (!contains(hidden, sideDist[axis]))
      visits.push_back({now.sideDist[axis], axis, std::nullopt, sideDist[axis]});
  }
  return visits;
}

RulerSpec VoxelRun::rulerSpec(std::size_t index) const {
  const Vec3 sizes = at(1).deltaDist;
  return {.spacing = std::min({sizes.x, sizes.y, sizes.z}),
          .hasZ = true,
          .checksRange = at(index).stepNumber == 5};
}

}  // namespace raystep::app::voxels
