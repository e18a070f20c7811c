#include "formats/class_list/class_list.h"

#include <utf8.h>
#include <algorithm>
#include <utility>

#include "base/language/text.h"
#include "formats/class_list/list_cells.h"
#include "formats/class_list/list_guess.h"
#include "formats/class_list/list_headings.h"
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
  // A formula's error, such as #N/A or #YOK, is no value.
  if (cell.size() > 3 && cell[0] == '#' && cell[1] >= 'A' && cell[1] <= 'Z' &&
      digitsIn(cell).size() <= 1)
    return "";
  if (cell.starts_with("=\"")) cell.remove_prefix(1);
  if (cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"'))
    cell = cell.substr(1, cell.size() - 2);
  if (cell.starts_with('\'')) cell.remove_prefix(1);
  if (cell.ends_with(".0")) cell.remove_suffix(2);
  std::string text = excerpt(cell, 120);
  for (const auto& [fancy, plain] : {std::pair("\u00a0", " "), std::pair("–", "-")}) {
    for (std::size_t at = 0; (at = text.find(fancy, at)) != std::string::npos;)
      text.replace(at, std::string_view(fancy).size(), plain);
  }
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
char listSeparatorOf(std::string_view text) {
  for (const char separator : {'\t', ';', '|', ','}) {
    int lead = 0;
    for (CsvReader reader(text, separator, maxListColumns); reader.next();) {
      // The gain is doubled, since a short list may have as many title lines as students.
      if (!trimmed(reader.row()).empty()) lead += reader.fields().size() > 1 ? 2 : -1;
    }
    if (lead > 0) return separator;
  }
  return '\t';
}

/// A list of one column may hold a number, a name and an address in each cell.
void splitTypedLines(ClassList& list) {
  const auto isLine = [](const ListRow& row) { return row.cells.size() == 1; };
  if (3 * countWhere(list.rows, isLine) < 2 * list.rows.size()) return;
  const bool hasHeading = headingRowOf(list) != nullptr;
  bool followsNumber = false;
  for (ListRow& row : list.rows) {
    const std::string line = row.cells[0];
    // Under a heading, "Öğrenci 1" is a name.
    const bool isName = hasHeading && digitsIn(line).size() <= 3 &&
                        digitsIn(line.substr(0, 1)).empty() && !contains(line, '@');
    if (isLine(row) && !isName) row.cells = mapped(cellsOfTypedLine(line), tidyCell);
    // A name that lacks its number stays under the other names.
    if (followsNumber && !row.afterBlank && kindOf(row.at(0)) == CellKind::Name)
      row.cells.emplace(row.cells.begin());
    followsNumber = row.cells.size() > 1 && !hasLetter(row.at(0));
  }
  std::erase_if(list.rows, [](const ListRow& row) { return row.cells.empty(); });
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
  ClassList list;
  for (CsvReader reader(text, listSeparatorOf(text), maxListColumns); reader.next();) {
    if (reader.row().starts_with("sep=")) continue;
    list.addRow(reader.line(), reader.fields());
  }
  return list;
}

/// A cell of a name may hold more, as in "1.Ayşe Işık (0532 123 45 67)".
std::string withoutNumbers(std::string_view cell) {
  if (digitsIn(cell).empty()) return std::string(cell);
  std::vector<std::string> kept;
  for (const std::string_view piece : cellsOfTypedLine(cell)) {
    const bool isNumbering = kept.empty() && !hasLetter(piece) && digitsIn(piece).size() <= 3;
    if (!isNumbering && !mayBePrivate(piece, NumberSource::Cells)) kept.emplace_back(piece);
  }
  return joined(kept, " ");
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

std::string ClassList::nameIn(const ListRow& row) const {
  std::vector<std::string> parts;
  for (const std::size_t column : columns.names) {
    const std::string name = withoutNumbers(row.at(column));
    const std::vector<std::string_view> halves = split(name, ',');
    // "Işık, Ayşe" is turned round, and "Smith, Jr." is not.
    if (columns.names.size() == 1 && halves.size() == 2 && !halves[1].ends_with('.')) {
      parts = {std::string(trimmed(halves[1])), std::string(halves[0])};
    } else if (!name.empty()) {
      parts.push_back(name);
    }
  }
  return excerpt(trimmed(joined(parts, " ")), 120);
}

std::string_view ClassList::numberIn(const ListRow& row) const {
  const std::string_view number = columns.number ? row.at(*columns.number) : "";
  return mayBePrivate(number, columns.numberSource) ? "" : number;
}

std::vector<Student> ClassList::students() const {
  if (columns.names.empty() || studentCount() == 0) throw UserError({"list.noNames"});
  if (studentCount() > maxStudents) refuseLongList();
  std::vector<Student> found;
  for (const ListRow& row : rows) {
    if (!row.isStudent()) continue;
    const std::string number = excerpt(numberIn(row));
    if (isRoundedNumber(number))
      throw UserError({"list.roundedNumber", {{"found", number}}}, row.line);
    found.push_back({nameIn(row), number});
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
    splitTypedLines(sheet.list);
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
