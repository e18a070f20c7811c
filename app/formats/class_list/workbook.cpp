#include "formats/class_list/workbook.h"

#include <fmt/format.h>
#include <utf8.h>
#include <algorithm>
#include <bitset>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <map>
#include <optional>
#include <pugixml.hpp>

#include "base/language/numbers.h"
#include "base/packing.h"

namespace raystep::app {
namespace {

constexpr std::size_t mostWorkbookMiB = 16;
constexpr std::size_t mostSheets = 30;

/// Some writers give every element a prefix, as in `x:row`.
struct PrefixRemover : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& node) override {  // NOLINT(readability-identifier-naming)
    const std::string name = node.name();
    if (contains(name, ':')) node.set_name(name.substr(name.find(':') + 1).c_str());
    return true;
  }
};

/// Decodes each `_x000D_`, which stands for a character (ECMA-376 Part 1, 22.9.2.19).
std::string withoutEscapes(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    unsigned code = 0;
    const bool isEscape = text.size() >= 7 && text.starts_with("_x") && text[6] == '_' &&
                          std::from_chars(&text[2], &text[6], code, 16).ptr == &text[6];
    const bool isSurrogate = code >= 0xD800 && code <= 0xDFFF;
    if (isEscape) {
      utf8::append(isSurrogate ? 0xFFFDU : code, std::back_inserter(plain));
    } else {
      plain += text[0];
    }
    text.remove_prefix(isEscape ? 7 : 1);
  }
  return plain;
}

/// A string's text, which formatting may have cut into runs.
std::string textIn(const pugi::xml_node& string) {
  std::string text = string.child_value("t");
  for (const pugi::xml_node run : string.children("r")) text += run.child_value("t");
  return withoutEscapes(text);
}

/// 0 for "A7", 27 for "AB7".
std::size_t columnOf(std::string_view reference) {
  std::size_t number = 0;
  for (const char letter : reference.substr(0, 4)) {
    if (letter >= 'A' && letter <= 'Z')
      number = 26 * number + static_cast<std::size_t>(letter - 'A' + 1);
  }
  return number - 1;
}

struct NumberFormat {
  std::size_t digits = 0;  ///< "0000" shows the number 7 as the student number 0007.
  bool isDate = false;
};

/// Reads the section for positive numbers, past its quoted text, colours and padding.
NumberFormat numberFormatOf(std::string_view code) {
  NumberFormat format;
  bool isFraction = false;
  for (std::size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
    const char sign = code[at];
    if (sign == '"' || sign == '[')
      at = std::min(code.find(sign == '[' ? ']' : '"', at + 1), code.size());
    if (contains("\\_*", sign)) ++at;
    isFraction = isFraction || sign == '.';
    format.isDate = format.isDate || contains("dmyhDMYH", sign);
    if (sign == '0' && !isFraction && format.digits < 30) ++format.digits;
  }
  return format;
}

/// A date is stored as a count of days, which would pass for a student number.
std::string dateOfSerial(double serial) {
  constexpr int serialOf1970 = 25569;
  const long long minutes = std::llround(std::min(serial, 1e6) * 24 * 60);
  const std::chrono::year_month_day date(
      std::chrono::sys_days(std::chrono::days(static_cast<int>(minutes / 1440) - serialOf1970)));
  const std::string time = fmt::format(" {:02}:{:02}", minutes / 60 % 24, minutes % 60);
  return fmt::format("{}-{:02}-{:02}{}", int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()}, time == " 00:00" ? "" : time);
}

std::bitset<maxListColumns> hiddenColumnsOf(const pugi::xml_node& sheet) {
  std::bitset<maxListColumns> hidden;
  for (const pugi::xml_node range : sheet.child("cols").children("col")) {
    if (!range.attribute("hidden").as_bool() && range.attribute("width").as_double(1) > 0) continue;
    const std::size_t end = std::min<std::size_t>(range.attribute("max").as_uint(), maxListColumns);
    for (std::size_t column = range.attribute("min").as_uint() - 1; column < end; ++column)
      hidden.set(column);
  }
  return hidden;
}

/// An Office Open XML workbook: a ZIP archive of XML parts that point to each other.
class WorkbookReader {
 public:
  explicit WorkbookReader(std::string_view bytes) : archive_(bytes) {}

  std::vector<Sheet> sheets() {
    const pugi::xml_document book = part("workbook.xml");
    const pugi::xml_document links = part("_rels/workbook.xml.rels");
    std::map<std::string, std::string> targets;
    for (const pugi::xml_node link : links.document_element().children()) {
      const std::string_view type = link.attribute("Type").value();
      const std::string target = link.attribute("Target").value();
      if (type.ends_with("/worksheet")) targets[link.attribute("Id").value()] = target;
      if (type.ends_with("/sharedStrings")) readStrings(part(target).document_element());
      if (type.ends_with("/styles")) readStyles(part(target).document_element());
    }
    if (book.document_element().child("workbookPr").attribute("date1904").as_bool())
      firstDay_ = 1462;
    std::vector<Sheet> found;
    for (const pugi::xml_node sheet : book.document_element().child("sheets").children()) {
      if (std::string_view(sheet.attribute("state").as_string("visible")) != "visible") continue;
      for (const pugi::xml_attribute link : sheet.attributes()) {
        if (std::string_view(link.name()).ends_with(":id") && targets.contains(link.value()) &&
            found.size() < mostSheets)
          found.push_back({sheet.attribute("name").value(), rowsIn(part(targets[link.value()]))});
      }
    }
    return found;
  }

 private:
  pugi::xml_document part(const std::string& name) {
    const std::optional<std::string> bytes =
        archive_.read(name.starts_with('/') ? name.substr(1) : "xl/" + name, room_ + 1);
    if (bytes && bytes->size() > room_)
      throw UserError({"list.largeWorkbook", {{"high", mostWorkbookMiB}}});
    pugi::xml_document document;
    if (!bytes || !document.load_buffer(bytes->data(), bytes->size(),
                                        pugi::parse_default | pugi::parse_ws_pcdata_single))
      throw UserError({"list.workbook"});
    room_ -= bytes->size();
    PrefixRemover remover;
    document.traverse(remover);
    return document;
  }

  void readStrings(const pugi::xml_node& table) {
    for (const pugi::xml_node string : table.children("si")) strings_.push_back(textIn(string));
  }

  void readStyles(const pugi::xml_node& styles) {
    std::map<int, NumberFormat> formats;
    // The built-in formats of dates and times (ECMA-376 Part 1, 18.8.30).
    for (int id = 14; id <= 58; ++id)
      formats[id].isDate = id <= 36 || (id >= 45 && id != 48 && id != 49);
    for (const pugi::xml_node format : styles.child("numFmts").children())
      formats[format.attribute("numFmtId").as_int()] =
          numberFormatOf(format.attribute("formatCode").value());
    for (const pugi::xml_node style : styles.child("cellXfs").children())
      formatOfStyle_.push_back(formats[style.attribute("numFmtId").as_int()]);
  }

  std::string shownIn(const pugi::xml_node& cell) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    if (type == "inlineStr") return textIn(cell.child("is"));
    if (type == "s") {
      const std::size_t index = cell.child("v").text().as_uint(~0U);
      return index < strings_.size() ? strings_[index].substr(0, 600) : "";
    }
    const std::optional<double> number =
        type == "n" ? parseNumber(cell.child_value("v")) : std::nullopt;
    if (!number || !(*number >= 0)) return withoutEscapes(cell.child_value("v"));
    const std::size_t style = cell.attribute("s").as_uint();
    const NumberFormat format =
        style < formatOfStyle_.size() ? formatOfStyle_[style] : NumberFormat();
    if (format.isDate) return dateOfSerial(*number + firstDay_);
    // A spreadsheet keeps 15 digits, so a longer number stays in the form that shows it is rounded.
    if (*number >= 1e15 || *number != std::floor(*number)) return tidyNumber(*number);
    const std::string text = std::to_string(static_cast<long long>(*number));
    return std::string(format.digits - std::min(format.digits, text.size()), '0') + text;
  }

  ClassList rowsIn(const pugi::xml_document& sheet) const {
    ClassList list;
    const std::bitset<maxListColumns> hiddenColumns = hiddenColumnsOf(sheet.document_element());
    std::size_t line = 0;
    std::size_t lastFilled = 0;
    std::size_t hiddenRows = 0;
    for (const pugi::xml_node row : sheet.document_element().child("sheetData").children("row")) {
      line = row.attribute("r").as_uint(static_cast<unsigned>(line + 1));
      if (row.attribute("hidden").as_bool() || row.attribute("ht").as_double(1) == 0) {
        hiddenRows += row.child("c").empty() ? 0 : 1;
        ++lastFilled;  // On the screen it leaves no gap.
        continue;
      }
      std::vector<std::string> cells;
      for (const pugi::xml_node cell : row.children("c")) {
        const std::string_view place = cell.attribute("r").value();
        const std::size_t column = place.empty() ? cells.size() : columnOf(place);
        if (column >= maxListColumns) break;
        cells.resize(std::max(cells.size(), column + 1));
        if (!hiddenColumns[column]) cells[column] = shownIn(cell);
      }
      list.addRow(line, {cells.begin(), cells.end()});
      if (list.rows.empty() || list.rows.back().line != line) continue;
      list.rows.back().afterBlank = line > lastFilled + 1;
      lastFilled = line;
    }
    if (hiddenRows > 0) list.notices.push_back({{"list.hiddenRows", {{"count", hiddenRows}}}});
    return list;
  }

  ZipReader archive_;
  std::size_t room_ = mostWorkbookMiB << 20;  ///< What the parts still to come may unpack to.
  std::vector<std::string> strings_;
  std::vector<NumberFormat> formatOfStyle_;
  double firstDay_ = 0;  ///< Old workbooks from a Mac count days from 1904.
};

}  // namespace

std::vector<Sheet> readWorkbook(std::string_view bytes) { return WorkbookReader(bytes).sheets(); }

}  // namespace raystep::app
