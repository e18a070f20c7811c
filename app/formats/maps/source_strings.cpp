#include <algorithm>
#include <utility>

#include "base/language/text.h"
#include "formats/maps/map_readers.h"
#include "formats/maps/source_tokens.h"
#include "formats/maps/wall_rule.h"
#include "formats/text_file.h"
#include "raystep/refusal.h"

namespace raystep::app {
namespace {

constexpr std::string_view quoteSigns = "\"'`";

/// The line without the `\n\` that carries a string on to the next.
std::string_view withoutContinuation(std::string_view line) {
  if (line.ends_with('\\')) line.remove_suffix(1);
  if (line.ends_with("\\n")) line.remove_suffix(2);
  return line;
}

bool isBareRow(std::string_view line) {
  return trimmed(line).size() >= 3 && !containsAnyOf(line, "\"'`,;") && !hasWord(line, 'a') &&
         !trimmed(line).starts_with(']');
}

/// Whether the line leaves its value to the next one.
bool isCarriedOn(std::string_view line) {
  line = trimmedEnd(line);
  return !line.empty() && contains("=([,+", line.back());
}

/// What is assigned to on this line.
std::string nameAssignedIn(std::string_view line) {
  std::string_view name;
  for (SourceTokens tokens(line.substr(0, line.find_first_of("=:"))); !tokens.current().empty();
       tokens.advance()) {
    if (tokens.current().size() > 1) name = tokens.current();
  }
  return std::string(name);
}

/// Adds the rows that share a line with the string's quotes, and takes off the common indent.
void completeRows(std::vector<std::string_view>& rows, std::string_view before,
                  std::string_view after) {
  const std::size_t width = trimmed(rows.back()).size();
  const std::string_view last = after.substr(0, after.find_first_of("\"'`)]"));
  if (trimmed(last).size() == width && isBareRow(last)) rows.push_back(last);
  std::size_t indent = std::string_view::npos;
  for (const std::string_view row : rows) indent = std::min(indent, row.find_first_not_of(" \t"));
  for (std::string_view& row : rows) row.remove_prefix(indent);
  const std::string_view first = before.substr(before.find_last_of("\"'`([") + 1);
  if (first.size() == width && isBareRow(first)) rows.insert(rows.begin(), first);
}

}  // namespace

void addRowsOfString(FoundTables& found, const std::vector<std::string_view>& rows,
                     std::string name, std::size_t line) {
  const auto isNoRow = [](std::string_view row) {
    return row.size() < 3 || row.size() > limits::maxGridSide;
  };
  const auto isProse = [](std::string_view row) { return hasWord(row, 'a') || hasWord(row, 'A'); };
  if (rows.size() < 3 || anyWhere(rows, isNoRow)) return;
  MapTable table = tableOfRows(rows, line);
  table.name = std::move(name);
  // Any program has lists of words, and a help text may even have a frame.
  const auto prose = countWhere(rows, isProse);
  if (table.symbols().size() <= 6 || (readTable(table, {}).isMap && 4 * prose < rows.size()))
    found.add(std::move(table));
}

void addLongStrings(FoundTables& found, std::string_view source) {
  LineReader lines(source);
  std::string_view before;
  std::string_view statement;  // The line that `before` carries on, or else `before` itself.
  std::vector<std::string_view> rows;
  for (bool more = true; more && lines.number() <= 64 * limits::maxGridSide;) {
    const std::optional<std::string_view> next = lines.next();
    more = next.has_value();
    const std::string_view line = withoutContinuation(next.value_or(""));
    const bool isRowOfBlanks =
        !rows.empty() && line.size() == rows.back().size() && trimmed(line).empty();
    if (isRowOfBlanks || (isBareRow(line) && !contains(line, '='))) {
      rows.push_back(line);
      continue;
    }
    // Languages open such a string with quotes, with [[, or with << and a word that ends it too.
    const auto isLeftOpen = [before](char quote) {
      return std::count(before.begin(), before.end(), quote) % 2 == 1;
    };
    const bool opensString =
        anyWhere(quoteSigns, isLeftOpen) || contains(before, "[[") || contains(before, "<<");
    if (!rows.empty() && opensString && (containsAnyOf(before, "=(") || isCarriedOn(statement))) {
      const std::size_t first = lines.number() - rows.size();
      while (trimmed(rows.back()).empty()) rows.pop_back();
      const std::size_t heredoc = std::min(before.find("<<"), before.size());
      if (before.find(trimmed(rows.back()), heredoc) != std::string_view::npos) rows.pop_back();
      if (!rows.empty()) completeRows(rows, before, line);
      addRowsOfString(found, rows, nameAssignedIn(statement), first);
    }
    if (!rows.empty() || !trimmed(line).empty()) {
      statement = rows.empty() && isCarriedOn(before) && !contains(line, '=') ? before : line;
      before = line;
    }
    rows.clear();
  }
}

}  // namespace raystep::app
