#include "export/trace_data.h"

#include <algorithm>

#include "formats/json.h"

namespace raystep::app {
namespace {

const char* outcomeName(Outcome outcome) {
  if (outcome == Outcome::Hit) return "hit";
  return outcome == Outcome::OutOfRange ? "out_of_range" : "left_grid";
}

bool isNumeric(const Value& value) {
  return value.form == Value::Form::Number || value.form == Value::Form::Sign;
}

void addMembers(OrderedJson& object, const Values& values) {
  for (const Value& value : values) {
    OrderedJson& member = object[std::string(value.symbol.name)];
    if (value.form == Value::Form::Truth) {
      member = value.number != 0;
    } else {
      member = isNumeric(value) ? numberJson(value.number) : OrderedJson(showValue(value, 0));
    }
  }
}

}  // namespace

void writeTraceJson(std::ostream& out, const Run& run, const Catalogue& words) {
  OrderedJson root{{"format", "raystep-trace"}, {"version", 1}, {"method", run.outline().id}};
  addMembers(root["input"], run.gridValues());
  addMembers(root["input"], run.inputValues());
  root["steps"] = OrderedJson::array();
  const RunSummary result = run.summary();
  root["result"] = {{"outcome", outcomeName(result.outcome)},
                    {"iterations", result.iterations},
                    {"checks", result.checks}};
  addMembers(root["result"], run.resultValues());

  // A long run's steps would not fit in memory together, so each is written into the empty list.
  const std::string frame = formatJson(root);
  const std::size_t inList = frame.find("[]") + 1;
  out << frame.substr(0, inList);
  for (std::size_t index = 0; index < run.size(); ++index) {
    const StepPlace place = run.placeOf(index);
    OrderedJson step{{"step", place.step},
                     {"iteration", place.iteration},
                     {"text", annotate({run, index}, words).text}};
    addMembers(step, run.values(index));
    out << "\n    " << formatJson(step, 2) << (index == run.last() ? "\n  " : ",");
  }
  out << frame.substr(inList) << '\n';
}

void writeTraceTable(std::ostream& out, const Run& run, const TableStyle& style) {
  const std::vector<Symbol>& columns = run.outline().tableColumns;
  out << style.firstHeading;
  for (const Symbol column : columns) out << style.separator << column.name;
  out << '\n';
  const int iterations = run.summary().iterations;
  for (int iteration = 1; iteration <= iterations; ++iteration) {
    const Values values = run.values(run.rowIndex(iteration));
    out << iteration;
    for (const Symbol column : columns) {
      out << style.separator;
      const Value* value = valueIn(values, column);
      if (value == nullptr) continue;
      std::string text = isNumeric(*value) ? style.number(value->number) : showValue(*value, 0);
      std::replace(text.begin(), text.end(), '.', style.decimalMark);
      out << text;
    }
    out << '\n';
  }
}

}  // namespace raystep::app
