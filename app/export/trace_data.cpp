#include "export/trace_data.h"

#include <algorithm>
#include <array>

#include "base/language/numbers.h"
#include "formats/json.h"
#include "raystep/variables.h"

namespace raystep::app {
namespace {

const char* axisName(Axis axis) { return axis == Axis::X ? "x" : "y"; }

const char* outcomeName(Outcome outcome) {
  if (outcome == Outcome::Hit) return "hit";
  return outcome == Outcome::OutOfRange ? "out_of_range" : "left_grid";
}

void writeMember(std::ostream& out, Variable variable, const Inputs& inputs, const State& state) {
  const VariableInfo& info = infoOf(variable);
  out << ", \"" << info.name << "\": ";
  if (variable == Variable::Side) {
    out << jsonString(axisName(state.side));
  } else if (variable == Variable::Hit) {
    out << (state.hit ? "true" : "false");
  } else {
    out << jsonNumber(info.read(inputs, state));
  }
}

}  // namespace

void writeTraceJson(std::ostream& out, const Scene& scene, const Trace& trace,
                    const StepText& textOfStep) {
  out << "{\n  \"format\": \"raystep-trace\",\n  \"version\": 1,\n  \"input\": {\"width\": "
      << scene.grid.width() << ", \"height\": " << scene.grid.height()
      << ", \"wallCount\": " << scene.grid.wallCount();
  for (const VariableInfo& info : allVariables()) {
    if (info.firstStep == 0) writeMember(out, info.variable, scene.inputs, {});
  }
  out << "},\n  \"steps\": [\n";
  for (std::size_t index = 0; index < trace.size(); ++index) {
    const State state = trace[index];
    out << "    {\"step\": " << state.stepNumber << ", \"iteration\": " << state.iteration
        << ", \"text\": " << jsonString(textOfStep(index));
    for (const VariableInfo& info : allVariables()) {
      if (info.firstStep > 0 && isKnown(info.variable, state)) {
        writeMember(out, info.variable, scene.inputs, state);
      }
    }
    out << (state.ended() ? "}\n" : "},\n");
  }
  const State result = trace.result();
  out << "  ],\n  \"result\": {\"outcome\": " << jsonString(outcomeName(result.outcome))
      << ", \"iterations\": " << result.iteration;
  for (const Variable variable :
       {Variable::MapX, Variable::MapY, Variable::Side, Variable::RayTravelDistance,
        Variable::IntrsX, Variable::IntrsY}) {
    if (isKnown(variable, result)) writeMember(out, variable, scene.inputs, result);
  }
  out << "}\n}\n";
}

void writeTraceTable(std::ostream& out, const Trace& trace, int lastIteration, char separator,
                     char decimalMark) {
  constexpr std::array columns{Variable::MapX,      Variable::MapY,
                               Variable::Side,      Variable::RayTravelDistance,
                               Variable::SideDistX, Variable::SideDistY};
  out << "iteration";
  for (const Variable column : columns) out << separator << infoOf(column).name;
  out << '\n';
  for (int iteration = 1; iteration <= lastIteration; ++iteration) {
    const State state = trace.afterAdvance(iteration);
    out << iteration;
    for (const Variable column : columns) {
      std::string text = column == Variable::Side ? axisName(state.side)
                                                  : exactNumber(infoOf(column).read({}, state));
      std::replace(text.begin(), text.end(), '.', decimalMark);
      out << separator << text;
    }
    out << '\n';
  }
}

}  // namespace raystep::app
