#include "teaching/worksheets/worksheet.h"

#include "assets/assets.h"
#include "base/language/numbers.h"
#include "draw/output/svg.h"
#include "methods/explain/value.h"
#include "raystep/trace.h"
#include "teaching/worksheets/exercise_picture.h"
#include "teaching/worksheets/exercises.h"

namespace raystep::app {
namespace {

constexpr std::size_t exercisesPerPage = 2;

std::string element(const std::string& tag, const std::string& html,
                    const std::string& className = {}) {
  return '<' + tag + (className.empty() ? "" : " class=\"" + className + '"') + '>' + html + "</" +
         tag + ">\n";
}

/// Writes the exercises, or with `solved` their answers, in the same layout.
class SheetWriter {
 public:
  SheetWriter(const Catalogue& words, int seed, bool solved)
      : words_(words), seed_(seed), solved_(solved) {}

  std::string pages(const std::vector<Scene>& scenes) const {
    std::string html;
    for (std::size_t first = 0; first < scenes.size(); first += exercisesPerPage) {
      std::string page = header();
      for (std::size_t i = first; i < std::min(first + exercisesPerPage, scenes.size()); ++i) {
        page += exercise(scenes[i], std::to_string(i + 1));
      }
      html += element("section", page, solved_ ? "page key" : "page");
    }
    return html;
  }

 private:
  std::string say(std::string_view key, const Placeholders& values = {}) const {
    return escapeMarkup(words_.say(key, values));
  }

  std::string header() const {
    const std::string title = element("h1", say(solved_ ? "sheet.key" : "sheet.title"));
    const std::string seed = element("span", say("sheet.seed", {{"seed", std::to_string(seed_)}}));
    if (solved_) return element("header", title + seed);
    return element("header", title + element("span", say("sheet.name"), "name") + seed) +
           element("p", say("sheet.task"));
  }

  static std::string heading(Variable variable) {
    const VariableInfo& info = infoOf(variable);
    return element("th", std::string(info.name),
                   info.axis ? (info.axis == Axis::X ? "x" : "y") : "");
  }

  std::string cell(Variable variable, const Inputs& inputs, const State& state) const {
    const VariableInfo& info = infoOf(variable);
    const bool shown = info.firstStep == 0 || (solved_ && isKnown(variable, state));
    return element("td", shown ? showValue(variable, info.read(inputs, state), usualDecimals) : "");
  }

  /// The variables that the steps from `firstStep` to `lastStep` set, an X and its Y to a row.
  std::string values(const Inputs& inputs, const State& state, int firstStep, int lastStep) const {
    std::string rows;
    std::string row;
    for (const VariableInfo& info : allVariables()) {
      if (info.firstStep < firstStep || info.firstStep > lastStep) continue;
      row += heading(info.variable) + cell(info.variable, inputs, state);
      if (info.axis != Axis::X) rows += element("tr", std::exchange(row, {}));
    }
    return element("table", rows, lastStep == 0 ? "given" : "set-up");
  }

  std::string traceTable(const Inputs& inputs, const Trace& trace) const {
    using V = Variable;
    static constexpr std::array columns{V::Side,      V::RayTravelDistance, V::MapX, V::MapY,
                                        V::SideDistX, V::SideDistY,         V::Hit};
    std::string head = element("th", say("table.iteration"));
    for (const V variable : columns) head += heading(variable);
    std::string rows = element("tr", head);
    // Every empty table is as long as the longest, so that it gives nothing away.
    const int last = solved_ ? trace.result().iteration : Exercises::mostIterations;
    for (int iteration = 1; iteration <= last; ++iteration) {
      const State state = trace[trace.find(6, iteration).value_or(trace.size() - 1)];
      std::string row = element("td", std::to_string(iteration));
      for (const V variable : columns) row += cell(variable, inputs, state);
      rows += element("tr", row);
    }
    return element("table", rows, "trace");
  }

  std::string result(const State& end) const {
    if (!solved_) return element("p", say("sheet.result"), "result");
    return element("p",
                   say(end.hit ? "sheet.hit" : "sheet.outOfRange",
                       {{"cell", showCell(end.map)},
                        {"point", showPair(end.intrs)},
                        {"distance", showNumber(end.rayTravelDistance)}}),
                   "answer");
  }

  std::string exercise(const Scene& scene, const std::string& number) const {
    const Trace trace(scene.grid, scene.inputs);
    const std::string title = words_.say("sheet.exercise", {{"number", number}});
    const std::string picture = toSvg(exercisePicture(scene, solved_ ? &trace : nullptr), title,
                                      (solved_ ? "key" : "task") + number + '-');
    const std::string tables =
        values(scene.inputs, {}, 0, 0) + values(scene.inputs, trace.afterAdvance(0), 1, 3);
    return element("article", element("div",
                                      element("div", element("h2", escapeMarkup(title)) + picture) +
                                          element("div", tables),
                                      "top") +
                                  traceTable(scene.inputs, trace) + result(trace.result()));
  }

  const Catalogue& words_;
  int seed_;
  bool solved_;
};

}  // namespace

std::string worksheetHtml(int count, int seed, const Catalogue& words) {
  Exercises exercises(static_cast<std::uint32_t>(seed));
  std::vector<Scene> scenes;
  while (static_cast<int>(scenes.size()) < count) scenes.push_back(exercises.next());
  const std::string head = "<meta charset=\"utf-8\">\n" +
                           element("title", escapeMarkup(words.say("sheet.title"))) +
                           element("style", std::string(assets::worksheetStyle()));
  return "<!DOCTYPE html>\n<html lang=\"" + std::string(codeOf(words.language())) + "\">\n" +
         element("head", head) +
         element("body", SheetWriter(words, seed, false).pages(scenes) +
                             SheetWriter(words, seed, true).pages(scenes)) +
         "</html>\n";
}

}  // namespace raystep::app
