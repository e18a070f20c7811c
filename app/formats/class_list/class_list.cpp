#include "formats/class_list/class_list.h"

#include <utf8.h>
#include <algorithm>

#include "base/language/text.h"
#include "formats/class_list/list_guess.h"
#include "formats/class_list/workbook.h"
#include "formats/csv.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

constexpr std::size_t mostListBytes = 2'000'000;
/// Titles and headings that come again on every page take rows too.
constexpr std::size_t mostListRows = 2 * maxStudents;

[[noreturn]] void refuseLongList() { throw UserError({"list.tooMany", {{"high", maxStudents}}}); }

/// A cell on one line, with single spaces, and without the signs that keep a number as text.
std::string tidyCell(std::string_view cell) {
  if (cell.starts_with("=\"")) cell.remove_prefix(1);
  if (cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"'))
    cell = cell.substr(1, cell.size() - 2);
  if (cell.starts_with('\'')) cell.remove_prefix(1);
  if (cell.ends_with(".0")) cell.remove_suffix(2);
  std::string text = excerpt(cell, 120);
  for (std::size_t at = 0; (at = text.find("\u00a0", at)) != std::string::npos;)
    text.replace(at, 2, " ");
  const auto areSpaces = [](char a, char b) { return a == ' ' && b == ' '; };
  text.erase(std::unique(text.begin(), text.end(), areSpaces), text.end());
  // A spreadsheet may have grouped a student number's digits, as in 20.231.001.
  const char sign = text.size() > 8 ? text[text.size() - 4] : '0';
  if ((sign == '.' || sign == ',' || sign == ' ') && text[text.size() - 8] == sign &&
      containsOnly(text, std::string("0123456789") + sign))
    std::erase(text, sign);
  return std::string(trimmed(text));
}

/// The one that splits the most rows; a comma only if no other does, as names and titles have them.
std::optional<char> listSeparatorOf(std::string_view text) {
  for (const char separator : {'\t', ';', '|', ','}) {
    int lead = 0;
    for (CsvReader reader(text, separator, maxListColumns); reader.next();) {
      // The gain is doubled, since a short list may have as many title lines as students.
      if (!trimmed(reader.row()).empty()) lead += reader.fields().size() > 1 ? 2 : -1;
    }
    if (lead > 0) return separator;
  }
  return std::nullopt;
}

/// A typed line such as "3. 20231001 Ayşe Işık": each word with a digit is a cell of its own.
std::vector<std::string_view> cellsOfTypedLine(std::string_view line) {
  std::vector<std::string_view> cells;
  bool inName = false;
  for (const std::string_view word : split(line, ' ')) {
    if (word.empty() || word == "-") continue;
    const bool isWord = !containsAnyOf(word, "0123456789@");
    if (isWord && inName) {
      cells.back() = {cells.back().data(),
                      static_cast<std::size_t>(word.data() + word.size() - cells.back().data())};
    } else {
      cells.push_back(word);
    }
    inName = isWord;
  }
  return cells;
}

ClassList readTextList(std::string_view bytes) {
  if (trimmed(bytes).empty()) throw UserError({"list.noNames"});
  // Many student offices' ".xls" is a web page.
  if (bytes.starts_with("\xD0\xCF\x11\xE0") || bytes.starts_with("%PDF") ||
      trimmed(bytes.substr(utf8::starts_with_bom(bytes) ? 3 : 0)).starts_with('<'))
    throw UserError({"list.workbook"});
  if (bytes.size() > mostListBytes) refuseLongList();
  if (const std::size_t bad = std::min(utf8::find_invalid(bytes), bytes.find('\0'));
      bad != std::string_view::npos)
    throw UserError({"list.notUtf8"}, lineAt(bytes, bad));
  const std::string_view text = textOf(bytes);
  const std::optional<char> separator = listSeparatorOf(text);
  ClassList list;
  for (CsvReader reader(text, separator.value_or('\t'), maxListColumns); reader.next();) {
    if (reader.row().starts_with("sep=")) continue;
    const bool isTyped = !separator && reader.fields().size() == 1;
    list.addRow(reader.line(), isTyped ? cellsOfTypedLine(reader.fields()[0]) : reader.fields());
  }
  return list;
}

std::string nameIn(const ListRow& row, const std::vector<std::size_t>& columns) {
  std::vector<std::string> parts;
  for (const std::size_t column : columns) {
    const std::vector<std::string_view> halves = split(row.at(column), ',');
    // "Işık, Ayşe" is turned round, and "Smith, Jr." is not.
    if (columns.size() == 1 && halves.size() == 2 && !halves[1].ends_with('.')) {
      parts = {std::string(trimmed(halves[1])), std::string(halves[0])};
    } else if (!row.at(column).empty()) {
      parts.emplace_back(row.at(column));
    }
  }
  return excerpt(trimmed(joined(parts, " ")), 120);
}

}  // namespace

std::string ListRow::text() const {
  std::vector<std::string> filled = cells;
  std::erase(filled, "");
  return joined(filled, " | ");
}

void ClassList::addRow(std::size_t line, const std::vector<std::string_view>& cells) {
  ListRow row{
      .line = line, .cells = {}, .afterBlank = !rows.empty() && line > rows.back().line + 1};
  for (std::size_t column = 0; column < std::min(cells.size(), maxListColumns); ++column)
    row.cells.push_back(cells[column].empty() ? "" : tidyCell(cells[column]));
  while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
  if (!row.cells.empty()) rows.push_back(std::move(row));
  if (rows.size() > mostListRows) refuseLongList();
}

std::size_t ClassList::width() const {
  std::size_t widest = 0;
  for (const ListRow& row : rows) widest = std::max(widest, row.cells.size());
  return widest;
}

std::size_t ClassList::studentCount() const {
  return countWhere(rows, [](const ListRow& row) { return row.isStudent(); });
}

std::vector<Student> ClassList::students() const {
  if (columns.names.empty() || studentCount() == 0) throw UserError({"list.noNames"});
  if (studentCount() > maxStudents) refuseLongList();
  std::vector<Student> found;
  for (const ListRow& row : rows) {
    if (!row.isStudent()) continue;
    const std::string number = columns.number ? excerpt(row.at(*columns.number)) : "";
    if (isRoundedNumber(number))
      throw UserError({"list.roundedNumber", {{"found", number}}}, row.line);
    found.push_back({nameIn(row, columns.names), number});
  }
  return found;
}

Message summaryOf(const std::vector<Student>& students) {
  const auto shown = [](const Student& student) {
    return excerpt(trimmed(student.number + ' ' + student.name));
  };
  return {"sheet.listRead",
          {{"count", students.size()},
           {"first", shown(students.front())},
           {"last", shown(students.back())}}};
}

ClassList readClassList(std::string_view bytes) {
  std::vector<Sheet> sheets = bytes.starts_with("PK\x03\x04")
                                  ? readWorkbook(bytes)
                                  : std::vector{Sheet{"", readTextList(bytes)}};
  std::erase_if(sheets, [](const Sheet& sheet) { return sheet.list.rows.empty(); });
  if (sheets.empty()) throw UserError({"list.noNames"});
  for (Sheet& sheet : sheets) {
    stackHalves(sheet.list);
    chooseColumns(sheet.list, guessColumns(sheet.list));
  }
  Sheet& fullest = *std::max_element(
      sheets.begin(), sheets.end(),
      [](const Sheet& a, const Sheet& b) { return a.list.studentCount() < b.list.studentCount(); });
  if (sheets.size() > 1)
    fullest.list.notices.push_back({{"list.sheetChosen", {{"name", excerpt(fullest.name)}}}});
  return std::move(fullest.list);
}

}  // namespace raystep::app
