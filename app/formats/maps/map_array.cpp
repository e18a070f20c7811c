#include <algorithm>
#include <set>
#include <utility>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/maps/map_readers.h"
#include "formats/maps/source_lists.h"
#include "formats/maps/wall_rule.h"
#include "formats/text_file.h"
#include "raystep/refusal.h"

namespace raystep::app {
namespace {

/// More brackets than this, none of them a map's, are data of another kind.
constexpr int mostFalseStarts = 1'000'000;

/// The code between two rows. Whatever the language, it is the same all through a table: nothing,
/// `vec!`, `new int[]`, `; map += L`. Commas and indices are left out, since they may differ.
struct Gap {
  void add(std::string_view token) {
    hasComma = hasComma || token == ",";
    depth += (opensList(token) ? 1 : 0) - (closesList(token) ? 1 : 0);
    leavesList = leavesList || depth < 0;
    if (token != "," && (token[0] < '0' || token[0] > '9') && code.size() < 200) code += token;
  }
  /// Whether the rows are items of one list, and not each in a statement of its own.
  bool isInList() const { return code.empty() || (hasComma && !contains(code, ';')); }

  std::string code;
  bool hasComma = false;
  bool leavesList = false;
  int depth = 0;  ///< How many more brackets it opens than closes.
};

struct SourcePlace {
  std::string_view name;  ///< Of what was last assigned to.
  std::size_t line;
};

/// Collects rows for as long as the same code lies between each two.
template <typename Row>
struct RowRun {
  bool isContinued() const {
    return rows.size() == 1 ? gap.depth == 0 : rows.size() > 1 && gap.code == usualGap.code;
  }

  /// Calls `finish` first, if the row starts another run, as it does unless it `fits`.
  template <typename Finish>
  void add(const Row& row, bool fits, Finish finish) {
    if (!fits || !isContinued()) {
      // Two rows prove no pattern, so the second may be the first of the real table.
      const bool keepsLast = fits && rows.size() == 2 && !gap.leavesList && gap.depth == 0;
      const std::optional<Row> last = keepsLast ? std::optional(rows.back()) : std::nullopt;
      if (last) rows.pop_back();
      finish();
      rows.clear();
      if (last) rows.push_back(*last);
    }
    if (rows.size() <= 1) usualGap = gap;
    gap = {};
    if (rows.size() <= limits::maxGridSide) rows.push_back(row);
  }

  std::vector<Row> rows;
  Gap gap;  ///< Since the last row.
  Gap usualGap;
};

bool startsAsJsonObject(std::string_view text) {
  SourceTokens tokens(text);
  if (tokens.current() != "{") return false;
  tokens.advance();
  if (!isQuoted(tokens.current())) return false;
  tokens.advance();
  return tokens.current() == ":";
}

/// Goes through source code once, and keeps each table that it meets.
class SourceReader {
 public:
  explicit SourceReader(std::string_view text) : text_(text), tokens_(text) {}

  FoundTables all() {
    for (int lists = 0; !tokens_.current().empty() && lists < mostFalseStarts;) {
      const std::string_view token = tokens_.current();
      const bool isPastList = tokens_.offset() >= pastList_;
      isQuoted(token) ? takeString(token) : takeWord(token);
      tokens_.advance();
      lists += opensList(token) ? 1 : 0;
      if (!(opensList(token) && takeList(token)) && isPastList) lists_.gap.add(token);
      previous_ = token;
    }
    // JSON is all one value, so whatever was read of it may be another thing than its map.
    if (depth_ > 0 && startsAsJsonObject(text_))
      throw UserError({"json.cutOff"}, lineAt(text_, text_.size()));
    endLists(depth_ > 0 && !lists_.gap.leavesList);
    const std::size_t tablesBefore = found_.tables.size();
    endStrings();
    if (found_.tables.size() > tablesBefore && stringsBreakOff()) noteCutOff();
    return std::move(found_);
  }

 private:
  struct ListRow {
    BracketedList list;
    SourcePlace place;
    bool isOnlyItem;  ///< It comes straight after a bracket, as in {{1, 0, 1}}.
  };
  struct StringRow {
    std::string_view text;
    SourcePlace place;
  };

  /// Offsets only grow, so the lines are counted once.
  SourcePlace here() {
    line_ += lineAt(text_.substr(counted_), tokens_.offset() - counted_) - 1;
    counted_ = tokens_.offset();
    return {name_, std::max<std::size_t>(line_, 1)};
  }

  void takeWord(std::string_view token) {
    strings_.gap.add(token);
    depth_ += (opensList(token) ? 1 : 0) - (closesList(token) ? 1 : 0);
    if (token == "[") ++inIndex_;
    if (token == "]") inIndex_ = std::max(0, inIndex_ - 1);
    // In `map: [u8; 6] =` the name is before the colon, and the word after it is a type.
    const bool isColon =
        token == ":" && previous_ != ":" && text_.substr(tokens_.offset(), 2) != "::";
    if (token == ";" && inIndex_ == 0) name_ = {};
    if (isColon || (token == "=" && !pastColon_)) name_ = word_;
    pastColon_ = isColon || (pastColon_ && token != "=" && token != "," && !tokens_.startsLine());
    const bool isWord = token[0] >= 'A' && token[0] != '[' && token[0] != ']' && token[0] < '{';
    if (isWord && (inIndex_ == 0 || tokens_.startsLine())) word_ = token;
    if (previous_ == "=" || previous_ == word_) {
      if (const std::optional<int> size = parseWhole(token, 3, limits::maxGridSide))
        sizes_.insert(static_cast<std::size_t>(*size));
    }
  }

  void takeString(std::string_view token) {
    std::string_view text = token.substr(1, token.size() - 2);
    // What a map starts from before rows are added to it, or joins them with, is code and no row.
    while (text.starts_with("\\n")) text.remove_prefix(2);
    if (text.empty()) return strings_.gap.add(token);
    word_ = text;  // A JSON key names what follows.
    const SourcePlace place = here();
    // Each "\n" in a string ends a row.
    while (!text.empty()) {
      const std::size_t end = std::min(text.find("\\n"), text.size());
      strings_.add({text.substr(0, end), place}, true, [this] { endStrings(); });
      text.remove_prefix(std::min(end + 2, text.size()));
    }
  }

  /// Whether the text ends inside a list of strings, or in a string that would be the next row.
  bool stringsBreakOff() const {
    const bool inString = (previous_[0] == '"' || previous_[0] == '\'') && !isQuoted(previous_);
    const std::string_view code = strings_.gap.code;
    const std::string& usual = strings_.usualGap.code;
    if (inString) return code.starts_with(usual) && code.size() <= usual.size() + previous_.size();
    return depth_ > 0 && strings_.usualGap.isInList() && usual.starts_with(code);
  }

  void endStrings() {
    const std::vector<StringRow>& rows = strings_.rows;
    const auto texts = mapped(rows, [](const StringRow& row) { return row.text; });
    if (!texts.empty())
      addRowsOfString(found_, texts, std::string(rows[0].place.name), rows[0].place.line);
  }

  /// Returns whether the bracket that was just passed holds a row.
  bool takeList(std::string_view bracket) {
    const std::optional<BracketedList> list = BracketedList::at(tokens_);
    if (!list || list->cells == 0) return false;
    // Its last cell may be cut in two.
    const bool neverCloses = list->end.current().empty();
    if (neverCloses && list->commas > 1 && list->strangers <= 1) noteCutOff();
    // An index or a call's arguments touch a word, and are code unless they fit the rows so far.
    SourceTokens next = list->end;
    next.advance();
    const std::string_view after = next.current();
    const bool isItem = (previous_ == "," || opensList(previous_)) &&
                        (after == "," || after == "*" || after.empty() || closesList(after));
    if ((list->cells == 1 || list->broken) && !isItem &&
        !(list->commas > 0 && lists_.rows.size() > 1 && lists_.isContinued()))
      return false;
    const bool isOnlyItem = bracket != "(" && (previous_ == "{" || previous_ == "[");
    // In one list a row of another length is a flaw, but in another statement it is other data.
    const bool fits = lists_.rows.empty() || lists_.gap.isInList() ||
                      lists_.rows.back().list.cells == list->cells;
    lists_.add({*list, here(), isOnlyItem}, fits, [this] { endLists(false); });
    pastList_ = list->end.offset() + 1;
    if (!list->broken) tokens_ = list->end;  // A broken list may still hold rows as strings.
    return true;
  }

  static MapTable tableAt(const SourcePlace& place) {
    return {{.walls = "#", .empties = ".", .hasStarts = true, .numbers = true, .certain = true},
            std::string(place.name),
            place.line};
  }

  void endLists(bool isCutOff) {
    const std::vector<ListRow>& rows = lists_.rows;
    if (rows.empty()) return;
    const bool inList = rows.size() > 1 && lists_.usualGap.isInList();
    const auto odd = std::find_if(rows.begin(), rows.end(), [&rows](const ListRow& row) {
      return row.list.broken || row.list.cells != rows[0].list.cells;
    });
    if (inList && (odd != rows.end() || isCutOff)) noteFlaw(isCutOff, odd);
    if (odd == rows.end() && rows.size() > 1 && !(inList && isCutOff)) {
      MapTable table = tableAt(rows[0].place);
      for (std::size_t y = 0; y < rows.size(); ++y)
        rows[y].list.putInto(table, y, rows[0].list.cells);
      // Calls such as setColour(1, 0, 0) follow each other in any program.
      if (inList || looksLikeRoom(table)) return found_.add(std::move(table));
    }
    for (const ListRow& row : rows) {
      MapTable table = tableAt(row.place);
      // Any list can be cut at some number that the program names, so that needs a map's name.
      row.list.unfoldInto(table, namesMap(table.name) ? sizes_ : noSizes_);
      if (table.size().y == 0 && rows.size() == 1 && row.isOnlyItem && !row.list.broken &&
          row.list.commas > 0)
        row.list.putInto(table, 0, row.list.cells);
      found_.add(std::move(table));
    }
  }

  void noteCutOff() {
    if (!found_.flaw) found_.flaw = Notice{{"map.arrayCutOff"}, lineAt(text_, text_.size())};
  }

  /// Keeps why the first list that is mostly rows of cells is no table.
  void noteFlaw(bool isCutOff, std::vector<ListRow>::const_iterator odd) {
    const std::vector<ListRow>& rows = lists_.rows;
    const auto whole = countWhere(rows, [](const ListRow& row) { return !row.list.broken; });
    // After a whole table, one row of numbers is rather a colour among a call's arguments.
    if (found_.flaw || 2 * whole < rows.size() || (whole < 2 && !found_.tables.empty()) ||
        (rows[0].list.broken && (whole < 2 || rows[0].list.cells < 3)))
      return;
    if (isCutOff) return noteCutOff();
    found_.flaw = Notice{{odd->list.broken ? "map.arrayBroken" : "map.arrayUneven",
                          {{"found", odd->list.cells}, {"expected", rows[0].list.cells}}},
                         odd->place.line};
  }

  std::string_view text_;
  SourceTokens tokens_;
  FoundTables found_;
  RowRun<ListRow> lists_;
  RowRun<StringRow> strings_;
  std::size_t pastList_ = 0;  ///< The offset after the last row's closing bracket.
  std::size_t counted_ = 0;
  std::size_t line_ = 1;
  int depth_ = 0;
  int inIndex_ = 0;
  bool pastColon_ = false;
  std::string_view previous_;
  std::string_view word_;
  std::string_view name_;
  std::set<std::size_t> sizes_;
  std::set<std::size_t> noSizes_;
};

}  // namespace

FoundTables findInSource(std::string_view text) {
  FoundTables found = SourceReader(text).all();
  addLongStrings(found, text);
  // A table with no code before it was put there to be read.
  const std::string_view first = SourceTokens(text).current();
  for (MapTable& table : found.tables)
    table.legend.inSource = !table.name.empty() || !(opensList(first) || isQuoted(first));
  return found;
}

}  // namespace raystep::app
