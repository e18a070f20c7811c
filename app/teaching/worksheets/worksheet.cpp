#include "teaching/worksheets/worksheet.h"

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "draw/output/svg.h"
#include "raystep/trace.h"
#include "teaching/worksheets/exercise_picture.h"
#include "teaching/worksheets/exercises.h"
#include "teaching/worksheets/html_page.h"
#include "teaching/worksheets/key_file.h"
#include "teaching/worksheets/paper_content.h"
#include "teaching/worksheets/paper_rules.h"

namespace raystep::app {
namespace {

constexpr std::size_t exercisesPerPage = 2;

std::string htmlTable(const PaperTable& table, const std::string& className) {
  return htmlElement("table", joined(mapped(table, htmlRow), ""), className);
}

/// Writes the exercises, or with `solved` their answers, in the same layout.
class SheetWriter {
 public:
  /// `title` and `label` stand at the top of every page.
  SheetWriter(const Catalogue& words, std::string title, std::string label, int decimals,
              bool solved)
      : words_(words),
        title_(std::move(title)),
        label_(std::move(label)),
        decimals_(decimals),
        solved_(solved) {}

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
      std::string page = header(student, onPage);
      for (std::size_t i = 0; i < onPage.size(); ++i)
        page += exercise(onPage[i], std::to_string(first + i + 1), paper);
      html += htmlElement("section", page, solved_ ? keyPageClass : "page");
    }
    return html;
  }

 private:
  std::string say(std::string_view key, const Placeholders& values = {}) const {
    return escapeMarkup(words_.say(key, values));
  }

  std::string header(const Student* student, std::span<const Scene> onPage) const {
    const std::string name = student != nullptr
                                 ? htmlElement("b", escapeMarkup(student->name)) +
                                       htmlElement("span", escapeMarkup(student->number))
                             : solved_ ? ""
                                       : htmlElement("span", say("sheet.name"), "name");
    std::string html = htmlHeader(title_, name, label_);
    if (!solved_)
      html += htmlElement("p", escapeMarkup(words_.say(paperTaskOf(onPage, decimals_))), "rules");
    return html;
  }

  std::string result(const State& end) const {
    if (!solved_) return htmlElement("p", say("sheet.result"), "result");
    return htmlElement("p",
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
    const PaperTables tables = paperTablesOf(scene.inputs, trace, solved_, decimals_, words_);
    const std::string left = htmlElement("div", htmlElement("h2", escapeMarkup(title)) + picture);
    const std::string right =
        htmlElement("div", htmlTable(tables.given, "given") + htmlTable(tables.setUp, "set-up") +
                               (hints.empty() ? "" : htmlElement("p", hints, "rules")));
    return htmlElement("article", htmlElement("div", left + right, "top") +
                                      htmlTable(tables.iterations, "trace") +
                                      result(trace.result()));
  }

  const Catalogue& words_;
  std::string title_;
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
  const int decimals = answerDecimals(set);
  const std::string title = paperTitleOf(set, words);
  // With the code a student could make the key, unless it is in the same file anyway.
  const bool showsCode = sheets == Sheets::Both && set.students.empty();
  const SheetWriter papers(words, title, paperLabelOf(set, showsCode, words), decimals, false);
  const SheetWriter key(words, keyTitleOf(set, words), paperLabelOf(set, true, words), decimals,
                        true);
  const auto make = [printing, &set, sheets, papers, key](std::size_t paper) {
    const std::span<const Scene> scenes = set.exercisesOn(paper);
    const Student* student = set.studentOf(paper);
    const std::string id = student == nullptr ? "" : std::to_string(paper) + '-';
    if (sheets != Sheets::Key) printing->papers += papers.pages(scenes, student, id);
    if (sheets != Sheets::Papers) printing->key += key.pages(scenes, student, id);
  };
  const auto finish = [printing, sheets, title, &words] {
    const std::string head = sheets == Sheets::Papers ? "" : setElementOf(printing->set);
    return htmlDocument(title, head, printing->papers + printing->key, words.language());
  };
  return {set.paperCount(), make, finish};
}

}  // namespace raystep::app
