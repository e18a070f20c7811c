#include <cmath>
#include <string>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "check/log/frame_sampler.h"
#include "check/log/ray_log.h"
#include "formats/csv.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

constexpr std::size_t longestLogLine = 100'000;
constexpr std::size_t absent = std::string_view::npos;

bool isDecimalDigit(char c) { return c >= '0' && c <= '9'; }
bool isAsciiLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool isInName(char c) {
  return isAsciiLetter(c) || isDecimalDigit(c) || c == '_' || c == '.' || c == '>' || c == '-';
}

void skipAny(std::string_view& text, std::string_view characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

std::string withoutColours(std::string_view line) {
  std::string plain;
  for (std::size_t escape = line.find('\x1b'); escape != absent; escape = line.find('\x1b')) {
    plain += line.substr(0, escape);
    const auto* end = std::find_if(line.begin() + escape, line.end(), isAsciiLetter);
    line.remove_prefix(end - line.begin() + (end == line.end() ? 0 : 1));
  }
  return plain.append(line);
}

void countDigits(std::string_view text, LoggedNumber& printed) {
  const std::size_t exponent = text.find_first_of("eE");
  const std::string_view mantissa = text.substr(0, exponent);
  const std::size_t point = mantissa.find_first_of(".,");
  const int decimals = point == absent ? 0 : static_cast<int>(mantissa.size() - point - 1);
  const double power = exponent == absent ? 0 : parseNumber(text.substr(exponent + 1)).value_or(0);
  const std::size_t lead = std::min(mantissa.find_first_of("123456789"), mantissa.size());
  printed.decimals = decimals - static_cast<int>(std::clamp(power, -400.0, 400.0));
  printed.digits =
      static_cast<int>(std::count_if(mantissa.begin() + lead, mantissa.end(), isDecimalDigit));
  printed.padded = decimals >= 2 && mantissa.ends_with('0');  // Python and Java print 3 as 3.0.
}

std::optional<LoggedNumber> printedAs(LogField field, std::string_view text) {
  if (field == Variable::Side) {
    constexpr double otherCode = -1;
    if (text == "x" || text == "X") return LoggedNumber{field, 0};
    if (text == "y" || text == "Y") return LoggedNumber{field, 1};
    if (!text.empty()) return LoggedNumber{field, parseNumber(text).value_or(otherCode)};
  }
  if (field == Extra::Face) {
    const std::optional<WallFace> face = faceNamed(text);
    return face ? std::optional(LoggedNumber{field, static_cast<double>(*face)}) : std::nullopt;
  }
  if (field == Variable::Hit) {
    if (text == "true" || text == "True" || text == "TRUE") return LoggedNumber{field, 1};
    if (text == "false" || text == "False" || text == "FALSE") return LoggedNumber{field, 0};
  }
  const std::optional<double> value = parseNumber(text);
  if (!value) return std::nullopt;
  // A program may walk from 6.5 to 7.5, and drop the fraction as it looks the cell up.
  const bool isIndex = field == Variable::MapX || field == Variable::MapY;
  LoggedNumber printed{field, isIndex ? std::floor(*value) : *value};
  if (std::isfinite(*value)) countDigits(text, printed);
  return printed;
}

/// Takes the value at the start of `rest`. A comma between digits is a decimal one, as printf
/// writes it under a Turkish locale.
std::string_view takeValue(std::string_view& rest, bool commaIsDecimal) {
  skipAny(rest, " \t\"'");
  std::size_t end = 0;
  for (; end < rest.size(); ++end) {
    const char c = rest[end];
    const bool digitFollows = end + 1 < rest.size() && isDecimalDigit(rest[end + 1]);
    const bool point = (c == '.' || (c == ',' && commaIsDecimal)) && digitFollows;
    if (!isAsciiLetter(c) && !isDecimalDigit(c) && c != '-' && c != '+' && !point) break;
    commaIsDecimal = commaIsDecimal && !point;
  }
  const std::string_view value = rest.substr(0, end);
  rest.remove_prefix(end);
  return value;
}

/// A name that comes again on one line starts the next moment: a print may lack its line end.
void addToLine(std::vector<LogRecord>& line, const LoggedNumber& printed) {
  if (line.back().has(printed.field)) line.push_back({.line = line.back().line});
  line.back().set(printed);
}

void readNamedValue(std::string_view name, std::string_view rest, std::vector<LogRecord>& line,
                    Spellings& spellings) {
  skipAny(rest, " \t");
  const bool bracketed = rest.starts_with('(') || rest.starts_with('[');
  if (const auto x = bracketed ? fieldNamed(std::string(name) + 'x') : std::nullopt) {
    rest.remove_prefix(1);
    const auto first = printedAs(*x, takeValue(rest, false));
    skipAny(rest, " ,;");
    const auto second = printedAs(x->partner(), takeValue(rest, false));
    if (!first || !second) return;
    addToLine(line, *first);
    addToLine(line, *second);
  } else if (const std::optional<LogField> field = fieldNamed(name)) {
    if (spellings[field->index].empty()) spellings[field->index] = name;
    skipAny(rest, "([");
    if (const auto printed = printedAs(*field, takeValue(rest, true))) addToLine(line, *printed);
  }
}

/// The probe header tells the program's own names in lines such as "NAME sideDistX ray->side_x".
bool readSpelling(std::string_view line, Spellings& spellings) {
  constexpr std::string_view word = "NAME ";
  if (!line.starts_with(word)) return false;
  line.remove_prefix(word.size());
  const std::size_t gap = line.find(' ');
  const std::optional<LogField> field = fieldNamed(line.substr(0, gap));
  if (!field || gap == absent) return false;
  const std::string_view name = trimmed(line.substr(gap));
  // A number or a whole expression would make a formula hard to read.
  const auto isOdd = [](char c) { return !isInName(c) && c != '[' && c != ']'; };
  const bool isShort = !name.empty() && name.size() <= 40;
  if (isShort && !isDecimalDigit(name[0]) && name[0] != '-' && !anyWhere(name, isOdd))
    spellings[field->index] = name;
  return true;
}

void readPairs(std::string_view line, std::vector<LogRecord>& records, Spellings& spellings) {
  for (std::size_t sign = 0; sign < line.size(); ++sign) {
    if (line[sign] != '=' && line[sign] != ':') continue;
    const std::size_t end = line.substr(0, sign).find_last_not_of(" \t\"'") + 1;
    std::size_t start = end;
    while (start > 0 && isInName(line[start - 1])) --start;
    if (end - start >= 3)
      readNamedValue(line.substr(start, end - start), line.substr(sign + 1), records, spellings);
  }
}

LogRecord::Mark markOf(std::string_view line, const LogRecord& record) {
  const auto* start = std::find_if(line.begin(), line.end(), isAsciiLetter);
  const auto* end = std::find_if_not(start, line.end(), isInName);
  const std::string_view word = line.substr(start - line.begin(), end - start);
  if (word == "VIEW" && !record.values.empty()) return LogRecord::Mark::View;
  if (word == "RAY") return LogRecord::Mark::Ray;
  if (word == "MISS") return LogRecord::Mark::Miss;
  if (word == "HIT") return LogRecord::Mark::Hit;
  const bool hitInProse =
      (word == "hit" || word == "Hit") && !record.values.empty() && !record.has(Variable::Hit);
  if (hitInProse) return LogRecord::Mark::Hit;
  return record.values.empty() || fieldNamed(word) ? LogRecord::Mark::None : LogRecord::Mark::Other;
}

struct LogHeader {
  char separator;
  std::vector<std::optional<LogField>> columns{};

  static std::optional<LogHeader> of(std::string_view line) {
    if (!anyWhere(line, isAsciiLetter)) return std::nullopt;
    const std::size_t separator = line.find_first_of("\t;");
    LogHeader header{separator == absent ? ',' : line[separator]};
    std::size_t known = 0;
    CsvReader row(line, header.separator, longestLogLine);
    row.next();
    for (const std::string_view cell : row.fields()) {
      header.columns.push_back(fieldNamed(cell));
      known += header.columns.back() ? 1 : 0;
    }
    if (known == 0 ||
        (known == 1 && header.columns.size() == 1 &&
         header.columns.front()->index > LogField(Extra::Iteration).index) ||
        (known == 1 && header.columns.front() == LogField(Variable::Hit)))
      return std::nullopt;
    return header;
  }

  void readRow(std::string_view line, LogRecord& record) const {
    CsvReader row(line, separator, columns.size() + 1);
    const std::vector<std::string_view>& cells = row.fields();
    if (!row.next() || cells.size() != columns.size()) return;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const auto printed = columns[i] ? printedAs(*columns[i], cells[i]) : std::nullopt;
      if (printed) record.set(*printed);
    }
    // Any word reads as a side's code, so on its own that is no sign of a row.
    if (record.values.size() == 1 && record.has(Variable::Side) && record.values[0].value < 0)
      record.values.clear();
  }
};

}  // namespace

LogRecord recordOfLine(std::string_view line, std::size_t number) {
  std::vector<LogRecord> records{{.line = number}};
  Spellings spellings;
  readPairs(line.substr(0, longestLogLine), records, spellings);
  LogRecord& record = records.front();
  record.mark = markOf(line, record);
  for (LoggedNumber& printed : record.values) printed.line = number;
  return record;
}

std::vector<LogRecord> scanLog(std::string_view text, RayLog& log) {
  std::optional<LogHeader> header;
  LineReader lines(text);
  FrameSampler sampler;
  while (const std::optional<std::string_view> raw = log.tooLong ? std::nullopt : lines.next()) {
    if (raw->size() > longestLogLine) continue;
    const std::string line = withoutColours(*raw);
    std::vector<LogRecord> records{{.line = lines.number()}};
    if (readSpelling(line, log.spellings)) continue;
    readPairs(line, records, log.spellings);
    LogRecord& record = records.front();
    record.mark = markOf(line, record);
    if (record.values.empty() && header) header->readRow(line, record);
    if (!record.values.empty() || record.mark != LogRecord::Mark::None) {
      for (LogRecord& one : records) log.tooLong = !sampler.add(std::move(one));
    } else if (auto found = LogHeader::of(line)) {
      header = std::move(found);
      log.hasHeader = true;
    }
  }
  if (!text.ends_with('\n') && !text.ends_with('\r')) log.unfinishedLine = lines.number();
  std::vector<LogRecord> records = sampler.finish();
  log.raysLeftOut = sampler.raysLeftOut();
  return records;
}

}  // namespace raystep::app
