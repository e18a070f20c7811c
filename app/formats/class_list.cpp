#include "formats/class_list.h"

#include <utf8.h>
#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "base/error.h"
#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/csv.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

constexpr std::size_t mostListBytes = 2'000'000;

struct ListRow {
  std::size_t line;
  std::vector<std::string> fields;

  std::string at(std::size_t column) const { return column < fields.size() ? fields[column] : ""; }
  std::size_t filled() const {
    return fields.size() - static_cast<std::size_t>(std::count(fields.begin(), fields.end(), ""));
  }
};

struct ListColumns {
  std::vector<std::size_t> names{};
  std::optional<std::size_t> number{};
};

/// Its letters in lower-case ASCII, so that "ADI", "Adı" and "adi" are one heading.
std::string headingKey(const std::string& heading) {
  constexpr std::u32string_view turkish = U"İıĞğÜüŞşÖöÇç";
  constexpr std::string_view plain = "iigguussoocc";
  std::string key;
  for (const char32_t letter : utf8::utf8to32(heading)) {
    if (turkish.find(letter) != std::u32string_view::npos) key += plain[turkish.find(letter)];
    if ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') key += static_cast<char>(letter | 0x20);
  }
  for (const std::string_view owner : {"ogrencinin", "ogrenci", "students", "student", "okul"}) {
    if (key.starts_with(owner) && key != owner) return key.substr(owner.size());
  }
  return key;
}

bool isMostlyDigits(const std::string& field) {
  const auto digits = static_cast<std::size_t>(
      std::count_if(field.begin(), field.end(), [](char c) { return c >= '0' && c <= '9'; }));
  return 2 * digits > field.size();
}

std::optional<ListColumns> columnsNamedIn(const ListRow& row) {
  static const std::set<std::string> given{
      "ad",          "adi",         "isim",     "ismi",        "name",      "names",
      "firstname",   "givenname",   "first",    "adsoyad",     "adisoyadi", "advesoyad",
      "adivesoyadi", "isimsoyisim", "fullname", "namesurname", "ogrenci",   "student"};
  static const std::set<std::string> family{"soyad",    "soyadi",     "soyisim", "surname",
                                            "lastname", "familyname", "last"};
  static const std::set<std::string> numbers{"no",     "nosu", "numara",  "numarasi",
                                             "number", "id",   "idnumber"};
  ListColumns columns;
  std::vector<std::size_t> surnames;
  for (std::size_t column = 0; column < row.fields.size(); ++column) {
    const std::string key = headingKey(row.fields[column]);
    if (given.contains(key)) columns.names.push_back(column);
    if (family.contains(key)) surnames.push_back(column);
    if (numbers.contains(key))
      columns.number = column;  // The last: a row's own number comes first.
  }
  columns.names.insert(columns.names.end(), surnames.begin(), surnames.end());
  return columns.names.empty() || std::any_of(row.fields.begin(), row.fields.end(), isMostlyDigits)
             ? std::nullopt
             : std::optional(columns);
}

/// With no headings: the longest numbers, and the first two columns of words that differ between
/// students.
ListColumns columnsGuessedFrom(const std::vector<ListRow>& rows) {
  ListColumns columns;
  std::size_t longest = 2;
  const ListRow& sample = rows[rows.size() / 2];
  for (std::size_t column = 0; column < std::min<std::size_t>(sample.fields.size(), 50); ++column) {
    const std::string& field = sample.fields[column];
    if (isMostlyDigits(field) && field.size() > longest) {
      longest = field.size();
      columns.number = column;
    }
    const bool shared =
        rows.size() > 3 && std::all_of(rows.begin() + 1, rows.end(),
                                       [&](const ListRow& row) { return row.at(column) == field; });
    if (!field.empty() && !isMostlyDigits(field) && field.find('@') == std::string::npos &&
        columns.names.size() < 2 &&
        (columns.names.empty() || (!shared && columns.names[0] + 1 == column)))
      columns.names.push_back(column);
  }
  return columns;
}

/// Split by the separator that most lines have.
std::vector<ListRow> listRowsOf(std::string_view text) {
  std::vector<ListRow> best;
  std::size_t mostSplit = 0;
  for (const char separator : {'\t', ';', '|', ','}) {
    std::vector<ListRow> rows;
    std::size_t split = 0;
    for (CsvReader reader(text, separator, 1000); reader.next();) {
      ListRow row{reader.line(), {reader.fields().begin(), reader.fields().end()}};
      if (row.filled() == 0 || reader.row().starts_with("sep=")) continue;
      split += row.fields.size() > 1 ? 1 : 0;
      rows.push_back(std::move(row));
      if (rows.size() > maxStudents + 100)
        throw UserError({"list.tooMany", {{"high", std::to_string(maxStudents)}}});
    }
    if (!best.empty() && (2 * split <= rows.size() || 2 * mostSplit > rows.size())) continue;
    best = std::move(rows);
    mostSplit = split;
  }
  return best;
}

Student studentIn(const ListRow& row, const ListColumns& columns) {
  std::vector<std::string> names;
  for (const std::size_t column : columns.names) {
    if (!row.at(column).empty()) names.push_back(row.at(column));
  }
  std::string number = columns.number ? row.at(*columns.number) : "";
  if (number.starts_with("=\"") && number.ends_with('"') && number.size() > 2)
    number = number.substr(2, number.size() - 3);  // Keeps Excel from rounding it.
  if (number.find_first_of("eE") != std::string::npos && number.find('+') != std::string::npos &&
      parseNumber(number))
    throw UserError({"list.roundedNumber", {{"found", excerpt(number)}}}, row.line);
  return {excerpt(joined(names, " "), 120), excerpt(number, 40)};
}

}  // namespace

std::vector<Student> readClassList(std::string_view bytes) {
  if (bytes.size() > mostListBytes)
    throw UserError({"list.tooMany", {{"high", std::to_string(maxStudents)}}});
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw UserError({"list.workbook"});
  const std::string_view text = textOf(bytes);
  if (const std::size_t bad = utf8::find_invalid(text); bad != std::string_view::npos)
    throw UserError({"list.notUtf8"}, lineAt(text, bad));
  std::vector<ListRow> rows = listRowsOf(text);
  if (rows.empty()) throw UserError({"list.noNames"});
  const auto heading = std::find_if(rows.begin(), rows.end(), columnsNamedIn);
  const ListColumns columns =
      heading == rows.end() ? columnsGuessedFrom(rows) : columnsNamedIn(*heading).value();
  // A title, or headings that are not known here, has no number where the students have theirs.
  const auto isStudent = [&](const ListRow& row) {
    return columns.number ? isMostlyDigits(row.at(*columns.number))
                          : row.filled() >= columns.names.size();
  };
  rows.erase(rows.begin(), heading == rows.end() ? std::find_if(rows.begin(), rows.end(), isStudent)
                                                 : heading + 1);
  std::vector<Student> students;
  for (const ListRow& row : rows) {
    Student student = studentIn(row, columns);
    if (student.name.empty() && isMostlyDigits(student.number))
      throw UserError({"list.nameless"}, row.line);
    const bool isFooter = columns.number && row.filled() == 1 && !row.at(0).empty() &&
                          student.number.empty() && student.name.find(':') != std::string::npos;
    if (!student.name.empty() && !isFooter && !columnsNamedIn(row))
      students.push_back(std::move(student));
  }
  if (students.empty()) throw UserError({"list.noNames"});
  if (students.size() > maxStudents)
    throw UserError({"list.tooMany", {{"high", std::to_string(maxStudents)}}});
  return students;
}

}  // namespace raystep::app
