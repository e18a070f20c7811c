#include "formats/json.h"

#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "base/lists.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

constexpr int maxJsonDepth = 32;
/// The library looks through the whole list around an object each time that one closes.
constexpr int mostObjectsInList = 4096;
constexpr std::size_t mostOtherJsonValues = 2'000'000;
constexpr std::size_t longestJsonValue = std::size_t{1024} * 1024;

/// Guards the limits while the library parses, and refuses a key given twice.
class ParseGuard {
 public:
  explicit ParseGuard(int mostValues) : valuesLeft_(mostValues) {}

  bool operator()(int depth, Json::parse_event_t event, const Json& parsed) {
    using Event = Json::parse_event_t;
    const bool opens = event == Event::object_start || event == Event::array_start;
    if (opens && depth >= maxJsonDepth) throw UserError({"json.tooDeep"});
    if (opens) objectsAt_.at(static_cast<std::size_t>(depth) + 1) = 0;
    if (--valuesLeft_ < 0 || (event == Event::object_start &&
                              ++objectsAt_.at(static_cast<std::size_t>(depth)) > mostObjectsInList))
      throw UserError({"json.tooMany"});
    if (event == Event::key && depth == 1) {
      const auto& key = parsed.get_ref<const std::string&>();
      if (!topKeys_.insert(key).second) throw UserError({"json.twice", {{"key", excerpt(key)}}});
    }
    return true;
  }

 private:
  int valuesLeft_;
  std::array<int, maxJsonDepth + 1> objectsAt_{};  ///< By depth, in the list that is open there.
  std::set<std::string> topKeys_;
};

/// The library would take seconds over one huge text, number or gap, and copy it several times.
void refuseHugeValues(std::string_view text) {
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('"', start), text.size());
    if (end - start > longestJsonValue) throw UserError({"json.tooLong"}, lineAt(text, start));
    start = end + 1;
  }
}

Json parseWith(std::string_view text, const Json::parser_callback_t& guard) {
  if (const std::size_t bad = utf8::find_invalid(text); bad != std::string_view::npos)
    throw UserError({"file.notUtf8"}, lineAt(text, bad));
  try {
    return Json::parse(text, guard, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) throw UserError({"json.cutOff"}, lineAt(text, text.size()));
    const std::size_t offset = error.byte - 1;
    const std::size_t lineStart = text.substr(0, offset).find_last_of("\r\n") + 1;
    const std::size_t from = std::max(lineStart, offset - std::min<std::size_t>(offset, 24));
    const std::string near = excerpt(trimmed(text.substr(from, offset + 1 - from)));
    throw UserError({"json.syntax", {{"near", near}}}, lineAt(text, offset));
  } catch (const Json::out_of_range&) {
    throw UserError({"json.hugeNumber"});
  }
}

}  // namespace

Json parseJson(std::string_view text, int mostValues) {
  refuseHugeValues(text);
  return parseWith(text, ParseGuard(mostValues));
}

// Counting signs bounds the memory, and is much quicker than a guard on every value.
Json parseLargeJson(std::string_view text, std::size_t mostNumbers) {
  const auto count = [text](char sign) {
    return static_cast<std::size_t>(std::count(text.begin(), text.end(), sign));
  };
  if (count(',') > mostNumbers || count('{') + count('[') + count('"') > mostOtherJsonValues)
    throw UserError({"json.tooMany"});
  return parseWith(text, nullptr);
}

Json parseVersionedFile(std::string_view text, std::string_view format, int newestVersion,
                        int mostValues) {
  Json root = parseJson(text, mostValues);
  if (!root.is_object() || root.value("format", Json()) != format)
    throw UserError({"json.wrongFormat", {{"format", format}}, MessageCode::WrongFormat});
  const double version = numberAt(root, "version");
  if (version < 1 || version != std::floor(version))
    refuseValue("json.needsVersion", "version", root["version"]);
  if (version > newestVersion)
    throw UserError({"json.newer",
                     {{"version", exactNumber(version)}, {"newest", newestVersion}},
                     MessageCode::NewerVersion});
  return root;
}

const Json& member(const Json& object, const char* key) {
  if (!object.contains(key)) throw UserError({"json.missing", {{"key", key}}});
  return object[key];
}

const Json& objectAt(const Json& object, const char* key) {
  const Json& value = member(object, key);
  if (!value.is_object()) refuseValue("lesson.needsObject", key, value);
  return value;
}

double numberAt(const Json& object, const char* key) {
  const Json& value = member(object, key);
  if (!value.is_number()) refuseValue("json.needsNumber", key, value);
  return value.get<double>();
}

Vec2 pairAt(const Json& object, const char* key) {
  const Json& value = member(object, key);
  if (!value.is_array() || value.size() != 2 || !value[0].is_number() || !value[1].is_number())
    refuseValue("json.needsPair", key, value);
  return {value[0].get<double>(), value[1].get<double>()};
}

LocalText localTextAt(const Json& object, const char* key, Notices& notices) {
  const Json& value = member(object, key);
  if (value.is_object()) noticeUnknownKeys(value, {"tr", "en"}, notices);
  const auto textIn = [&](const char* code) {
    const Json text = value.is_object() ? value.value(code, Json("")) : value;
    if (!text.is_string()) refuseValue("json.needsTitle", key, value);
    return text.get<std::string>();
  };
  return {textIn("tr"), textIn("en")};
}

bool flagAt(const Json& parent, const char* key) {
  const Json flag = parent.value(key, Json(false));
  if (!flag.is_boolean()) refuseValue("lesson.needsBoolean", key, flag);
  return flag.get<bool>();
}

int wholeIn(const Json& number, const char* key, int low, int high) {
  const double found = number.is_number() ? number.get<double>() : low - 1;
  if (found >= low && found <= high && found == std::floor(found)) return static_cast<int>(found);
  throw UserError(
      {"lesson.needsWhole",
       {{"key", key}, {"low", low}, {"high", high}, {"found", excerpt(number.dump())}}});
}

std::string nameAt(const Json& parent, const char* key, const std::string& usual) {
  const Json name = parent.value(key, Json(usual));
  return name.is_string() ? name.get<std::string>() : name.dump();
}

std::size_t indexAt(const Json& object, const char* key, const std::vector<std::string>& names) {
  const auto found = std::find(names.begin(), names.end(), nameAt(object, key, names.front()));
  if (found == names.end()) refuseChoice(key, names, object[key].dump());
  return static_cast<std::size_t>(found - names.begin());
}

void refuseValue(const char* messageKey, std::string_view key, const Json& found) {
  throw UserError({messageKey, {{"key", key}, {"found", excerpt(found.dump())}}});
}

void noticeUnknownKeys(const Json& object, std::initializer_list<std::string_view> known,
                       Notices& notices) {
  std::vector<std::string> unknown;
  for (const auto& item : object.items()) {
    if (!contains(known, item.key())) unknown.push_back('"' + excerpt(item.key()) + '"');
  }
  if (unknown.empty()) return;
  notices.push_back({{"json.unknownKeys",
                      {{"keys", excerpt(joined(unknown, ", "), 200)},
                       {"known", joined({known.begin(), known.end()}, ", ")}}}});
}

Vec3 tripleAt(const Json& object, const char* key) {
  const Json& list = member(object, key);
  if (!list.is_array() || list.size() != 3 ||
      !allWhere(list, [](const Json& item) { return item.is_number(); }))
    refuseValue("json.needsTriple", key, list);
  return {list[0].get<double>(), list[1].get<double>(), list[2].get<double>()};
}

OrderedJson numberJson(double value) {
  if (!std::isfinite(value)) return exactNumber(value);
  // "-0" would read back as the integer 0.
  const bool isWhole =
      value == std::trunc(value) && std::abs(value) < 1e15 && !(value == 0 && std::signbit(value));
  return isWhole ? OrderedJson(static_cast<std::int64_t>(value)) : OrderedJson(value);
}

OrderedJson textJson(const LocalText& text) {
  if (text.turkish == text.english) return text.turkish;
  return {{"tr", text.turkish}, {"en", text.english}};
}

std::string formatJson(const OrderedJson& value, int depth) {
  if (value.is_primitive() || value.empty())
    return value.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
  const bool oneLine = depth > 0 && allWhere(value, [&value](const OrderedJson& item) {
                         return value.is_object() ? item.is_primitive() : item.is_number();
                       });
  const auto lineStart = [oneLine](int level) {
    return oneLine ? "" : '\n' + std::string(2 * static_cast<std::size_t>(level), ' ');
  };
  std::string text = value.is_object() ? "{" : "[";
  for (auto item = value.begin(); item != value.end(); ++item) {
    if (item != value.begin()) text += oneLine ? ", " : ",";
    text += lineStart(depth + 1);
    if (value.is_object()) text += formatJson(item.key()) + ": ";
    text += formatJson(*item, depth + 1);
  }
  return std::move(text) + lineStart(depth) + (value.is_object() ? '}' : ']');
}

}  // namespace raystep::app
