#include "teaching/worksheets/worksheet.h"

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "assets/assets.h"
#include "base/language/numbers.h"
#include "base/language/text.h"
#include "draw/output/svg.h"
#include "methods/explain/value.h"
#include "raystep/trace.h"
#include "teaching/worksheets/exercise_picture.h"
#include "teaching/worksheets/exercises.h"
#include "teaching/worksheets/key_file.h"
#include "teaching/worksheets/paper_rules.h"

namespace raystep::app {
namespace {

constexpr std::size_t exercisesPerPage = 2;

std::string element(const std::string& tag, const std::string& html,
                    const std::string& className = {}) {
  return '<' + tag + (className.empty() ? "" : " class=\"" + className + '"') + '>' + html + "</" +
         tag + ">\n";
}

int rowsFor(int iterations) {
  return iterations <= ExerciseGenerator::mostIterations ? ExerciseGenerator::mostIterations
                                                         : (iterations + 4) / 5 * 5;
}

/// Writes the exercises, or with `solved` their answers, in the same layout.
class SheetWriter {
 public:
  /// `label` stands in the corner of every page.
  SheetWriter(const Catalogue& words, std::string label, int decimals, bool solved)
      : words_(words), label_(std::move(label)), decimals_(decimals), solved_(solved) {}

  /// `paper` keeps its pictures' ids apart from other papers'.
  std::string pages(std::span<const Scene> scenes, const Student* student,
                    const std::string& paper) const {
    const auto isLong = [](const Scene& scene) {
      return Trace(scene.grid, scene.inputs, Arithmetic::Paper).result().iteration >
                 ExerciseGenerator::mostIterations ||
             scene.grid.size() != Cell{7, 5};
    };
    const std::size_t perPage = anyWhere(scenes, isLong) ? 1 : exercisesPerPage;
    std::string html;
    for (std::size_t first = 0; first < scenes.size(); first += perPage) {
      const std::span<const Scene> onPage =
          scenes.subspan(first, std::min(perPage, scenes.size() - first));
      std::string page = header(
          student, !allWhere(onPage, [](const Scene& scene) { return needsNoRounding(scene); }));
      for (std::size_t i = 0; i < onPage.size(); ++i)
        page += exercise(onPage[i], std::to_string(first + i + 1), paper);
      html += element("section", page, solved_ ? keyPageClass : "page");
    }
    return html;
  }

 private:
  std::string say(std::string_view key, const Placeholders& values = {}) const {
    return escapeMarkup(words_.say(key, values));
  }

  std::string header(const Student* student, bool rounds) const {
    const std::string title = element("h1", say(solved_ ? "sheet.key" : "sheet.title"));
    const std::string name = student != nullptr ? element("b", escapeMarkup(student->name)) +
                                                      element("span", escapeMarkup(student->number))
                             : solved_ ? ""
                                       : element("span", say("sheet.name"), "name");
    std::vector<Message> task{{"sheet.task"}, {"sheet.tie"}};
    if (rounds) task.push_back(roundingRule(decimals_));
    return element("header", title + name + element("span", escapeMarkup(label_), "label")) +
           (solved_ ? "" : element("p", escapeMarkup(words_.say(task)), "rules"));
  }

  static std::string heading(Variable variable) {
    const VariableInfo& info = infoOf(variable);
    return element("th", std::string(info.name),
                   info.axis ? (info.axis == Axis::X ? "x" : "y") : "");
  }

  std::string cell(Variable variable, const Inputs& inputs, const State& state) const {
    const VariableInfo& info = infoOf(variable);
    const double value = info.read(inputs, state);
    if (info.firstStep == 0) return element("td", showNumber(value, 6));
    if (!solved_ || !isKnown(variable, state)) return element("td", "");
    const bool isNumber = valueOf(variable, value).form == Value::Form::Number;
    return element("td", isNumber ? showAnswer(value, decimals_) : showValue(variable, value, 0));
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
    const int last = solved_ ? trace.result().iteration : rowsFor(trace.result().iteration);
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
                   say(end.hit                            ? "sheet.hit"
                       : end.outcome == Outcome::LeftGrid ? "sheet.leftGrid"
                                                          : "sheet.outOfRange",
                       {{"cell", showCell(end.map)},
                        {"point", '(' + showAnswer(end.intrs.x, decimals_) + ", " +
                                      showAnswer(end.intrs.y, decimals_) + ')'},
                        {"distance", showAnswer(end.rayTravelDistance, decimals_)}}),
                   "answer");
  }

  std::string exercise(const Scene& scene, const std::string& number,
                       const std::string& paper) const {
    const Trace trace(scene.grid, scene.inputs, Arithmetic::Paper);
    const std::string title = words_.say("sheet.exercise", {{"number", number}});
    const std::string picture = toSvg(exercisePicture(scene, solved_ ? &trace : nullptr), title,
                                      (solved_ ? "key" : "task") + paper + number + '-');
    const std::string hints = escapeMarkup(words_.say(hintsFor(scene)));
    const std::string tables = values(scene.inputs, {}, 0, 0) +
                               values(scene.inputs, trace.afterAdvance(0), 1, 3) +
                               (hints.empty() ? "" : element("p", hints, "rules"));
    return element("article", element("div",
                                      element("div", element("h2", escapeMarkup(title)) + picture) +
                                          element("div", tables),
                                      "top") +
                                  traceTable(scene.inputs, trace) + result(trace.result()));
  }

  const Catalogue& words_;
  std::string label_;
  int decimals_;
  bool solved_;
};

}  // namespace

FileJob worksheetOf(HomeworkSet homework, Sheets sheets, const Catalogue& words) {
  struct Printing {
    HomeworkSet set;
    std::string papers{};
    std::string key{};
  };
  const auto printing = std::make_shared<Printing>(Printing{std::move(homework)});
  const HomeworkSet& set = printing->set;
  int decimals = usualDecimals;
  for (const Scene& scene : set.exercises) decimals = std::max(decimals, answerDecimals(scene));
  const Placeholders values{
      {"mark", set.mark}, {"seed", excerpt(set.code, 200)}, {"level", set.level}};
  // With the code a student could make the key, unless it is in the same file anyway.
  const bool showsCode = sheets == Sheets::Both && set.students.empty();
  const SheetWriter papers(words, words.say(showsCode ? "sheet.markAndCode" : "sheet.mark", values),
                           decimals, false);
  const SheetWriter key(words, words.say("sheet.markAndCode", values), decimals, true);
  const auto make = [printing, &set, sheets, papers, key](std::size_t paper) {
    const auto scenes = std::span(set.exercises).subspan(paper * set.perPaper(), set.perPaper());
    const Student* student = set.students.empty() ? nullptr : &set.students[paper];
    const std::string id = student == nullptr ? "" : std::to_string(paper) + '-';
    if (sheets != Sheets::Key) printing->papers += papers.pages(scenes, student, id);
    if (sheets != Sheets::Papers) printing->key += key.pages(scenes, student, id);
  };
  return {std::max<std::size_t>(1, set.students.size()), make, [printing, sheets, &words] {
            const std::string head = "<meta charset=\"utf-8\">\n" +
                                     (sheets == Sheets::Papers ? "" : setElementOf(printing->set)) +
                                     element("title", escapeMarkup(words.say("sheet.title"))) +
                                     element("style", std::string(assets::worksheetStyle()));
            return "<!DOCTYPE html>\n<html lang=\"" + std::string(codeOf(words.language())) +
                   "\">\n" + element("head", head) +
                   element("body", printing->papers + printing->key) + "</html>\n";
          }};
}

}  // namespace raystep::app
