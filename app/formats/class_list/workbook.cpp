#include "formats/class_list/workbook.h"

#include <algorithm>
#include <cmath>
#include <map>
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

/// A string's text, which formatting may have cut into runs.
std::string textIn(const pugi::xml_node& string) {
  std::string text = string.child_value("t");
  for (const pugi::xml_node run : string.children("r")) text += run.child_value("t");
  return text;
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

  /// A format such as "0000" shows the number 7 as the student number 0007.
  void readStyles(const pugi::xml_node& styles) {
    std::map<int, std::size_t> digits;
    for (const pugi::xml_node format : styles.child("numFmts").children()) {
      const std::string_view code = format.attribute("formatCode").value();
      if (code.size() < 30 && containsOnly(code, "0"))
        digits[format.attribute("numFmtId").as_int()] = code.size();
    }
    for (const pugi::xml_node style : styles.child("cellXfs").children())
      digitsOfStyle_.push_back(digits[style.attribute("numFmtId").as_int()]);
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
    if (!number || !(*number >= 0) || *number != std::floor(*number)) return cell.child_value("v");
    // A spreadsheet keeps 15 digits, so a longer number stays in the form that shows it is rounded.
    if (*number >= 1e15) return tidyNumber(*number);
    const std::string text = std::to_string(static_cast<long long>(*number));
    const std::size_t style = cell.attribute("s").as_uint();
    const std::size_t digits = style < digitsOfStyle_.size() ? digitsOfStyle_[style] : 0;
    return std::string(digits - std::min(digits, text.size()), '0') + text;
  }

  ClassList rowsIn(const pugi::xml_document& sheet) const {
    ClassList list;
    std::size_t line = 0;
    for (const pugi::xml_node row : sheet.document_element().child("sheetData").children("row")) {
      line = row.attribute("r").as_uint(static_cast<unsigned>(line + 1));
      std::vector<std::string> cells;
      for (const pugi::xml_node cell : row.children("c")) {
        const std::string_view place = cell.attribute("r").value();
        const std::size_t column = place.empty() ? cells.size() : columnOf(place);
        if (column >= maxListColumns) break;
        cells.resize(std::max(cells.size(), column + 1));
        cells[column] = shownIn(cell);
      }
      list.addRow(line, {cells.begin(), cells.end()});
    }
    return list;
  }

  ZipReader archive_;
  std::size_t room_ = mostWorkbookMiB << 20;  ///< What the parts still to come may unpack to.
  std::vector<std::string> strings_;
  std::vector<std::size_t> digitsOfStyle_;
};

}  // namespace

std::vector<Sheet> readWorkbook(std::string_view bytes) { return WorkbookReader(bytes).sheets(); }

}  // namespace raystep::app
