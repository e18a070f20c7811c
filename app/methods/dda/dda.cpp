#include "methods/dda/dda.h"

#include "methods/dda/pictures.h"
#include "raystep/paper.h"

namespace raystep::app::dda {

Method method() { return {outline, startAs<DdaRun>}; }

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
      rayListing(ProgrammingLanguage::C)};
  return outline;
}

DdaRun::DdaRun(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic)
    : GridRun(grid, inputs, arithmetic),
      trace_(grid, inputs, arithmetic),
      notation_(&courseNotation()) {}

DdaRun::DdaRun(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic,
               const StepTable& steps, const Notation& notation)
    : GridRun(grid, inputs, arithmetic), trace_(grid, inputs, steps), notation_(&notation) {}

const Notation& DdaRun::courseNotation() {
  static constexpr Notation notation{symbolOf, true};
  return notation;
}

StepPlace DdaRun::placeOf(std::size_t index) const {
  const auto count = static_cast<int>(index) + 1;
  return count <= 3 ? StepPlace{count, 0} : StepPlace{4 + count % 4, count / 4};
}

RayResult DdaRun::result() const {
  const State end = trace_.result();
  const int checks = end.iteration - (end.outcome == Outcome::OutOfRange ? 1 : 0);
  return {end.outcome, end.iteration, checks, end.map, end.side, at(last()).travelled(), end.intrs};
}

Values DdaRun::values(std::size_t index) const {
  const StepSnapshot s = at(index);
  Values known;
  known.reserve(allVariables().size());
  for (const VariableInfo& info : allVariables()) {
    if (info.firstStep > 0 && isKnown(info.variable, s.state))
      known.push_back(s.named(info.variable));
  }
  return known;
}

bool DdaRun::tookBranch(std::size_t index, std::string_view branch) const {
  const State state = trace_[index];
  if (branch == "x" || branch == "y") return (branch == "x") == (state.side == Axis::X);
  if (branch == "hit" || branch == "miss") return (branch == "hit") == state.hit;
  return branch == "left" ? state.outcome == Outcome::LeftGrid : state.ended();
}

int DdaRun::partCount(std::size_t index) const { return partCountOf(placeOf(index).step, 2); }

StepExplanation DdaRun::explain(const Moment& moment, const Catalogue& words) const {
  const StepSnapshot s = at(moment);
  const StepFacts facts = s.facts();
  StepExplanation explanation{sentencesOf(facts), formulasOf(facts, words)};
  if (moment.shows(0) && partsFromPaper(s)) explanation.sentences = {{"doubles.partWays"}};
  return explanation;
}

bool DdaRun::partsFromPaper(const StepSnapshot& s) const {
  if (arithmetic() == Arithmetic::Paper) return false;
  State settled = s.before;
  paper::settleTies(inputs(), settled);
  const double unit = s.inWorld(1);
  switch (s.state.stepNumber) {
    case 3: return s.state.map != raystep::startCell(inputs(), Arithmetic::Paper);
    case 4: return s.state.side == Axis::X && settled.sideDist.x == settled.sideDist.y;
    case 5: return !s.state.ended() && paper::travelled(inputs(), s.state, unit) == range();
    default: return false;
  }
}

RayHead DdaRun::head(const Moment& moment) const {
  const StepSnapshot s = at(moment);
  if (s.state.stepNumber < 3) return {};
  const State& state = s.undecided() ? s.before : s.state;
  return {state.map, s.inWorld(state.rayTravelDistance)};
}

std::vector<RayMark> DdaRun::visits(const Moment& moment, double from, double to) const {
  const StepSnapshot s = at(moment);
  if (s.state.stepNumber < 3) return {};
  const State& state = s.undecided() ? s.before : s.state;
  const auto distanceOf = [&](int iteration) {
    return s.inWorld(trace_.afterAdvance(iteration).rayTravelDistance);
  };
  int first = 0;
  for (int high = state.iteration + 1; first < high;) {
    const int middle = (first + high) / 2;
    distanceOf(middle) < from ? first = middle + 1 : high = middle;
  }
  std::vector<RayMark> visits;
  for (int iteration = first; iteration <= state.iteration; ++iteration) {
    const State crossing = trace_.afterAdvance(iteration);
    RayMark visit{s.inWorld(crossing.rayTravelDistance), std::nullopt, crossing.map};
    if (visit.distance > to) break;
    if (iteration > 0) visit.axis = crossing.side;
    if (iteration > 0 && iteration == state.iteration)
      visit.symbol = s.symbol(Variable::RayTravelDistance);
    visits.push_back(visit);
  }
  const std::vector<Symbol> hidden = s.undecided() ? std::vector<Symbol>{} : hiddenAt(moment);
  for (const Axis axis : bothAxes) {
    const Symbol symbol = symbolOf(Variable::SideDistX, axis);
    if ((state.ended() && !moment.concealed) || contains(hidden, symbol)) continue;
    visits.push_back({s.inWorld(state.sideDist[axis]), axis, std::nullopt, symbol});
  }
  return visits;
}

RulerSpec DdaRun::rulerSpec(std::size_t index) const {
  const Vec2 along = heading();
  return {.spacing = std::min(std::abs(inputs().cellWidth / along.x),
                              std::abs(inputs().cellHeight / along.y)),
          .checksRange = placeOf(index).step == 5};
}

Rect DdaRun::subject(const Moment& moment) const {
  const StepSnapshot s = at(moment);
  return s.state.iteration == 0 ? setUpSubject(s) : loopSubject(s);
}

Rect DdaRun::firstSubject() const { return firstCrossingsOf(at({*this, rowIndex(0)})); }

void DdaRun::draw(const GridCanvas& canvas) const {
  const StepSnapshot s = at(canvas.moment);
  drawLitVariable(canvas, s);
  s.state.iteration == 0 ? drawSetUpStep(canvas, s) : drawLoopStep(canvas, s);
}

void DdaRun::drawInsets(const GridCanvas& canvas) const {
  const StepSnapshot s = at(canvas.moment);
  s.state.iteration == 0 ? drawSetUpInsets(canvas, s) : drawLoopInsets(canvas, s);
}

}  // namespace raystep::app::dda
