#include "formats/class_list/list_guess.h"

#include <utf8.h>
#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/language/numbers.h"
#include "base/language/text.h"

namespace raystep::app {
namespace {

enum class CellKind : std::uint8_t { Empty, Name, Number, Other };

CellKind kindOf(std::string_view cell) {
  if (cell.empty()) return CellKind::Empty;
  const auto count = [cell](std::string_view signs) {
    return countWhere(cell, [signs](char c) { return contains(signs, c); });
  };
  const std::size_t digits = count("0123456789");
  if (digits == 0)
    return count("@:=_") == 0 && count(" ") < 7 && count(" -.,*?") < cell.size() ? CellKind::Name
                                                                                 : CellKind::Other;
  // Not a grade, a date or a telephone number.
  const bool isCode = 2 * digits > cell.size() && count(" .,:@+%") == 0 && count("-/") <= 1;
  return isCode || isRoundedNumber(cell) ? CellKind::Number : CellKind::Other;
}

/// In lower-case ASCII with spaces between its words, so that "ADI", "Adı" and "adi" are one.
std::string plainWords(std::string_view cell) {
  constexpr std::u32string_view accented = U"İıĞğÜüŞşÖöÇçé";
  constexpr std::string_view plain = "iigguussoocce";
  std::string words = " ";
  for (const char32_t letter : utf8::utf8to32(cell)) {
    if (accented.find(letter) != std::u32string_view::npos) {
      words += plain[accented.find(letter)];
    } else if ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') {
      words += static_cast<char>(letter | 0x20);
    } else if (letter > 0x7F || !words.ends_with(' ')) {
      words += letter > 0x7F ? '?' : ' ';
    }
  }
  return words.ends_with(' ') ? words : words + ' ';
}

/// How many of the cell's words are among `known`, which has spaces between its own.
std::size_t wordsAmong(std::string_view cell, std::string_view known) {
  const std::string words = plainWords(cell);
  const std::string padded = ' ' + std::string(known) + ' ';
  std::size_t found = 0;
  for (const std::string_view word : split(words, ' '))
    found += contains(padded, ' ' + std::string(word) + ' ') ? 1 : 0;
  return found;
}

/// What titles and totals say, and no person is called.
constexpr std::string_view labelWords =
    "ogrenci ogrenciler student students name names surname soyad soyadi isim liste listesi list "
    "roster sinif sinifi sube subesi ders dersi class section group grup toplam total ortalama "
    "average points mevcut sayfa tarih date imza ogretmen ogretmeni teacher instructor dr prof";

/// Which part of a name a heading announces. A bare "Name" may be the given name or the whole.
enum class NamePart : std::uint8_t { None, Any, Given, Middle, Family, Whole };

NamePart namePartOf(std::string_view heading) {
  const std::size_t given = wordsAmong(heading, "ad adi adiniz isim first given firstname vorname");
  const std::size_t family =
      wordsAmong(heading, "soyad soyadi soyadiniz soyisim surname last family lastname nachname");
  const std::size_t whole = wordsAmong(heading, "full fullname adsoyad adisoyadi");
  const std::size_t middle = wordsAmong(heading, "middle");
  const std::size_t any = wordsAmong(heading, "name names student ogrenci");
  const std::size_t telling = given + family + whole + middle + any;
  const std::size_t fillers = wordsAmong(heading, "ogrencinin ogr s your ve and");
  // With any other word it is another's name, as in "Baba adı", or no name at all.
  if (telling == 0 || kindOf(heading) != CellKind::Name ||
      telling + fillers < split(trimmed(plainWords(heading)), ' ').size())
    return NamePart::None;
  if (whole > 0 || (family > 0 && given > 0) || wordsAmong(heading, "name surname") == 2)
    return NamePart::Whole;
  if (middle > 0) return NamePart::Middle;
  return family > 0 ? NamePart::Family : given > 0 ? NamePart::Given : NamePart::Any;
}

bool headsNames(std::string_view heading) { return namePartOf(heading) != NamePart::None; }

/// The row near the top that announces the most columns of names. Null if none does.
const ListRow* headingRowOf(const ClassList& list) {
  const ListRow* best = nullptr;
  std::ptrdiff_t most = 0;
  for (std::size_t index = 0; index < std::min<std::size_t>(40, (3 * list.rows.size() + 3) / 4);
       ++index) {
    const std::vector<std::string>& cells = list.rows[index].cells;
    const auto name = std::find_if(cells.begin(), cells.end(), headsNames);
    // Numbered weeks may follow the names' heading, but a number before a name is a student's.
    const auto isNumber = [](const std::string& cell) { return kindOf(cell) == CellKind::Number; };
    const std::ptrdiff_t count = std::count_if(name, cells.end(), headsNames);
    if (count <= most || std::any_of(cells.begin(), name, isNumber)) continue;
    best = &list.rows[index];
    most = count;
  }
  return best;
}

bool isBelowHeadings(const ListRow& row, const ListRow* headings) {
  return headings == nullptr || (&row > headings && row.cells != headings->cells);
}

/// What one column holds below the headings.
struct ColumnProfile {
  ColumnProfile(const ClassList& list, const ListRow* headings, std::size_t column)
      : index(column), heading(headings != nullptr ? headings->at(column) : "") {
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
  /// Words that are longer than a letter grade, and not one and the same in every row.
  bool mayHoldNames() const {
    return kind == CellKind::Name && isFilled() && (distinct > 1 || cells.size() <= 3) &&
           (headsNames(heading) || mostly([](std::string_view cell) { return cell.size() > 2; }));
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
  const ColumnProfile* best = nullptr;
  for (const std::size_t step : {std::size_t{1}, ~std::size_t{0}}) {
    std::size_t index = half.index + step;
    while (index < all.size() && !all[index].isFilled()) index += step;
    if (index >= all.size()) continue;
    const ColumnProfile& column = all[index];
    if (column.mayHoldNames() && column.meritAsNames().first == half.meritAsNames().first &&
        3 * column.distinct > half.distinct &&
        (column.heading.empty() || wordsAmong(column.heading, "ad adi name") > 0) &&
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
    if (column.mayHoldNames() || part == NamePart::Middle) headed.emplace(part, &column);
    if (column.mayHoldNames() &&
        (first == nullptr || column.meritAsNames() > first->meritAsNames()))
      first = &column;
  }
  for (const NamePart part : {NamePart::Family, NamePart::Any, NamePart::Given, NamePart::Whole}) {
    if (headed.contains(part)) first = headed[part];
  }
  if (first == nullptr) return {};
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

/// How much a column looks like student numbers, for comparing. Nothing if it is none.
std::optional<std::pair<int, double>> meritAsNumbers(const ColumnProfile& column) {
  if (column.kind != CellKind::Number || !column.isFilled() ||
      wordsAmong(column.heading, "tc t tckn tel telefon phone gsm cep sira tarih tarihi date") > 0)
    return std::nullopt;
  if (!column.mostly(isRoundedNumber) && 5 * column.distinct < 4 * column.cells.size() - 1)
    return std::nullopt;
  const bool isHeaded =
      wordsAmong(column.heading, "no nosu numara numarasi number id idnumber") > 0;
  const bool isStudents =
      isHeaded && wordsAmong(column.heading, "ogrenci ogr okul student sis") > 0;
  std::size_t shared = 0;
  std::size_t countingOn = 0;
  for (std::size_t row = 1; row < column.cells.size(); ++row) {
    const std::string_view cell = column.cells[row];
    const std::string_view above = column.cells[row - 1];
    shared += static_cast<std::size_t>(
        std::mismatch(cell.begin(), cell.end(), above.begin(), above.end()).first - cell.begin());
    countingOn += parseNumber(cell) == parseNumber(above).value_or(-2) + 1 ? 1 : 0;
  }
  // Short numbers are grades unless a heading says otherwise, and those that count on are rows'.
  const bool isShort =
      column.mostly([](std::string_view cell) { return cell.size() < 3 || cell == "100"; });
  const bool countsRows =
      2 * countingOn + 1 >= column.cells.size() && (isShort || column.cells[0] == "1");
  if (!isStudents && (countsRows || (isShort && !isHeaded))) return std::nullopt;
  // One class's numbers start alike, with a year or a department; identity numbers do not.
  return std::pair((isHeaded ? 1 : 0) + (isStudents ? 1 : 0),
                   static_cast<double>(shared + column.cells[0].size()) /
                       static_cast<double>(column.cells.size()));
}

/// Compares each row with what most rows are like.
class RowJudge {
 public:
  explicit RowJudge(const ClassList& list)
      : columns_(list.columns), headings_(headingRowOf(list)), profiles_(profilesOf(list)) {}

  /// A name with a number like the others' is a student's, whatever the rest of the row holds.
  bool isNumberedStudent(const ListRow& row) const {
    if (!columns_.number || !hasName(row) || kindOf(row.at(*columns_.number)) != CellKind::Number)
      return false;
    const std::vector<std::string_view>& numbers = profiles_[*columns_.number].cells;
    const std::size_t usual = numbers.empty() ? 0 : numbers[numbers.size() / 2].size();
    // A total may be as long as a number, and a surname may be a word that titles use.
    const std::string_view name = row.at(columns_.names[0]);
    return !isLabel(row) || (row.at(*columns_.number).size() == usual && !name.empty() &&
                             wordsAmong(name.substr(0, name.find(' ')), labelWords) == 0);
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
    const bool isTitle = (gaps > 1 && alike == 0 && (others > 0 || row.cells.size() == 1)) ||
                         (gaps > 0 && kindOf(row.at(columns_.names[0])) == CellKind::Other);
    return isTitle ? std::nullopt : std::optional(gaps);
  }

  /// Whether it has words wherever the others have numbers or dates, as unknown headings do.
  bool isAllWords(const ListRow& row) const {
    return allWhere(row.cells,
                    [](const std::string& cell) { return kindOf(cell) <= CellKind::Name; }) &&
           anyWhere(profiles_, [&row](const ColumnProfile& column) {
             return column.kind > CellKind::Name && !row.at(column.index).empty();
           });
  }

 private:
  bool hasName(const ListRow& row) const {
    return isBelowHeadings(row, headings_) && anyWhere(columns_.names, [&row](std::size_t column) {
             return plainWords(row.at(column)) != " " && !row.at(column).ends_with(':');
           });
  }

  bool isLabel(const ListRow& row) const {
    return anyWhere(columns_.names, [&row](std::size_t column) {
      return contains(row.at(column), ':') || wordsAmong(row.at(column), labelWords) > 0;
    });
  }

  const ListColumns& columns_;
  const ListRow* headings_;
  Profiles profiles_;
};

}  // namespace

bool isRoundedNumber(std::string_view cell) {
  return containsAnyOf(cell, "eE") && contains(cell, '+') && parseNumber(cell);
}

void stackHalves(ClassList& list) {
  const ListRow* headings = headingRowOf(list);
  if (headings == nullptr) return;
  const std::vector<std::string> cells = headings->cells;
  const auto name = std::find_if(cells.begin(), cells.end(), headsNames);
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

ListColumns guessColumns(const ClassList& list) {
  const Profiles profiles = profilesOf(list);
  ListColumns columns{nameColumnsOf(list, profiles)};
  std::optional<std::pair<int, double>> best;
  for (const ColumnProfile& column : profiles) {
    if (const auto merit = meritAsNumbers(column); merit > best) {
      best = merit;
      columns.number = column.index;
    }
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
    const auto firstWhole = std::find_if(first, end, isWhole);
    for (auto row = first; row != end; ++row) {
      const bool isHeading = row < firstWhole && judge.isAllWords(*row);
      row->looksLikeStudent =
          judge.isNumberedStudent(*row) || (firstWhole != end && !isHeading && judge.gapsIn(*row));
    }
    first = end;
  }
}

}  // namespace raystep::app
