#include "base/error.h"

#include <array>
#include <cerrno>

#include "base/language/numbers.h"
#include "base/language/text.h"

namespace raystep::app {
namespace {

const char* keyOf(Limit limit) {
  switch (limit) {
    case Limit::Finite: return "limit.finite";
    case Limit::GridSide: return "limit.gridSide";
    case Limit::GridCells: return "limit.gridCells";
    case Limit::CellSize: return "limit.cellSize";
    case Limit::Origin: return "limit.origin";
    case Limit::ZeroDirection: return "limit.zeroDirection";
    case Limit::DirectionLength: return "limit.directionLength";
    case Limit::Range: break;
  }
  return "limit.range";
}

}  // namespace

std::string Notice::in(const Catalogue& words) const {
  std::string text = words.say(message);
  if (page > 0) text = words.say("place.page", {{"page", page}, {"text", text}});
  const Placeholders values{{"source", excerpt(source, 400)}, {"line", line}, {"text", text}};
  if (source.empty()) return line == 0 ? text : words.say("place.line", values);
  return words.say(line == 0 ? "place.source" : "place.sourceLine", values);
}

void refuseChoice(const char* key, const std::vector<std::string>& choices,
                  std::string_view found) {
  throw UserError({"lesson.needsChoice",
                   {{"key", key}, {"choices", joined(choices, ", ")}, {"found", excerpt(found)}}});
}

Message describe(const Refusal& refusal) {
  if (refusal.limit == Limit::DirectionLength && refusal.value == 0) return {"limit.noDirection"};
  return {keyOf(refusal.limit),
          {{"name", refusal.name},
           {"value", exactNumber(refusal.value)},
           {"low", exactNumber(shownValue(refusal.low, 6))},
           {"high", exactNumber(shownValue(refusal.high, 6))}}};
}

Message describe(const std::error_code& code) {
  static constexpr std::array<std::pair<int, const char*>, 11> known{{
      {ENOENT, "disk.missing"},
      {ENOTDIR, "disk.missing"},
      {EISDIR, "disk.folder"},
      {EACCES, "disk.denied"},
      {EPERM, "disk.denied"},
      {EROFS, "disk.readOnly"},
      {ENOSPC, "disk.full"},
      {EFBIG, "disk.tooLarge"},
      {ENAMETOOLONG, "disk.longName"},
      {EEXIST, "disk.nameTaken"},
      {ENOTSUP, "disk.special"},
  }};
  for (const auto& [number, key] : known) {
    if (code.default_error_condition().value() == number) return {key};
  }
  return {"disk.other", {{"cause", code.message()}}};
}

}  // namespace raystep::app
