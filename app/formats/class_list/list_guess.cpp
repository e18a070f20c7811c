#include "formats/class_list/list_guess.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/class_list/list_cells.h"
#include "formats/class_list/list_headings.h"

namespace raystep::app {
namespace {

/// What titles and totals say, and no person is called.
constexpr std::string_view labelWords =
    "ogrenci ogrenciler student students name names surname soyad soyadi isim liste listesi list "
    "roster sinif sinifi sube subesi ders dersi class section group grup toplam total ortalama "
    "average points mevcut sayfa tarih date imza ogretmen ogretmeni teacher instructor dr prof";

bool hasLabelWord(std::string_view cell) {
  const std::string words = plainWords(cell);
  const std::vector<std::string_view> labels = split(labelWords, ' ');
  return anyWhere(split(words, ' '),
                  [&labels](std::string_view word) { return contains(labels, word); });
}

std::string_view firstWordOf(std::string_view cell) { return cell.substr(0, cell.find(' ')); }

bool isBelowHeadings(const ListRow& row, const ListRow* headings) {
  return headings == nullptr || (&row > headings && row.cells != headings->cells);
}

/// What one column holds below the headings.
struct ColumnProfile {
  ColumnProfile(const ClassList& list, const ListRow* headings, std::size_t column)
      : index(column), heading(headings != nullptr ? headings->at(column) : "") {
    // A heading that is merged over two rows is stored in the upper one.
    if (heading.empty() && headings != nullptr && headings != list.rows.data() &&
        !headings->afterBlank && numberSourceOf(headings[-1].at(column)))
      heading = headings[-1].at(column);
    std::map<CellKind, std::vector<std::string_view>> byKind;
    for (const ListRow& row : list.rows) {
      if (!isBelowHeadings(row, headings)) continue;
      ++rows;
      if (!row.at(column).empty()) byKind[kindOf(row.at(column))].push_back(row.at(column));
    }
    // On a draw the later kind wins, since titles are words.
    for (const auto& [itsKind, itsCells] : byKind) {
      if (itsCells.size() >= cells.size()) std::tie(kind, cells) = std::tie(itsKind, itsCells);
    }
    distinct = std::set(cells.begin(), cells.end()).size();
  }

  template <typename Test>
  bool mostly(Test test) const {
    return 2 * std::count_if(cells.begin(), cells.end(), test) > std::ssize(cells);
  }
  bool isFilled() const { return 3 * cells.size() >= rows && !cells.empty(); }
  std::string_view usualCell() const { return cells.empty() ? "" : cells[cells.size() / 2]; }
  /// Words that are longer than a letter grade, and not one and the same in every row.
  bool mayHoldNames() const {
    return kind == CellKind::Name && isFilled() && (distinct > 1 || cells.size() <= 3) &&
           mostly([](std::string_view cell) { return cell.size() > 2; });
  }
  /// For comparing. Names are capitalised unlike logins, and varied unlike a gender.
  std::pair<bool, std::size_t> meritAsNames() const {
    return {!mostly([](std::string_view cell) { return cell[0] >= 'a' && cell[0] <= 'z'; }),
            4 * distinct > 3 * cells.size() ? rows : distinct};
  }

  std::size_t index;
  std::string_view heading;
  CellKind kind = CellKind::Empty;
  std::size_t rows = 0;
  std::vector<std::string_view> cells;  ///< Those of its kind.
  std::size_t distinct = 0;
};

using Profiles = std::vector<ColumnProfile>;

Profiles profilesOf(const ClassList& list) {
  const ListRow* headings = headingRowOf(list);
  Profiles profiles;
  for (std::size_t column = 0, width = list.width(); column < width; ++column)
    profiles.emplace_back(list, headings, column);
  return profiles;
}

/// Whether the cells of one column mostly repeat those of another, and add to them.
bool extends(const ClassList& list, const ColumnProfile& whole, const ColumnProfile& part) {
  return 2 * std::count_if(list.rows.begin(), list.rows.end(),
                           [&](const ListRow& row) {
                             const std::string_view piece = row.at(part.index);
                             return !piece.empty() &&
                                    row.at(whole.index).size() > piece.size() + 1 &&
                                    row.at(whole.index).find(piece) != std::string_view::npos;
                           }) >
         std::ssize(part.cells);
}

/// The column with the rest of a name that no heading explains: beside it, past any empty ones.
std::optional<std::size_t> otherHalfOf(const ColumnProfile& half, const Profiles& all) {
  const NamePart part = namePartOf(half.heading);
  const ColumnProfile* best = nullptr;
  for (const std::size_t step : {std::size_t{1}, ~std::size_t{0}}) {
    std::size_t index = half.index + step;
    while (index < all.size() && !all[index].isFilled()) index += step;
    if (index >= all.size()) continue;
    const ColumnProfile& column = all[index];
    // An unknown heading before a surname's may be a given name's. After it, it is a parent's.
    const bool mayBeHalf = column.heading.empty() || part == NamePart::None ||
                           (part == NamePart::Family && index < half.index);
    if (column.mayHoldNames() && column.meritAsNames().first == half.meritAsNames().first &&
        3 * column.distinct > half.distinct && mayBeHalf &&
        (best == nullptr || column.meritAsNames() > best->meritAsNames()))
      best = &column;
  }
  return best != nullptr ? std::optional(best->index) : std::nullopt;
}

std::vector<std::size_t> nameColumnsOf(const ClassList& list, const Profiles& all) {
  std::map<NamePart, const ColumnProfile*> headed;
  const ColumnProfile* first = nullptr;
  for (const ColumnProfile& column : all) {
    const NamePart part = namePartOf(column.heading);
    if (column.mostly(hasLetter) && (column.isFilled() || part == NamePart::Middle))
      headed.emplace(part, &column);
    if (column.mayHoldNames() &&
        (first == nullptr || column.meritAsNames() > first->meritAsNames()))
      first = &column;
  }
  for (const NamePart part : {NamePart::Family, NamePart::Any, NamePart::Given, NamePart::Whole}) {
    if (headed.contains(part)) first = headed[part];
  }
  if (first == nullptr) return {};
  if (namePartOf(first->heading) == NamePart::Whole) return {first->index};
  const ColumnProfile* family = headed[NamePart::Family];
  if (family != nullptr && family != first && !extends(list, *first, *family)) {
    if (const ColumnProfile* middle = headed[NamePart::Middle])
      return {first->index, middle->index, family->index};
    return {first->index, family->index};
  }
  const auto isOneWord = [](std::string_view cell) { return !contains(cell, ' '); };
  if (3 * std::count_if(first->cells.begin(), first->cells.end(), isOneWord) <
      std::ssize(first->cells))
    return {first->index};
  for (const ColumnProfile& column : all) {
    if (column.mayHoldNames() && extends(list, column, *first)) return {column.index};
  }
  const std::optional<std::size_t> other = otherHalfOf(*first, all);
  if (!other) return {first->index};
  return {std::min(first->index, *other), std::max(first->index, *other)};
}

/// Whether its numbers mostly count on by one, from 1 or below 100.
bool countsRows(const ColumnProfile& column) {
  std::size_t countingOn = 0;
  for (std::size_t row = 1; row < column.cells.size(); ++row)
    countingOn +=
        parseNumber(column.cells[row]) == parseNumber(column.cells[row - 1]).value_or(-2) + 1 ? 1
                                                                                              : 0;
  return 2 * countingOn + 1 >= column.distinct &&
         (column.usualCell().size() < 3 || column.cells[0] == "1");
}

/// Nothing unless the column holds student numbers. Where there are headings, one must say so.
std::optional<NumberSource> studentNumbersIn(const ColumnProfile& column, bool hasHeadings,
                                             std::size_t students) {
  const std::optional<NumberSource> source =
      hasHeadings ? numberSourceOf(column.heading) : NumberSource::Cells;
  if (!source || !column.mostly([&source](std::string_view cell) {
        return !digitsIn(cell).empty() && !mayBePrivate(cell, *source);
      }))
    return std::nullopt;
  if (source == NumberSource::StudentHeading) return source;
  if (!column.isFilled() || countsRows(column) || column.usualCell().ends_with('.'))
    return std::nullopt;
  if (source == NumberSource::BareHeading) return source;
  const bool holdsGrades =
      column.mostly([](std::string_view cell) { return cell.size() < 3 || cell == "100"; });
  const bool isVaried = 5 * column.distinct + 1 >= 4 * std::min(students, column.cells.size());
  return column.kind == CellKind::Number && isVaried && !holdsGrades ? source : std::nullopt;
}

/// Compares each row with what most rows are like.
class RowJudge {
 public:
  explicit RowJudge(const ClassList& list)
      : columns_(list.columns), headings_(headingRowOf(list)), profiles_(profilesOf(list)) {
    if (columns_.names.empty()) return;
    const ColumnProfile& names = profiles_[columns_.names[0]];
    const std::string_view word = firstWordOf(names.usualCell());
    if (names.distinct > 1 &&
        names.mostly([word](std::string_view cell) { return firstWordOf(cell) == word; }))
      sharedWord_ = word;
  }

  /// A name with a number like the others' is a student's, whatever the rest of the row holds.
  bool isNumberedStudent(const ListRow& row) const {
    if (!columns_.number || !hasName(row)) return false;
    const std::string_view number = row.at(*columns_.number);
    const bool hasUsualLength = number.size() == profiles_[*columns_.number].usualCell().size();
    if (kindOf(number) != CellKind::Number && (!hasUsualLength || digitsIn(number).empty()))
      return false;
    // A total may be as long as a number, and a surname may be a word that titles use.
    const std::string_view name = row.at(columns_.names[0]);
    return !isLabel(row) || (hasUsualLength && !name.empty() &&
                             (!hasLabelWord(firstWordOf(name)) || !digitsIn(name).empty()));
  }

  /// How many of the columns that most rows fill this one lacks, or nothing if it is unlike them.
  std::optional<std::size_t> gapsIn(const ListRow& row) const {
    if (!hasName(row) || isLabel(row)) return std::nullopt;
    std::size_t gaps = 0;
    std::size_t others = 0;
    std::size_t alike = 0;
    for (const ColumnProfile& column : profiles_) {
      if (2 * column.cells.size() < column.rows) continue;
      const CellKind kind = kindOf(row.at(column.index));
      gaps += kind != column.kind ? 1 : 0;
      if (column.index != columns_.number && !contains(columns_.names, column.index)) {
        ++others;
        alike += kind == column.kind ? 1 : 0;
      }
    }
    const std::string_view name = row.at(columns_.names[0]);
    const bool isTitle =
        (gaps > 1 && alike == 0 && (others > 0 || row.cells.size() == 1)) ||
        (gaps > 0 && alike == 0 && kindOf(name) == CellKind::Other && !isNumberedName(name));
    return isTitle ? std::nullopt : std::optional(gaps);
  }

 private:
  bool hasName(const ListRow& row) const {
    return isBelowHeadings(row, headings_) && anyWhere(columns_.names, [&row](std::size_t column) {
             return hasLetter(row.at(column)) && !row.at(column).ends_with(':');
           });
  }

  /// Such as "Ali Şen 2". Only a heading can say that this is a name.
  bool isNumberedName(std::string_view name) const {
    const std::string digits = digitsIn(name);
    return headings_ != nullptr && !digits.empty() && digits.size() <= 2 &&
           name.ends_with(digits) && !contains(name, ':');
  }

  bool isLabel(const ListRow& row) const {
    if (!columns_.names.empty() && firstWordOf(row.at(columns_.names[0])) == sharedWord_)
      return false;
    return anyWhere(columns_.names, [&row](std::size_t column) {
      return contains(row.at(column), ':') || hasLabelWord(row.at(column));
    });
  }

  const ListColumns& columns_;
  const ListRow* headings_;
  Profiles profiles_;
  /// What most names start with, as in "Öğrenci 1" and "Öğrenci 2".
  std::optional<std::string_view> sharedWord_;
};

/// The column that tells namesakes apart, even if it is not printed.
std::optional<std::size_t> identifyingColumnOf(const ClassList& list) {
  if (const std::optional<std::size_t> number = guessColumns(list).number) return number;
  const auto isAddressOrCode = [](std::string_view cell) {
    return contains(cell, '@') || (kindOf(cell) == CellKind::Number && cell.size() > 6);
  };
  // Such as Moodle's "Participant 401".
  const auto isAlias = [](std::string_view cell) {
    return kindOf(firstWordOf(cell)) == CellKind::Name && digitsIn(cell).size() > 2 &&
           !contains(cell, ':');
  };
  for (const ColumnProfile& column : profilesOf(list)) {
    if (!column.isFilled() || column.distinct < 2) continue;
    if (column.mostly(isAddressOrCode) ||
        (column.distinct == column.cells.size() && column.mostly(isAlias)))
      return column.index;
  }
  return std::nullopt;
}

/// Keeps the first row of a student who has several.
void leaveOutRepeats(ClassList& list) {
  const bool isChosen = list.columns.number && list.columns.numberSource == NumberSource::User;
  const std::optional<std::size_t> identifying =
      isChosen ? list.columns.number : identifyingColumnOf(list);
  std::set<std::pair<std::string, std::string>> seen;
  std::vector<ListRow*> repeats;
  for (ListRow& row : list.rows) {
    const std::string key = identifying ? plainWords(row.at(*identifying)) : "";
    if (row.looksLikeStudent && !seen.emplace(plainWords(list.nameIn(row)), key).second)
      repeats.push_back(&row);
  }
  // By names alone a rare repeat is a namesake, unless it is a form's response, which has a time.
  const bool areCommon = repeats.size() > 1 && 10 * repeats.size() > seen.size();
  const auto isTime = [](std::string_view cell) {
    return contains(cell, ':') && digitsIn(cell).size() > 6;
  };
  for (ListRow* row : repeats) {
    if (areCommon || (identifying && !row->at(*identifying).empty()) ||
        anyWhere(row->cells, isTime))
      row->looksLikeStudent = false;
  }
}

}  // namespace

ListColumns guessColumns(const ClassList& list) {
  const Profiles profiles = profilesOf(list);
  ListColumns columns{nameColumnsOf(list, profiles)};
  if (columns.names.empty()) return columns;
  // A heading that stands alone above typed lines is only their title.
  const ListRow* headings = headingRowOf(list);
  const bool hasHeadings = headings != nullptr && headings->cells.size() > 1;
  // The surest source wins, and then the longer numbers: a system's own are short.
  std::pair<NumberSource, std::size_t> best{};
  for (const ColumnProfile& column : profiles) {
    const std::optional<NumberSource> source =
        studentNumbersIn(column, hasHeadings, profiles[columns.names[0]].distinct);
    if (!source || std::pair(*source, column.usualCell().size()) <= best) continue;
    best = {*source, column.usualCell().size()};
    columns.number = column.index;
    columns.numberSource = *source;
  }
  return columns;
}

void chooseColumns(ClassList& list, ListColumns columns) {
  list.columns = std::move(columns);
  const RowJudge judge(list);
  // A row with gaps is a student's only next to whole ones: titles and signatures stand apart.
  for (auto first = list.rows.begin(); first != list.rows.end();) {
    const auto end =
        std::find_if(first + 1, list.rows.end(), [](const ListRow& row) { return row.afterBlank; });
    const auto isWhole = [&judge](const ListRow& row) {
      return judge.isNumberedStudent(row) || judge.gapsIn(row) == 0U;
    };
    const bool hasWholeRow = std::any_of(first, end, isWhole);
    for (auto row = first; row != end; ++row)
      row->looksLikeStudent = judge.isNumberedStudent(*row) || (hasWholeRow && judge.gapsIn(*row));
    first = end;
  }
  leaveOutRepeats(list);
}

}  // namespace raystep::app
