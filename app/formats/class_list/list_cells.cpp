#include "formats/class_list/list_cells.h"

#include <utf8.h>
#include <algorithm>
#include <cstddef>
#include <iterator>

#include "base/language/numbers.h"
#include "base/language/text.h"

namespace raystep::app {
namespace {

constexpr std::string_view decimalDigits = "0123456789";
constexpr std::string_view numberSigns = "0123456789 .,:;()-/#+*?";

/// A Turkish identity number has eleven digits, of which the last two are check digits.
bool isIdentityNumber(std::string_view digits) {
  if (digits.size() != 11 || digits[0] == '0') return false;
  const auto at = [digits](std::size_t place) { return digits[place] - '0'; };
  const int odd = at(0) + at(2) + at(4) + at(6) + at(8);
  const int even = at(1) + at(3) + at(5) + at(7);
  return (7 * odd + 9 * even) % 10 == at(9) && (odd + even + at(9)) % 10 == at(10);
}

/// One with a country code, or a Turkish mobile number.
bool isTelephoneNumber(std::string_view cell, std::string_view digits) {
  for (const std::string_view prefix : {"00", "90", "0"}) {
    if (digits.starts_with(prefix)) digits.remove_prefix(prefix.size());
  }
  return cell.starts_with('+') || cell.starts_with('(') ||
         (digits.size() == 10 && digits[0] == '5' && contains("03456", digits[1]));
}

/// A day and a month in either order, with a year before or after them. A time may follow.
bool isDate(std::string_view cell) {
  const std::size_t sign = cell.find_first_of("./-");
  if (sign == std::string_view::npos) return false;
  const std::vector<std::string_view> parts = split(cell.substr(0, cell.find(' ')), cell[sign]);
  const auto isDay = [](std::string_view part) {
    return part.size() <= 2 && parseWhole(part, 1, 31);
  };
  const auto isYear = [](std::string_view part) {
    return part.size() == 2 || parseWhole(part, 1900, 2100);
  };
  return parts.size() == 3 && isDay(parts[1]) &&
         ((isDay(parts[0]) && isYear(parts[2])) || (isYear(parts[0]) && isDay(parts[2])));
}

/// A number that is typed against a name, as in "1.Ayşe" or "Işık-0231", is a word of its own.
std::vector<std::string_view> typedWordsOf(std::string_view line) {
  std::vector<std::string_view> words;
  for (const std::string_view word : split(line, ' ')) {
    if (containsOnly(word, "-*") || word == "•") continue;
    const std::size_t start = std::min(word.find_first_not_of(numberSigns), word.size());
    const std::size_t end = std::max(start, word.find_last_not_of(numberSigns) + 1);
    const std::string_view letters = word.substr(start, end - start);
    // Codes such as "10-A", "CS101" and "No:7" stay whole.
    const bool isName = word.size() - start > 1 && !containsAnyOf(letters, "0123456789@") &&
                        !containsAnyOf(word.substr(end, 1), "0123456789:");
    const std::size_t from =
        isName && containsAnyOf(word.substr(0, start), decimalDigits) ? start : 0;
    const std::size_t to =
        isName && containsAnyOf(word.substr(end), decimalDigits) ? end : word.size();
    for (std::string_view part :
         {word.substr(0, from), word.substr(from, to - from), word.substr(to)}) {
      if (from > 0 && part.ends_with('-')) part.remove_suffix(1);
      if (to < word.size() && part.starts_with('-')) part.remove_prefix(1);
      if (!part.empty()) words.push_back(part);
    }
  }
  return words;
}

}  // namespace

CellKind kindOf(std::string_view cell) {
  if (cell.empty()) return CellKind::Empty;
  const auto count = [&cell](std::string_view signs) {
    return countWhere(cell, [signs](char c) { return contains(signs, c); });
  };
  // Not a grade, a date or a telephone number.
  const bool isCode =
      2 * count(decimalDigits) > cell.size() && count(" .,:@+%") == 0 && count("-/") <= 1;
  if (isCode || isRoundedNumber(cell)) return CellKind::Number;
  // A name may be numbered, as in "1.Ayşe".
  const std::size_t sign = cell.find_first_not_of(decimalDigits);
  if (sign <= 3 && sign + 2 < cell.size() && contains(".)-", cell[sign])) cell.remove_prefix(sign);
  const bool isName = count("0123456789@:=_") == 0 && count(" ") < 7 && hasLetter(cell);
  return isName ? CellKind::Name : CellKind::Other;
}

std::string digitsIn(std::string_view cell) {
  std::string digits(cell);
  std::erase_if(digits, [](char c) { return c < '0' || c > '9'; });
  return digits;
}

bool hasLetter(std::string_view cell) { return !containsOnly(plainWords(cell), numberSigns); }

std::string plainWords(std::string_view cell) {
  constexpr std::u32string_view accented = U"İıĞğÜüŞşÖöÇçé";
  constexpr std::string_view plain = "iigguussoocce";
  std::string words;
  for (const char32_t letter : utf8::utf8to32(cell)) {
    if (accented.find(letter) != std::u32string_view::npos) {
      words += plain[accented.find(letter)];
    } else if ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') {
      words += static_cast<char>(letter | 0x20);
    } else if (letter > 0x7F || (letter >= '0' && letter <= '9')) {
      utf8::append(letter, std::back_inserter(words));
    } else if (!words.ends_with(' ')) {
      words += ' ';
    }
  }
  return std::string(trimmed(words));
}

bool isRoundedNumber(std::string_view cell) {
  return containsAnyOf(cell, "eE") && contains(cell, '+') && parseNumber(cell);
}

bool mayBePrivate(std::string_view cell, NumberSource source) {
  const std::string digits = digitsIn(cell);
  if (source == NumberSource::User || digits.empty()) return false;
  if (source == NumberSource::Cells && isRoundedNumber(cell)) return true;
  // A bare "No" or "ID" may also stand above 2125551234 or 123-45-6789.
  const bool isGrouped = countWhere(cell, [](char c) { return c == '-' || c == ' '; }) > 1;
  if (source != NumberSource::StudentHeading && digits.size() > (isGrouped ? 8U : 9U)) return true;
  return isIdentityNumber(digits) || isTelephoneNumber(cell, digits) || isDate(cell);
}

std::vector<std::string_view> cellsOfTypedLine(std::string_view line) {
  const auto isWord = [](std::string_view word) { return !containsAnyOf(word, "0123456789@"); };
  // No part of "0532 123 45 67" may pass for a student number.
  const auto isGroup = [](std::string_view word) {
    return word.size() < 8 && containsOnly(word, "0123456789()+-");
  };
  std::vector<std::string_view> cells;
  std::string_view previous;
  for (const std::string_view word : typedWordsOf(line)) {
    const bool followsRowNumber =
        cells.size() == 1 && digitsIn(cells[0]).size() <= 2 && !previous.starts_with('+');
    if (!cells.empty() && ((isWord(previous) && isWord(word)) ||
                           (isGroup(previous) && isGroup(word) && !followsRowNumber))) {
      cells.back() = {cells.back().data(),
                      static_cast<std::size_t>(word.data() + word.size() - cells.back().data())};
    } else {
      cells.push_back(word);
    }
    previous = word;
  }
  return cells;
}

}  // namespace raystep::app
