#include "methods/dda/dda.h"

#include "assets/assets.h"

namespace raystep::app::dda {

Method method() {
  return {outline,
          [](const Grid& grid, const Inputs& inputs, const RunOptions& /*options*/)
              -> std::unique_ptr<Run> { return std::make_unique<SevenSteps>(grid, inputs); }};
}

const Outline& outline() {
  using V = Variable;
  static const Outline outline{
      "dda",
      {{1, "1"}, {2, "2"}, {3, "3"}, {4, "4"}, {5, "5"}, {6, "6"}, {7, "7"}},
      {{4, 7}},
      inputRowsAnd({rowOf(V::RayDirLen), rowOf(V::URayDirX), rowOf(V::StepX), rowOf(V::DeltaDistX),
                    rowOf(V::MapX), rowOf(V::SideDistX), rowOf(V::RayTravelDistance),
                    rowOf(V::Side), rowOf(V::Hit), rowOf(V::IntrsX)}),
      {symbolOf(V::MapX), symbolOf(V::MapY), symbolOf(V::Side), symbolOf(V::RayTravelDistance),
       symbolOf(V::SideDistX), symbolOf(V::SideDistY)},
      parseListing(assets::listing("dda"))};
  return outline;
}

StepPlace SevenSteps::placeOf(std::size_t index) const {
  const auto count = static_cast<int>(index) + 1;
  return count <= 3 ? StepPlace{count, 0} : StepPlace{4 + count % 4, count / 4};
}

Result SevenSteps::result() const {
  const State end = trace_.result();
  const int checks = end.iteration - (end.outcome == Outcome::OutOfRange ? 1 : 0);
  return {end.outcome, end.iteration, checks, end.map, end.side, end.rayTravelDistance, end.intrs};
}

Values SevenSteps::values(std::size_t index) const {
  const State state = trace_[index];
  Values known;
  known.reserve(allVariables().size());
  for (const VariableInfo& info : allVariables()) {
    if (info.firstStep == 0 || !isKnown(info.variable, state)) continue;
    known.push_back(
        valueOf(info.variable, info.read(inputs(), state), wasAssigned(info.variable, state)));
  }
  return known;
}

bool SevenSteps::took(std::size_t index, std::string_view branch) const {
  const State state = trace_[index];
  if (branch == "x" || branch == "y") return (branch == "x") == (state.side == Axis::X);
  if (branch == "hit" || branch == "miss") return (branch == "hit") == state.hit;
  return branch == "left" ? state.outcome == Outcome::LeftGrid : state.ended();
}

Telling SevenSteps::tell(std::size_t index, const Catalogue& words) const {
  const Moment moment = at(index);
  return {sentencesFor(moment), formulasFor(moment, words)};
}

std::vector<Question> SevenSteps::questions(std::size_t index) const {
  return questionsAbout(at(index));
}

}  // namespace raystep::app::dda
