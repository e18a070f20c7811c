#include "check/log/ray_log.h"

#include <cmath>
#include <utility>

#include "base/error.h"
#include "base/language/text.h"
#include "check/log/log_lines.h"
#include "check/log/log_precision.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

using Var = Variable;
using FieldSet = std::bitset<Field::count>;

FieldSet fieldsIn(const std::vector<Record>& records) {
  FieldSet fields;
  for (const Record& record : records) {
    for (const Printed& printed : record.values) fields.set(printed.field.index);
  }
  return fields;
}

template <typename Change>
void changeValues(Record& record, Change change) {
  for (Printed printed : std::exchange(record.values, {})) {
    if (change(printed)) record.set(printed);
  }
}

/// Settles the names whose meaning depends on the rest of the log.
void settleNames(std::vector<Record>& records) {
  const FieldSet fields = fieldsIn(records);
  const auto has = [&fields](Field field) { return fields[field.index]; };
  Field direction = Extra::FacingX;
  for (const Field better :
       {Field(Var::URayDirX), Field(Extra::RayStructDirX), Field(Var::RayDirX)}) {
    if (has(better)) direction = better;
  }
  // Among codes for four faces, 0 and 1 do not mean x and y either.
  const bool otherSideCodes = std::any_of(records.begin(), records.end(), [](const Record& record) {
    const Printed* side = record.find(Var::Side);
    return side != nullptr && side->value != 0 && side->value != 1;
  });
  for (Record& record : records) {
    changeValues(record, [&](Printed& printed) {
      if (printed.field == direction) printed.field = Var::RayDirX;
      if (printed.field == direction.partner()) printed.field = Var::RayDirY;
      return printed.field != Var::Side || !otherSideCodes;
    });
  }
}

/// One line's values, by when they are set.
struct SortedLine {
  explicit SortedLine(const Record& line)
      : inputs{{}, line.line}, constants{{}, line.line}, moment{{}, line.line} {
    for (const Printed& printed : line.values) {
      const std::optional<Variable> variable = printed.field.variable();
      const bool distance =
          printed.field == Extra::PerpWallDist || printed.field == Extra::Distance;
      const int step = variable ? infoOf(*variable).firstStep : distance ? 7 : 0;
      (step == 0 ? inputs : step < 3 ? constants : moment).set(printed);
    }
    if (line.isResult()) moment.mark = line.mark;
  }
  bool placesRay() const {
    return inputs.hasAny({Var::RayPosX, Var::RayPosY, Var::RayDirX, Var::RayDirY});
  }

  Record inputs;
  Record constants;
  Record moment;
};

bool printsSame(const Record& a, const Record& b, std::initializer_list<Field> fields) {
  return std::all_of(fields.begin(), fields.end(), [&](Field field) {
    return !a.has(field) || (b.has(field) && a.find(field)->value == b.find(field)->value);
  });
}

bool placesSameRay(const Record& a, const Record& b) {
  return printsSame(a, b, {Var::RayPosX, Var::RayPosY, Var::RayDirX, Var::RayDirY});
}

bool shareField(const Record& a, const Record& b) {
  return std::any_of(a.values.begin(), a.values.end(),
                     [&b](const Printed& printed) { return b.has(printed.field); });
}

/// Whether lines that repeat the ray are its iterations. With few decimals, neighbouring columns'
/// results repeat it too, but those mostly stay in one cell.
bool repeatsRayInLoop(const std::vector<Record>& lines) {
  int repeats = 0;
  int advances = 0;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const Record& line = lines[i];
    const Record& before = lines[i - 1];
    if (!line.has(Var::RayDirX) || !placesSameRay(line, before)) continue;
    ++repeats;
    const bool oneSideGrew =
        printsSame(line, before, {Var::SideDistX}) != printsSame(line, before, {Var::SideDistY});
    if (oneSideGrew || !printsSame(line, before, {Var::MapX, Var::MapY, Extra::Iteration}))
      ++advances;
  }
  return advances > 0.7 * repeats;
}

/// Groups lines into rays.
class RayAssembler {
 public:
  RayAssembler(bool linesPlaceRays, bool repeatsInLoop)
      : linesPlaceRays_(linesPlaceRays), repeatsInLoop_(repeatsInLoop) {}

  void add(const Record& record) {
    const SortedLine line(record);
    const bool starts =
        linesPlaceRays_ ? line.placesRay() && startsAnother(line) : startsWithoutPlace(record);
    if (starts) {
      if (!rays.empty() && rays.back().empty()) rays.pop_back();
      given_.line = record.line;
      rays.push_back({given_});
    }
    for (const Printed& printed : line.inputs.values) given_.set(printed);
    if (rays.empty()) return;
    LoggedRay& ray = rays.back();
    if (!ray.hasResult() || line.placesRay()) ray.inputs = given_;
    // After the result comes the program's other output, which may use the same names.
    if (ray.hasResult() && record.mark == Record::Mark::Other) return;
    if (ray.constants.values.empty()) ray.constants.line = record.line;
    for (const Printed& printed : line.constants.values) {
      if (!ray.constants.has(printed.field)) ray.constants.set(printed);
    }
    if (!line.moment.values.empty() || line.moment.isResult()) addMoment(ray, line);
  }

  std::vector<LoggedRay> rays;

 private:
  bool startsWithoutPlace(const Record& line) const {
    if (rays.empty() || line.mark == Record::Mark::Ray) return true;
    return rays.back().hasResult() && shareField(line, rays.back().moments.front());
  }

  bool startsAnother(const SortedLine& line) const {
    if (rays.empty() || rays.back().hasResult() || !placesSameRay(line.inputs, given_)) return true;
    if (line.moment.isResult()) return false;
    if (!repeatsInLoop_ || line.moment.values.empty()) return true;
    const Printed* iteration = line.inputs.find(Extra::Iteration);
    if (iteration != nullptr && given_.has(Extra::Iteration)) {
      return iteration->value <= given_.find(Extra::Iteration)->value;
    }
    const std::vector<Record>& moments = rays.back().moments;
    return moments.size() > 1 && line.moment.has(Var::MapX) &&
           printsSame(line.moment, moments.front(), {Var::MapX, Var::MapY});
  }

  void addMoment(LoggedRay& ray, const SortedLine& line) {
    const bool sameKind = !ray.moments.empty() && (ray.hasResult() || !line.moment.isResult());
    // One moment may be printed over several lines.
    if (sameKind && !besideInputs_ && !shareField(line.moment, ray.moments.back())) {
      for (const Printed& printed : line.moment.values) ray.moments.back().set(printed);
      ray.moments.back().line = line.moment.line;
    } else if (!ray.hasResult()) {
      ray.moments.push_back(line.moment);
    }
    besideInputs_ = line.placesRay();
  }

  bool linesPlaceRays_;
  bool repeatsInLoop_;
  bool besideInputs_ = false;
  Record given_;  ///< A position printed once holds for the rays after it.
};

void requireWholePairs(const RayLog& log) {
  for (const Field x : {Var::RayPosX, Var::RayDirX}) {
    if (log.has(x) == log.has(x.partner())) continue;
    throw UserError(
        {"log.halfPair", {{"name", std::string((log.has(x) ? x.partner() : x).name())}}});
  }
  if (log.has(Extra::Angle) && !log.has(Var::RayDirX)) throw UserError({"log.angleOnly"});
}

}  // namespace

RayLog readRayLog(std::string_view bytes) {
  if (trimmedEnd(bytes).empty()) throw UserError({"log.empty"});
  LogLines lines = scanLog(textOf(bytes));
  settleNames(lines.records);
  estimateErrors(lines.records);
  RayLog log{{}, fieldsIn(lines.records), lines.tooMany, false, lines.unfinishedLine};
  requireWholePairs(log);

  RayAssembler assembler(log.has(Var::RayPosX) || log.has(Var::RayDirX),
                         repeatsRayInLoop(lines.records));
  for (const Record& record : lines.records) {
    assembler.add(record);
    if (assembler.rays.size() <= maxLoggedRays) continue;
    assembler.rays.pop_back();
    log.tooLong = true;
    break;
  }
  log.rays = std::move(assembler.rays);
  log.lastRayEmpty = !log.rays.empty() && log.rays.back().empty();
  // A terminal may have dropped the first lines, and with them a part of the first ray's inputs.
  std::erase_if(log.rays, [&log](const LoggedRay& ray) {
    const auto lacks = [&](Field field) { return log.has(field) && !ray.inputs.has(field); };
    const bool onlyWord = ray.constants.values.empty() && ray.moments.size() == 1 &&
                          ray.moments[0].mark == Record::Mark::Hit && ray.moments[0].values.empty();
    return ray.empty() || onlyWord || lacks(Var::RayPosX) || lacks(Var::RayPosY) ||
           lacks(Var::RayDirX) || lacks(Var::RayDirY);
  });
  if (log.rays.empty()) throw UserError({log.fields.any() ? "log.onlyInputs" : "log.noValues"});
  return log;
}

bool looksLikeRayLog(std::string_view text) {
  constexpr std::size_t enoughToTell = 100'000;
  const LogLines lines = scanLog(text.substr(0, enoughToTell));
  return std::any_of(lines.records.begin(), lines.records.end(), [&lines](const Record& record) {
    return record.values.size() >= 2 &&
           (lines.hasHeader || record.mark == Record::Mark::Ray || record.isResult());
  });
}

RayLog withAxesExchanged(RayLog log) {
  const auto exchange = [](Printed& printed) {
    printed.field = printed.field.partner();
    if (printed.field == Var::Side) printed.value = 1 - printed.value;
    return true;
  };
  for (LoggedRay& ray : log.rays) {
    changeValues(ray.inputs, exchange);
    changeValues(ray.constants, exchange);
    for (Record& moment : ray.moments) changeValues(moment, exchange);
  }
  return log;
}

}  // namespace raystep::app
