#include "methods/column/column_run.h"

#include <algorithm>
#include <map>

#include "methods/column/symbols.h"
#include "methods/column/textures.h"
#include "methods/picture/canvas.h"
#include "methods/registry.h"

namespace raystep::app::column {
namespace {

Outline::Row rowOfOne(Symbol symbol) { return {std::string(symbol.name), {symbol}}; }

Outline outlineAround(Outline outline) {
  outline.steps.insert(outline.steps.begin(), {cameraStep, "camera"});
  outline.steps.insert(outline.steps.end(),
                       {{distanceStep, "8"}, {heightStep, "9"}, {textureStep, "10"}});
  outline.rows.insert(outline.rows.begin(),
                      {{"screenWidth, Height", {is::screenWidth, is::screenHeight}},
                       rowOfOne(is::column),
                       {"dir", {is::dir.x, is::dir.y}},
                       {"plane", {is::plane.x, is::plane.y}},
                       rowOfOne(is::cameraX)});
  if (!outline.symbolNamed(is::perpWallDist.name))
    outline.rows.push_back(rowOfOne(is::perpWallDist));
  outline.rows.insert(outline.rows.end(), {rowOfOne(is::lineHeight),
                                           {"drawStart, drawEnd", {is::drawStart, is::drawEnd}},
                                           {"texWidth, texHeight", {is::texWidth, is::texHeight}},
                                           rowOfOne(is::face),
                                           rowOfOne(is::wallX),
                                           rowOfOne(is::texX),
                                           rowOfOne(is::texPos),
                                           rowOfOne(is::texStep),
                                           {"screenY, texY", {is::screenY, is::texY}}});

  outline.listing = columnListing(outline.listing, ProgrammingLanguage::C);
  return outline;
}

ColumnRay checkedAim(const Grid& grid, const Inputs& camera, const RunOptions& options,
                     const ColumnPipeline& pipeline) {
  checkInputs(grid, camera);
  return pipeline.aim(camera, {camera.rayDir, options.lens.fieldOfView}, options.column.value_or(0),
                      options);
}

GridCanvas canvasFor(const GridCanvas& canvas, const Moment& moment) {
  return {canvas.figure, canvas.labels,   canvas.reserved, moment,       canvas.words,
          canvas.view,   canvas.progress, canvas.hidden,   canvas.digits};
}

}  // namespace

ColumnRun::ColumnRun(const Grid& grid, const Inputs& camera, const RunOptions& options,
                     const StartWalk& startWalk, const ColumnPipeline& pipeline)
    : ColumnRun(grid, camera, options, startWalk, pipeline,
                checkedAim(grid, camera, options, pipeline)) {}

ColumnRun::ColumnRun(const Grid& grid, const Inputs& camera, const RunOptions& options,
                     const StartWalk& startWalk, const ColumnPipeline& pipeline,
                     const ColumnRay& aim)
    : GridRun(grid, rayOf(aim, camera), options.arithmetic),
      camera_(camera),
      options_(options),
      pipeline_(pipeline),
      aim_(aim),
      walk_(startWalk(inputs())),
      ray_(stateOf(walk_->result(), grid, inputs(), options.arithmetic)),
      slice_(pipeline.slice(ray_, inputs(), aim.dir, options)) {}

const RenderedView& ColumnRun::screen() const {
  if (!screen_) screen_ = screenOf(grid(), camera_, options_, pipeline_);
  return *screen_;
}

std::optional<int> ColumnRun::columnStep(std::size_t index) const {
  if (index == 0) return cameraStep;
  if (index <= walk_->size()) return std::nullopt;
  return distanceStep + static_cast<int>(index - walk_->size() - 1);
}

Moment ColumnRun::inWalk(const Moment& moment) const {
  if (columnStep(moment.index)) return {*walk_, moment.index == 0 ? 0 : walk_->last()};
  return {*walk_, moment.index - 1, moment.part, moment.concealed, moment.scope};
}

const Outline& ColumnRun::outline() const {
  static const std::map<std::string, Outline> outlines = [] {
    std::map<std::string, Outline> all;
    for (const Method& method : allMethods())
      all.emplace(method.id(), outlineAround(method.outline()));
    return all;
  }();
  return outlines.at(walk_->outline().id);
}

StepPlace ColumnRun::placeOf(std::size_t index) const {
  const StepPlace place = walk_->placeOf(inWalk({*this, index}).index);
  return {columnStep(index).value_or(place.step), place.iteration};
}

std::optional<std::size_t> ColumnRun::find(StepPlace place) const {
  if (place.step == cameraStep) return 0;
  if (slice_ && place.step >= distanceStep && place.step <= textureStep)
    return walk_->size() + 1 + (place.step - distanceStep);
  const std::optional<std::size_t> index = walk_->find(place);
  return index ? std::optional(*index + 1) : std::nullopt;
}

Values ColumnRun::sliceValues(int step) const {
  Values values;
  if (!slice_) return values;
  const auto add = [&](int from, Symbol symbol, double number,
                       Value::Form form = Value::Form::Number) {
    if (step >= from) values.push_back({symbol, number, step == from, form});
  };
  add(distanceStep, is::perpWallDist, slice_->perpWallDist);
  add(heightStep, is::lineHeight, slice_->lineHeight);
  add(heightStep, is::drawStart, slice_->drawStart);
  add(heightStep, is::drawEnd, slice_->drawEnd);
  add(textureStep, is::face, static_cast<int>(slice_->face), Value::Form::Face);
  add(textureStep, is::wallX, slice_->wallX);
  add(textureStep, is::texX, slice_->texX);
  add(textureStep, is::texPos, slice_->texPos);
  const Cell size = textureSize(options_, slice_->face);
  // One pixel of the strip stands for all: that three quarters of the way down.
  const double texStep = size.y / slice_->lineHeight;
  const double screenY =
      floorOf(slice_->drawStart + 0.75 * (slice_->drawEnd - slice_->drawStart), arithmetic());
  add(textureStep, is::texStep, texStep);
  if (step == textureStep) values.push_back({is::screenY, screenY});
  add(textureStep, is::texY,
      keepWithin(
          floorOf(slice_->texPos + (screenY - slice_->drawStart) * texStep, arithmetic(), size.y),
          0, size.y - 1));
  if (step == textureStep)
    values.insert(values.end(), {{is::texWidth, 1.0 * size.x}, {is::texHeight, 1.0 * size.y}});
  return values;
}

Values ColumnRun::resultValues() const {
  Values values = walk_->resultValues();
  values.insert(values.end(), {{is::column, 1.0 * column()}, {is::cameraX, aim_.cameraX}});
  for (const Value& value : sliceValues(textureStep)) values.push_back(value);
  return values;
}

Values ColumnRun::values(std::size_t index) const {
  const bool first = index == 0;
  const auto aimed = [first](Symbol symbol, double number) {
    return Value{symbol, number + 0.0, first};
  };
  const Cell screenSize = options_.lens.screen;
  Values values{{is::screenWidth, 1.0 * screenSize.x}, {is::screenHeight, 1.0 * screenSize.y},
                {is::column, 1.0 * column()},          {is::dir.x, aim_.dir.x + 0.0},
                {is::dir.y, aim_.dir.y + 0.0},         aimed(is::plane.x, aim_.plane.x),
                aimed(is::plane.y, aim_.plane.y),      aimed(is::cameraX, aim_.cameraX)};
  if (first) {
    for (const Axis axis : bothAxes)
      values.push_back(aimed(symbolOf(Variable::RayDirX, axis), aim_.rayDir[axis]));
    return values;
  }
  const std::optional<int> step = columnStep(index);
  const Values ofSlice = sliceValues(step.value_or(cameraStep));
  for (Value value : walk_->values(inWalk({*this, index}).index)) {
    value.assigned = value.assigned && !step;
    if (valueIn(ofSlice, value.symbol) == nullptr) values.push_back(value);
  }
  values.insert(values.end(), ofSlice.begin(), ofSlice.end());
  return values;
}

bool ColumnRun::tookBranch(std::size_t index, std::string_view branch) const {
  if (!columnStep(index)) return walk_->tookBranch(index - 1, branch);
  if (branch == "back") return runsBackwards(faceOf(ray_));
  return (branch == "x") == (ray_.side == Axis::X);
}

int ColumnRun::partCount(std::size_t index) const {
  const std::optional<int> step = columnStep(index);
  if (!step) return walk_->partCount(index - 1);
  if (step == cameraStep) return 3;
  if (step == textureStep) return 4;
  return 2;
}

StepExplanation ColumnRun::explain(const Moment& moment, const Catalogue& words) const {
  const std::optional<int> step = columnStep(moment.index);
  StepExplanation explanation =
      step ? explainColumnStep(*this, moment, *step) : walk_->explain(inWalk(moment), words);
  if (!explanation.ending)
    explanation.ending = {slice_ ? "column.done" : "column.empty",
                          {{"count", options_.lens.screen.x}}};
  return explanation;
}

Message ColumnRun::position(std::size_t index) const {
  const StepPlace place = placeOf(index);
  const char* key =
      columnStep(index) || place.iteration == 0 ? "column.position" : "column.positionInLoop";
  return {index == 0 ? "column.positionAtCamera" : key,
          {{"column", column()}, {"step", place.step}, {"iteration", place.iteration}}};
}

Rect ColumnRun::subject(const Moment& moment) const {
  const std::optional<int> step = columnStep(moment.index);
  return step ? subjectOfColumnStep(*this, *step) : walk_->subject(inWalk(moment));
}

std::optional<std::size_t> ColumnRun::firstWrongStep() const {
  const std::optional<std::size_t> index = walk_->firstWrongStep();
  return index ? std::optional(*index + 1) : std::nullopt;
}

PictureKind ColumnRun::pictureKind(std::size_t index) const {
  const std::optional<int> step = columnStep(index);
  if (!step) return walk_->pictureKind(index - 1);
  if (step == cameraStep) return PictureKind::CloseUp;
  return step == distanceStep ? PictureKind::Ray : PictureKind::OffGrid;
}

void ColumnRun::draw(const GridCanvas& canvas) const {
  const std::optional<int> step = columnStep(canvas.moment.index);
  step ? drawColumnStep(canvas, *this, *step)
       : walk_->draw(canvasFor(canvas, inWalk(canvas.moment)));
}

void ColumnRun::drawInsets(const GridCanvas& canvas) const {
  if (!columnStep(canvas.moment.index)) walk_->drawInsets(canvasFor(canvas, inWalk(canvas.moment)));
}

}  // namespace raystep::app::column
