#include "teaching/worksheets/short_key.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "raystep/paper.h"
#include "raystep/variables.h"
#include "teaching/worksheets/html_page.h"
#include "teaching/worksheets/key_file.h"
#include "teaching/worksheets/paper_content.h"
#include "teaching/worksheets/paper_rules.h"

namespace raystep::app {
namespace {

using KeyLine = std::vector<std::string>;

/// Without it, Excel reads a CSV in the system's code page.
constexpr std::string_view utf8Signature = "\xEF\xBB\xBF";

constexpr std::array finalVariables{Variable::MapX, Variable::MapY, Variable::RayTravelDistance,
                                    Variable::IntrsX, Variable::IntrsY};

PaperRow shortKeyHeadings(bool withNames, const Catalogue& words) {
  PaperRow headings;
  const auto add = [&](const char* key) { headings.push_back({words.say(key), true}); };
  if (withNames) {
    add("sheet.columnName");
    add("list.number");
  }
  add("sheet.columnExercise");
  add("sheet.columnResult");
  add("table.iteration");
  for (const Variable variable : finalVariables)
    headings.push_back({std::string(infoOf(variable).name), true, infoOf(variable).axis});
  return headings;
}

/// The cells after a line's name and number. `show` words a value.
template <typename Show>
KeyLine finalAnswers(const Scene& scene, std::size_t index, const Catalogue& words, Show show) {
  const State end = cast(scene.grid, scene.inputs, Arithmetic::Paper);
  const char* ending = end.hit                            ? "sheet.endsAtWall"
                       : end.outcome == Outcome::LeftGrid ? "sheet.endsOffGrid"
                                                          : "sheet.endsAtRange";
  KeyLine cells{std::to_string(index + 1), words.say(ending), std::to_string(end.iteration)};
  for (const Variable variable : finalVariables)
    cells.push_back(isKnown(variable, end) ? show(infoOf(variable).read(scene.inputs, end)) : "");
  return cells;
}

/// A paper's lines, in groups that no page break parts. Each group starts with the name.
std::string htmlLinesOf(const HomeworkSet& set, std::size_t paper, int decimals,
                        const Catalogue& words) {
  constexpr std::size_t mostInGroup = 10;
  const auto show = [decimals](double value) { return showAnswer(value, decimals); };
  const Student* student = set.studentOf(paper);
  std::string html;
  for (std::size_t first = 0; first < set.perPaper(); first += mostInGroup) {
    std::string group;
    for (std::size_t index = first; index < std::min(first + mostInGroup, set.perPaper());
         ++index) {
      PaperRow row;
      if (student != nullptr)
        row = index == first ? PaperRow{{student->name, true}, {student->number}} : PaperRow(2);
      for (const std::string& text :
           finalAnswers(set.exercisesOn(paper)[index], index, words, show))
        row.push_back({text});
      group += htmlRow(row);
    }
    html += htmlElement("tbody", group);
  }
  return html;
}

/// Whether a spreadsheet keeps every digit of it as a number.
bool isPlainWholeNumber(std::string_view text) {
  constexpr std::size_t mostDigits = 11;  // Excel shows a longer one as 2.02E+11.
  return containsOnly(text, "0123456789") && !text.starts_with('0') && text.size() <= mostDigits;
}

bool startsWithLetter(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.empty() ? 0 : text.front());
  const bool isAscii = (first >= 'A' && first <= 'Z') || (first >= 'a' && first <= 'z');
  // The UTF-8 lead bytes from À on, short of the signs from U+2000 and the full-width ones.
  return isAscii || (first >= 0xC3 && first <= 0xE1) || (first >= 0xE3 && first <= 0xED);
}

/// Quotes alone stop no spreadsheet from running a formula or dropping zeros; an apostrophe does.
std::string csvField(const std::string& text, bool needsApostrophe) {
  std::string field = needsApostrophe ? '\'' + text : text;
  if (!containsAnyOf(field, ",;\"")) return field;
  std::string quoted = "\"";
  for (const char character : field) quoted.append(character == '"' ? 2 : 1, character);
  return quoted + '"';
}

/// A name, a title or a code.
std::string csvWords(std::string_view typed) {
  const std::string text = excerpt(typed, typed.size());
  return csvField(text, !startsWithLetter(text) && !isPlainWholeNumber(text));
}

/// A student's number. Even one that starts with letters may pass for a date, as MAR12 does.
std::string csvIdentifier(std::string_view typed) {
  const std::string text = excerpt(typed, typed.size());
  return csvField(text, !isPlainWholeNumber(text));
}

std::string csvAnswer(double value, int decimals, Language language) {
  std::string text = showAnswer(std::abs(value), decimals);
  if (language == Language::Turkish) std::replace(text.begin(), text.end(), '.', ',');
  // A spreadsheet does not know the true minus sign.
  return value < 0 && text != "0" ? '-' + text : text;
}

}  // namespace

std::string shortKeyHtml(const HomeworkSet& set, const Catalogue& words) {
  const int decimals = answerDecimals(set);
  const PaperRow headings = shortKeyHeadings(!set.students.empty(), words);
  // A browser repeats a table's head, so every printed page has the title and the mark.
  const std::string header =
      "<tr><td colspan=\"" + std::to_string(headings.size()) + "\">" +
      htmlHeader(keyTitleOf(set, words), "", paperLabelOf(set, true, words)) + "</td></tr>\n";
  std::string table = htmlElement("thead", header + htmlRow(headings));
  for (std::size_t paper = 0; paper < set.paperCount(); ++paper)
    table += htmlLinesOf(set, paper, decimals, words);
  const std::string page =
      htmlElement("section", htmlElement("table", table, "short"), keyPageClass);
  return htmlDocument(keyTitleOf(set, words), setElementOf(set), page, words.language());
}

std::string shortKeyCsv(const HomeworkSet& set, const Catalogue& words) {
  const int decimals = answerDecimals(set);
  const auto show = [&](double value) { return csvAnswer(value, decimals, words.language()); };
  const char* separator = words.language() == Language::Turkish ? ";" : ",";

  KeyLine headings =
      mapped(shortKeyHeadings(true, words), [](const PaperCell& cell) { return cell.text; });
  for (const char* key : {"sheet.columnSet", "sheet.seedField", "sheet.columnLevel"})
    headings.push_back(words.say(key));
  std::string csv = std::string(utf8Signature) + joined(headings, separator) + "\r\n";

  // Every row names its set, so that it can be sorted or pasted among others. With the mark behind
  // it, a title such as "March 2026" is no date.
  const std::string setName = set.title.empty() ? set.mark : set.title + " (" + set.mark + ')';
  const KeyLine ofSet{csvWords(setName), csvWords(set.code), std::to_string(set.level)};
  for (std::size_t paper = 0; paper < set.paperCount(); ++paper) {
    const Student student = set.students.empty() ? Student{} : set.students[paper];
    for (std::size_t index = 0; index < set.perPaper(); ++index) {
      KeyLine line{csvWords(student.name), csvIdentifier(student.number)};
      const KeyLine answers = finalAnswers(set.exercisesOn(paper)[index], index, words, show);
      line.insert(line.end(), answers.begin(), answers.end());
      line.insert(line.end(), ofSet.begin(), ofSet.end());
      csv += joined(line, separator) + "\r\n";
    }
  }
  return csv;
}

bool isShortKeyCsv(std::string_view bytes) {
  constexpr std::size_t longestHeadings = 300;
  const std::string_view start = bytes.substr(0, longestHeadings);
  const std::string_view firstLine = start.substr(0, start.find('\n'));
  return anyWhere(bothLanguages, [firstLine](Language language) {
    return allWhere(
        shortKeyHeadings(true, Catalogue::of(language)),
        [firstLine](const PaperCell& heading) { return contains(firstLine, heading.text); });
  });
}

}  // namespace raystep::app
