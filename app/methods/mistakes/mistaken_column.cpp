#include "methods/mistakes/mistaken_column.h"

#include <map>

#include "methods/column/formulas.h"
#include "methods/column/symbols.h"

namespace raystep::app {
namespace {

namespace is = column::is;
using column::ColumnRun;

/// The equations that a mistake's code has in place of its step's own.
using MistakenEquations = std::vector<Equation> (*)(const ColumnRun&, const StepValues&);

std::vector<Equation> withRayDir(std::vector<Equation> equations, const StepValues& v) {
  equations.push_back(v.equation(symbolOf(Variable::RayDirX), column::rayDirFormula(v, Axis::X)));
  return equations;
}

std::vector<Equation> writeFisheye(const ColumnRun& run, const StepValues& v) {
  return {v.equation(is::perpWallDist, column::travelledBy(run))};
}

std::vector<Equation> writeDoubleCorrection(const ColumnRun& run, const StepValues& v) {
  return {v.equation(is::perpWallDist,
                     column::travelledBy(run) * column::cosineOf(run) * column::cosineOf(run))};
}

std::vector<Equation> writeEqualAngles(const ColumnRun& run, const StepValues& v) {
  const Term turned(
      v[is::cameraX] * length(run.aim().plane),
      "tan " + showNumber(column::angleToView(run) * (v[is::cameraX] < 0 ? -1 : 1)) + "°");
  return withRayDir({v.equation(is::cameraX, turned / column::halfPlaneOf(run.options().lens))}, v);
}

std::vector<Equation> writeIntegerCameraX(const ColumnRun& /*run*/, const StepValues& v) {
  const Term share = (Term(2) * v.term(is::column) + Term(1)) / v.term(is::screenWidth);
  return withRayDir({v.equation(is::cameraX, apply(Term::Op::Floor, share) - Term(1))}, v);
}

std::vector<Equation> writeMirroredPlane(const ColumnRun& run, const StepValues& v) {
  const Term half = column::halfPlaneOf(run.options().lens);
  return {v.equation(is::plane.x, v.term(is::dir.y) * half),
          v.equation(is::plane.y, Term(0.0 - v[is::dir.x], "−dirX") * half)};
}

std::vector<Equation> writeUnturnedPlane(const ColumnRun& /*run*/, const StepValues& v) {
  return withRayDir({v.statement(is::plane.x), v.statement(is::plane.y)}, v);
}

std::vector<Equation> writeCornerSpawn(const ColumnRun& /*run*/, const StepValues& v) {
  return {v.statement(symbolOf(Variable::RayPosX)), v.statement(symbolOf(Variable::RayPosY))};
}

std::vector<Equation> writeWrongAxis(const ColumnRun& run, const StepValues& v) {
  return {v.equation(is::wallX, column::wallXFormula(run, run.ray().side)), v.statement(is::texX)};
}

std::vector<Equation> writeLodesFlips(const ColumnRun& run, const StepValues& v) {
  return {v.statement(is::face), column::texXEquation(run, v, !runsBackwards(faceOf(run.ray())))};
}

std::vector<Equation> writeTextureStart(const ColumnRun& /*run*/, const StepValues& v) {
  return {v.statement(is::texPos)};
}

column::ColumnPipeline pipelineOf(const Mistake& mistake, Arithmetic arithmetic) {
  column::ColumnPipeline pipeline = mistake.pipeline;
  if (!mistake.isInView()) pipeline.walk = &mistake.steps(arithmetic);
  return pipeline;
}

}  // namespace

MistakenColumn::MistakenColumn(const Grid& grid, const Inputs& camera, const RunOptions& options,
                               const StartWalk& startWalk, const Mistake& mistake)
    : ColumnRun(grid, camera, options, startWalk, pipelineOf(mistake, options.arithmetic)),
      mistake_(&mistake) {}

std::optional<std::size_t> MistakenColumn::firstWrongStep() const {
  return mistake_->isInView() ? find({mistake_->columnStep}) : ColumnRun::firstWrongStep();
}

int MistakenColumn::partCount(std::size_t index) const {
  return mistake_->isInView() && columnStep(index) == mistake_->columnStep
             ? 1
             : ColumnRun::partCount(index);
}

StepExplanation MistakenColumn::explain(const Moment& moment, const Catalogue& words) const {
  static const std::map<std::string_view, MistakenEquations> rewrites{
      {"fisheye", writeFisheye},
      {"double-correction", writeDoubleCorrection},
      {"equal-angles", writeEqualAngles},
      {"integer-camera-x", writeIntegerCameraX},
      {"mirrored-plane", writeMirroredPlane},
      {"unturned-plane", writeUnturnedPlane},
      {"corner-spawn", writeCornerSpawn},
      {"wall-x-axis", writeWrongAxis},
      {"lodes-flips", writeLodesFlips},
      {"texture-start", writeTextureStart}};
  StepExplanation explanation = ColumnRun::explain(moment, words);
  if (!mistake_->isInView() || columnStep(moment.index) != mistake_->columnStep) return explanation;
  return {{mistake_->why()},
          {{}, rewrites.at(mistake_->id)(*this, StepValues(*this, moment.index))},
          mistake_->fix(),
          explanation.ending};
}

column::FirstPerson firstPersonOf(const Grid& grid, const Inputs& camera, const RunOptions& options,
                                  const Mistake* mistake) {
  column::FirstPerson view{column::screenOf(grid, camera, options), std::nullopt, camera.rayDir,
                           options};
  if (mistake != nullptr)
    view.wrong = column::screenOf(grid, camera, options, pipelineOf(*mistake, options.arithmetic));
  return view;
}

int columnShowing(const column::FirstPerson& view) {
  const int width = view.options.lens.screen.x;
  // From near the right edge, where most of these mistakes are largest.
  const int first = width * 17 / 20;
  for (int tried = 0; view.wrong && tried < width; ++tried) {
    const int index = (first + width - tried) % width;
    const std::optional<Slice>& wrong = view.wrong->columns[index].slice;
    if (wrong && wrong != view.right.columns[index].slice) return index;
  }
  return first;
}

}  // namespace raystep::app
