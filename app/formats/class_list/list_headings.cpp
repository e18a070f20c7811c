#include "formats/class_list/list_headings.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/language/text.h"
#include "formats/class_list/list_cells.h"

namespace raystep::app {
namespace {

enum class Term : std::uint8_t {
  Given,
  Middle,
  Family,
  Whole,
  Name,
  Student,
  School,
  Number,
  Filler
};

constexpr std::array<std::pair<Term, std::string_view>, 9> headingTerms{{
    {Term::Given, "ad adi adiniz isim ismi first given forename vorname"},
    {Term::Middle, "middle"},
    {Term::Family, "soyad soyadi soyadiniz soyisim soyismi surname last family nachname"},
    {Term::Whole, "full tam"},
    {Term::Name, "name names"},
    {Term::Student, "ogrenci ogrencinin ogr student"},
    {Term::School, "okul school sis matrikel"},
    {Term::Number, "no nosu numara numarasi numaraniz number nummer id userid"},
    {Term::Filler, "whatis your ve and"},
}};

/// Empty unless all of `letters` is known terms: "Baba adı" is no student's name.
std::set<Term> termsSpelling(std::string_view letters) {
  if (letters.empty()) return {Term::Filler};
  for (const auto& [term, words] : headingTerms) {
    for (const std::string_view word : split(words, ' ')) {
      if (!letters.starts_with(word)) continue;
      std::set<Term> terms = termsSpelling(letters.substr(word.size()));
      if (terms.empty()) continue;
      terms.insert(term);
      return terms;
    }
  }
  return {};
}

/// Spacing is ignored, so that "Öğrenci No", "OgrenciNo" and "OGRENCI_NO" are one.
std::set<Term> termsOf(std::string_view heading) {
  const std::string words = plainWords(heading);
  std::string letters;
  for (const std::string_view word : split(words, ' ')) {
    if (word != "s" || letters.empty()) letters += word;  // As in "Student's name".
  }
  if (trimmed(heading).ends_with('#') && !letters.empty()) letters += "no";
  return termsSpelling(letters);
}

bool headsNames(std::string_view heading) { return namePartOf(heading) != NamePart::None; }

bool headsStudentNumbers(std::string_view heading) {
  return numberSourceOf(heading) == NumberSource::StudentHeading;
}

/// Headings that are not known still show as words above numbers or dates, in the first wide row.
const ListRow* unknownHeadingRowOf(const ClassList& list) {
  const auto end = list.rows.end();
  const auto first = std::find_if(list.rows.begin(), end, [](const ListRow& row) {
    return countWhere(row.cells, [](const std::string& cell) { return !cell.empty(); }) > 1 &&
           !contains(row.text(), ':');
  });
  const auto isWords = [](std::string_view cell) { return kindOf(cell) <= CellKind::Name; };
  if (end - first < 2 || !allWhere(first->cells, isWords)) return nullptr;
  for (std::size_t column = 0; column < first->cells.size(); ++column) {
    const auto holdsData = [&](const ListRow& row) { return !isWords(row.at(column)); };
    if (!first->at(column).empty() && holdsData(first[1]) &&
        2 * std::count_if(first, end, holdsData) >= end - first)
      return &*first;
  }
  return nullptr;
}

}  // namespace

NamePart namePartOf(std::string_view heading) {
  const std::set<Term> terms = termsOf(heading);
  const auto has = [&terms](Term term) { return terms.contains(term); };
  if (has(Term::Number) || has(Term::School)) return NamePart::None;
  if (has(Term::Family)) {
    // "Name Surname" is the whole, but "Last name" is not.
    const bool hasBoth =
        has(Term::Given) || (has(Term::Name) && contains(plainWords(heading), "surname"));
    return hasBoth ? NamePart::Whole : NamePart::Family;
  }
  if (has(Term::Whole))
    return has(Term::Given) || has(Term::Name) ? NamePart::Whole : NamePart::None;
  if (has(Term::Given)) return NamePart::Given;
  if (has(Term::Middle)) return NamePart::Middle;
  return has(Term::Name) || has(Term::Student) ? NamePart::Any : NamePart::None;
}

std::optional<NumberSource> numberSourceOf(std::string_view heading) {
  // A form may add advice, as in "Öğrenci No (9 haneli)".
  std::set<Term> terms = termsOf(heading.substr(0, heading.find('(')));
  const bool isStudents = terms.erase(Term::Student) + terms.erase(Term::School) > 0;
  if (terms != std::set{Term::Number, Term::Filler}) return std::nullopt;
  if (isStudents) return NumberSource::StudentHeading;
  return contains(heading, '(') ? std::nullopt : std::optional(NumberSource::BareHeading);
}

const ListRow* headingRowOf(const ClassList& list) {
  const ListRow* best = nullptr;
  std::size_t most = 0;
  for (std::size_t index = 0; index < std::min<std::size_t>(40, (3 * list.rows.size() + 3) / 4);
       ++index) {
    const std::vector<std::string>& cells = list.rows[index].cells;
    const auto name = std::find_if(cells.begin(), cells.end(), headsNames);
    // Numbered weeks may follow the names' heading, but a number before a name is a student's.
    const auto isNumber = [](const std::string& cell) { return kindOf(cell) == CellKind::Number; };
    // A form's questions may end in a colon, but further down that is a place to sign.
    const bool isLabel = index > 0 && name != cells.end() && name->ends_with(':');
    const std::size_t count =
        2 * countWhere(cells, headsNames) + (anyWhere(cells, headsStudentNumbers) ? 1 : 0);
    if (count <= most || isLabel || std::any_of(cells.begin(), name, isNumber)) continue;
    best = &list.rows[index];
    most = count;
  }
  return best != nullptr ? best : unknownHeadingRowOf(list);
}

void stackHalves(ClassList& list) {
  const ListRow* headings = headingRowOf(list);
  if (headings == nullptr) return;
  const std::vector<std::string> cells = headings->cells;
  const auto name = std::find_if(cells.begin(), cells.end(), headsNames);
  if (name == cells.end()) return;
  const auto again = std::find(name + 1, cells.end(), *name);
  const std::ptrdiff_t width = again - name;
  if (again == cells.end() || !std::equal(cells.begin() + width, cells.end(), cells.begin()))
    return;
  // The rows that are added are cut in their turn, if there is a third part.
  for (auto index = static_cast<std::size_t>(headings - list.rows.data()); index < list.rows.size();
       ++index) {
    std::vector<std::string>& row = list.rows[index].cells;
    if (std::ssize(row) <= width) continue;
    const std::vector<std::string> rest(row.begin() + width, row.end());
    row.resize(static_cast<std::size_t>(width));
    list.addRow(list.rows[index].line, {rest.begin(), rest.end()});
  }
}

}  // namespace raystep::app
