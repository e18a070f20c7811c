#pragma once

#include <initializer_list>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "raystep/axis.h"
#include "raystep/voxel/axis3.h"

namespace raystep::app {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

/// Far above what the largest grid needs, and low enough to refuse at once.
inline constexpr int mostSceneValues = 200'000;
/// For what holds the pen's strokes: a lesson, a draft, a link.
inline constexpr int mostInkedValues = 4'000'000;

/// Throws a `UserError` that names the line.
Json parseJson(std::string_view text, int mostValues = mostSceneValues);

/// For another program's file, whose lists may be far longer than Raystep's own. It may be nested
/// to any depth, so do not copy or print it.
Json parseLargeJson(std::string_view text, std::size_t mostNumbers);

/// Reads one of Raystep's own files: an object with this `format` and a version it knows.
/// Throws a `UserError` otherwise.
Json parseVersionedFile(std::string_view text, std::string_view format, int newestVersion,
                        int mostValues = mostSceneValues);

/// Each throws a `UserError` naming the key if it is missing or holds something else.
const Json& member(const Json& object, const char* key);
const Json& objectAt(const Json& object, const char* key);
double numberAt(const Json& object, const char* key);
Vec2 pairAt(const Json& object, const char* key);
Vec3 tripleAt(const Json& object, const char* key);
/// One text for both languages, or an object with "tr" and "en".
LocalText localTextAt(const Json& object, const char* key, Notices& notices);
int wholeIn(const Json& number, const char* key, int low, int high);

/// These take a missing key for false, for `usual`, or for the first of `names`.
bool flagAt(const Json& parent, const char* key);
std::string nameAt(const Json& parent, const char* key, const std::string& usual = {});
std::size_t indexAt(const Json& object, const char* key, const std::vector<std::string>& names);
/// The enumerator that has the name's place among `names`.
template <typename Choice>
Choice choiceAt(const Json& object, const char* key, const std::vector<std::string>& names) {
  return static_cast<Choice>(indexAt(object, key, names));
}

[[noreturn]] void refuseValue(const char* messageKey, std::string_view key, const Json& found);

void noticeUnknownKeys(const Json& object, std::initializer_list<std::string_view> known,
                       Notices& notices);

inline Json pairJson(Vec2 pair) { return Json::array({pair.x, pair.y}); }

/// It reads back bit for bit, and a whole number has no point. Infinity becomes the string "inf".
OrderedJson numberJson(double value);
OrderedJson textJson(const LocalText& text);

/// For people to read and edit: what holds only numbers and words stays on one line, but a list of
/// strings gets a line for each, so that a map's rows make a picture. `depth` is for a value that
/// stands inside others.
std::string formatJson(const OrderedJson& value, int depth = 0);

}  // namespace raystep::app
