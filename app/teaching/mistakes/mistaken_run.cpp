#include "teaching/mistakes/mistaken_run.h"

#include "base/language/numbers.h"
#include "methods/column/projection.h"
#include "methods/explain/annotation.h"

namespace raystep::app {
namespace {

std::optional<Variable> firstDiffering(const Inputs& inputs, const State& right,
                                       const State& wrong) {
  for (const VariableInfo& info : allVariables()) {
    if (!sameOnPaper(info.read(inputs, right), info.read(inputs, wrong))) return info.variable;
  }
  return std::nullopt;
}

bool endsAlike(const State& right, const State& wrong) {
  return right.outcome == wrong.outcome &&
         (!right.hit || (right.map == wrong.map &&
                         sameOnPaper(right.rayTravelDistance, wrong.rayTravelDistance)));
}

Message aboutParting(const MistakenRun::Parting& parting, const Inputs& inputs) {
  const Variable variable = parting.variable.value_or(Variable::RayTravelDistance);
  const double right = infoOf(variable).read(inputs, parting.right);
  const double wrong = infoOf(variable).read(inputs, parting.wrong);
  const int decimals = decimalsToSeparate(right, wrong).value_or(allDecimals);
  const char* key = parting.right.iteration == 0 ? "mistaken.partsInSetUp" : "mistaken.partsInLoop";
  return {parting.variable ? key : "mistaken.partsAtRange",
          {{"step", std::to_string(parting.right.stepNumber)},
           {"iteration", std::to_string(parting.right.iteration)},
           {"name", std::string(infoOf(variable).name)},
           {"right", showValue(variable, right, decimals)},
           {"wrong", showValue(variable, wrong, decimals)}}};
}

}  // namespace

MistakenRun::MistakenRun(const Scene& scene, const Mistake& mistake) {
  Stepper right(scene.grid, scene.inputs);
  Stepper wrong(scene.grid, scene.inputs, mistake.raycaster.steps);
  for (std::size_t index = 0; wrong.step(); ++index) {
    const State& state = wrong.state();
    if (state.stepNumber == 3 || state.stepNumber == 4) cells.push_back(state.map);
    if (parting) continue;
    right.step();
    const std::optional<Variable> variable = firstDiffering(scene.inputs, right.state(), state);
    if (variable || right.state().outcome != state.outcome)
      parting = {index, variable, right.state(), state};
  }
  end = wrong.state();
}

bool MistakenRun::endless() const {
  return end.outcome == Outcome::LeftGrid && !(end.sideDist[end.side] > end.rayTravelDistance) &&
         !(end.deltaDist[end.side] > 0 && end.rayTravelDistance >= 0);
}

std::vector<Column> mistakenColumns(const Scene& scene, const Camera& camera, int count,
                                    const Mistake& mistake) {
  const Raycaster& raycaster = mistake.raycaster;
  std::vector<Column> columns;
  Inputs inputs = scene.inputs;
  for (int index = 0; index < count; ++index) {
    inputs.rayDir = raycaster.rayOfColumn(camera, columnCameraX(index, count));
    Stepper stepper(scene.grid, inputs, raycaster.steps);
    while (stepper.step()) {
    }
    const State& ray = stepper.state();
    Column& column = columns.emplace_back(columnOf(ray, inputs, camera));
    const double distance = raycaster.wallDistance(ray.rayTravelDistance, camera.cosineTo(ray));
    column.lineHeight = column.hit && distance >= 0 ? lineHeightAt(distance, inputs) : 0;
  }
  return columns;
}

bool looksBent(const std::vector<Column>& right, const std::vector<Column>& wrong) {
  return !std::equal(right.begin(), right.end(), wrong.begin(), wrong.end(),
                     [](const Column& a, const Column& b) {
                       return std::abs(std::min(a.lineHeight, screenHeight) -
                                       std::min(b.lineHeight, screenHeight)) < 1;
                     });
}

std::vector<Message> sentencesFor(const MistakenRun& run, const Inputs& inputs,
                                  const State& rightEnd) {
  if (!run.parting) return {{"mistaken.hidden"}};
  const char* key = run.end.hit     ? "mistaken.hits"
                    : run.endless() ? "mistaken.endless"
                                    : "mistaken.misses";
  return {aboutParting(*run.parting, inputs),
          {endsAlike(rightEnd, run.end) && !run.endless() ? "mistaken.sameEnd" : key,
           {{"cell", showCell(run.end.map)}, {"distance", showNumber(run.end.rayTravelDistance)}}}};
}

}  // namespace raystep::app
