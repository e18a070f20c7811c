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

void writeMembers(std::ostream& out, const Values& values, const char* before = ", ") {
  for (const Value& value : values) {
    const std::string text = isNumeric(value) ? jsonNumber(value.number) : showValue(value, 0);
    const bool bare = isNumeric(value) || value.form == Value::Form::Truth;
    out << std::exchange(before, ", ") << '"' << value.symbol.name
        << "\": " << (bare ? text : jsonString(text));
  }
}

}  // namespace

void writeTraceJson(std::ostream& out, const Run& run, const Catalogue& words) {
  out << "{\n  \"format\": \"raystep-trace\",\n  \"version\": 1,\n  \"method\": "
      << jsonString(run.outline().id) << ",\n  \"input\": {";
  writeMembers(out, run.gridValues(), "");
  writeMembers(out, run.inputValues());
  out << "},\n  \"steps\": [\n";
  for (std::size_t index = 0; index < run.size(); ++index) {
    const StepPlace place = run.placeOf(index);
    out << "    {\"step\": " << place.step << ", \"iteration\": " << place.iteration
        << ", \"text\": " << jsonString(annotate({run, index}, words).text);
    writeMembers(out, run.values(index));
    out << (index == run.last() ? "}\n" : "},\n");
  }
  const RunSummary result = run.summary();
  out << "  ],\n  \"result\": {\"outcome\": " << jsonString(outcomeName(result.outcome))
      << ", \"iterations\": " << result.iterations << ", \"checks\": " << result.checks;
  writeMembers(out, run.resultValues());
  out << "}\n}\n";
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
