#include "methods/mistakes/mistaken_run.h"

#include "base/language/numbers.h"
#include "methods/explain/annotation.h"
#include "methods/mistakes/mistaken_column.h"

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

}  // namespace

MistakenRun::MistakenRun(const Grid& grid, const Inputs& inputs, const Mistake& mistake,
                         Arithmetic arithmetic)
    : DdaRun(grid, inputs, arithmetic, mistake.steps(arithmetic)),
      mistake_(&mistake),
      right_(grid, inputs, arithmetic) {
  for (std::size_t index = 0; !divergence_ && index < std::min(trace().size(), right_.size());
       ++index) {
    const std::optional<Variable> variable = firstDiffering(inputs, right_[index], trace()[index]);
    if (variable || right_[index].outcome != trace()[index].outcome)
      divergence_ = {index, variable};
  }
}

bool MistakenRun::endless() const {
  const State end = trace().result();
  return end.outcome == Outcome::LeftGrid && !(end.sideDist[end.side] > end.rayTravelDistance) &&
         !(end.deltaDist[end.side] > 0 && end.rayTravelDistance >= 0);
}

Message MistakenRun::aboutDivergence() const {
  const Variable variable = divergence_->variable.value_or(Variable::RayTravelDistance);
  const StepPlace place = placeOf(divergence_->index);
  const double right = infoOf(variable).read(inputs(), right_[divergence_->index]);
  const double wrong = infoOf(variable).read(inputs(), trace()[divergence_->index]);
  Digits shown = digits(divergence_->index);
  shown.separate(right, wrong);
  const char* key = place.iteration == 0 ? "mistaken.partsInSetUp" : "mistaken.partsInLoop";
  return {divergence_->variable ? key : "mistaken.partsAtRange",
          {{"step", place.step},
           {"iteration", place.iteration},
           {"name", infoOf(variable).name},
           {"right", shown.show(valueOf(variable, right))},
           {"wrong", shown.show(valueOf(variable, wrong))}}};
}

Message MistakenRun::aboutEnd() const {
  const State end = trace().result();
  if (endless()) return {"mistaken.endless"};
  if (endsAlike(right_.result(), end)) return {"mistaken.sameEnd"};
  return {end.hit ? "mistaken.hits" : "mistaken.misses",
          {{"cell", showCell(end.map)}, {"distance", digits(last()).show(end.rayTravelDistance)}}};
}

std::vector<Message> MistakenRun::effectOfMistake() const {
  if (!divergence_) return {{"mistaken.hidden"}};
  return {aboutDivergence(), aboutEnd()};
}

CodeFix MistakenRun::fix() const {
  if (!divergence_ || !divergence_->variable) return mistake_->fix();
  return mistake_->fix(
      infoOf(*divergence_->variable).axis.value_or(trace()[divergence_->index].side));
}

int MistakenRun::partCount(std::size_t index) const {
  return hasDiverged(index) || placeOf(index).step == mistake_->stepNumber
             ? 1
             : DdaRun::partCount(index);
}

StepExplanation MistakenRun::explain(const Moment& moment, const Catalogue& words) const {
  const bool faulty = placeOf(moment.index).step == mistake_->stepNumber;
  if (!faulty && !hasDiverged(moment.index)) return DdaRun::explain(moment, words);
  const dda::StepSnapshot s = at({*this, moment.index});
  StepExplanation explanation{
      {{"mistaken.inherits"}},
      faulty ? mistakenFormulas(*mistake_, s, words) : formulasOf(s.facts(), words)};
  explanation.formulas.why.reset();
  if (faulty)
    explanation.sentences = {hasDiverged(moment.index) ? mistake_->why()
                                                       : Message{"mistaken.harmless"}};
  if (faulty || moment.index == last()) explanation.fix = fix();
  if (hasDiverged(moment.index)) explanation.ending = aboutEnd();
  return explanation;
}

std::unique_ptr<GridRun> startRun(const Grid& grid, const Inputs& inputs, const RunOptions& options,
                                  const Mistake* mistake) {
  if (mistake == nullptr) return startRun(grid, inputs, options);
  const auto walk = [&](const Inputs& ray) -> std::unique_ptr<GridRun> {
    if (mistake->isInView()) return methodNamed(options.method).walk(grid, ray, options);
    return std::make_unique<MistakenRun>(grid, ray, *mistake, options.arithmetic);
  };
  return options.column ? std::make_unique<MistakenColumn>(grid, inputs, options, walk, *mistake)
                        : walk(inputs);
}

}  // namespace raystep::app
