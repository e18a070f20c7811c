#include "check/log/ray_log.h"

#include <cmath>
#include <utility>

#include "base/error.h"
#include "base/language/text.h"
#include "check/log/frame_sampler.h"
#include "check/log/starter_log.h"
#include "check/statistics.h"
#include "check/tolerances.h"

namespace raystep::app {
namespace {

using Var = Variable;
using FieldSet = std::bitset<LogField::count>;

FieldSet fieldsIn(const std::vector<LogRecord>& records) {
  FieldSet fields;
  for (const LogRecord& record : records) {
    for (const LoggedNumber& printed : record.values) fields.set(printed.field.index);
  }
  return fields;
}

std::size_t changesOf(const std::vector<LogRecord>& records, LogField field) {
  std::optional<double> before;
  return countWhere(records, [&](const LogRecord& record) {
    return record.has(field) && std::exchange(before, record.number(field)) != record.number(field);
  });
}

/// Gives each angle a direction, where the log has none for its rays. Returns whether it did.
bool aimByAngles(std::vector<LogRecord>& records) {
  const FieldSet fields = fieldsIn(records);
  const auto has = [&fields](LogField field) { return fields[field.index]; };
  const LogField angle = has(Extra::RayAngle) ? Extra::RayAngle : Extra::Angle;
  if (!has(angle) || has(Var::RayDirX) || has(Var::RayDirY) || has(Var::URayDirX) ||
      has(Extra::RayStructDirX) || changesOf(records, Extra::FacingX) >= changesOf(records, angle))
    return false;
  for (LogRecord& record : records) {
    if (!record.has(angle)) continue;
    LoggedNumber printed = *record.find(angle);
    if (angle == Extra::RayAngle && record.has(Extra::Angle))
      record.set({Extra::PlayerAngle, record.find(Extra::Angle)->value});
    printed.field = Extra::RayAngle;
    record.set(printed);
    record.set({Var::RayDirX, std::cos(printed.value)});
    record.set({Var::RayDirY, std::sin(printed.value)});
  }
  return true;
}

/// Settles the names whose meaning depends on the rest of the log.
void settleNames(std::vector<LogRecord>& records, Spellings& spellings) {
  const FieldSet fields = fieldsIn(records);
  LogField direction = Extra::FacingX;
  for (const LogField better : {LogField(Var::URayDirX), {Extra::RayStructDirX}, {Var::RayDirX}}) {
    if (fields[better.index]) direction = better;
  }
  spellings[LogField(Var::RayDirX).index] = spellings[direction.index];
  spellings[LogField(Var::RayDirY).index] = spellings[direction.partner().index];
  // Among codes for four faces, 0 and 1 do not mean x and y either.
  const bool otherSideCodes = anyWhere(records, [](const LogRecord& record) {
    const double side = record.number(Var::Side).value_or(0);
    return side != 0 && side != 1;
  });
  for (LogRecord& record : records) {
    for (LoggedNumber printed : std::exchange(record.values, {})) {
      if (printed.field == direction) printed.field = Var::RayDirX;
      if (printed.field == direction.partner()) printed.field = Var::RayDirY;
      if (printed.field != Var::Side || !otherSideCodes) record.set(printed);
    }
  }
}

/// One line's values, by when they are set.
struct SortedLine {
  explicit SortedLine(const LogRecord& line) {
    inputs.line = constants.line = moment.line = column.line = line.line;
    for (LoggedNumber printed : line.values) {
      printed.line = line.line;
      const int step = printed.field.step();
      LogRecord& ofWalk = step == 0 ? inputs : step < 3 ? constants : moment;
      (printed.field.isOfColumn() ? column : ofWalk).set(printed);
    }
    if (line.isResult()) moment.mark = line.mark;
  }
  bool placesRay() const {
    return inputs.hasAny({Var::RayPosX, Var::RayPosY, Var::RayDirX, Var::RayDirY});
  }

  LogRecord inputs;
  LogRecord constants;
  LogRecord moment;
  LogRecord column;
};

bool printsSame(const LogRecord& a, const LogRecord& b, std::initializer_list<LogField> fields) {
  return !anyWhere(fields,
                   [&](LogField one) { return a.has(one) && a.number(one) != b.number(one); });
}

bool placesSameRay(const LogRecord& a, const LogRecord& b) {
  return printsSame(a, b, {Var::RayPosX, Var::RayPosY, Var::RayDirX, Var::RayDirY});
}

bool shareField(const LogRecord& a, const LogRecord& b) {
  return anyWhere(a.values, [&b](const LoggedNumber& printed) { return b.has(printed.field); });
}

/// Whether lines that repeat the ray are its iterations. With few decimals, neighbouring columns'
/// results repeat it too, but those mostly stay in one cell.
bool repeatsRayInLoop(const std::vector<LogRecord>& lines) {
  int repeats = 0;
  int advances = 0;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const LogRecord& line = lines[i];
    const LogRecord& before = lines[i - 1];
    if (!line.has(Var::RayDirX) || !placesSameRay(line, before)) continue;
    ++repeats;
    const bool oneSideGrew =
        printsSame(line, before, {Var::SideDistX}) != printsSame(line, before, {Var::SideDistY});
    if (oneSideGrew || !printsSame(line, before, {Var::MapX, Var::MapY, Extra::Iteration}))
      ++advances;
  }
  return advances > tolerance::mostRays * repeats;
}

/// Groups lines into rays.
class RayAssembler {
 public:
  RayAssembler(RayLog& log, bool repeatsInLoop) : log_(log), repeatsInLoop_(repeatsInLoop) {}

  void add(const LogRecord& record) {
    const SortedLine line(record);
    const bool isView = record.mark == LogRecord::Mark::View;
    const bool linesPlaceRays = log_.hasAny({Var::RayPosX, Var::RayDirX});
    if (!isView &&
        (linesPlaceRays ? line.placesRay() && startsAnother(line) : startsWithoutPlace(record))) {
      if (!rays_.empty() && rays_.back().empty()) rays_.pop_back();
      given_.line = record.line;
      LoggedRay& ray = rays_.emplace_back();
      ray.inputs = given_;
      ray.column = sizes_;
    }
    for (const LoggedNumber& printed : line.inputs.values) given_.set(printed);
    for (const LoggedNumber& printed : line.column.values) {
      if (printed.field.isSize()) sizes_.set(printed);
    }
    // The tour's lines give a view, and leave the position to the rays.
    log_.toured = log_.toured || (isView && !line.inputs.has(Var::RayPosX));
    if (isView && line.inputs.has(Var::RayPosX)) addPose(record.line);
    if (!rays_.empty() && !isView) addToRay(record, line);
  }

 private:
  void addToRay(const LogRecord& record, const SortedLine& line) {
    if (!line.moment.values.empty() && rays_.back().moments.empty()) addPose(given_.line);
    LoggedRay& ray = rays_.back();
    if (ray.moments.empty() || line.placesRay() ||
        (!ray.hasResult() && line.inputs.has(Var::MaxRayLength)))
      ray.inputs = given_;
    for (const LoggedNumber& printed : line.column.values) {
      // A second one is a sprite's, or the next row's.
      if (ray.column.has(printed.field) && !sizes_.has(printed.field)) continue;
      ray.column.set(printed);
      ray.column.line = record.line;
    }
    // After the result comes the program's other output, which may use the same names.
    if (ray.hasResult() && record.mark == LogRecord::Mark::Other) return;
    if (ray.constants.values.empty()) ray.constants.line = record.line;
    for (const LoggedNumber& printed : line.constants.values) {
      if (!ray.constants.has(printed.field)) ray.constants.set(printed);
    }
    if (!line.moment.values.empty() || line.moment.isResult()) addMoment(ray, line);
  }

  void addPose(std::size_t line) {
    const std::initializer_list<LogField> pose{Var::RayPosX,   Var::RayPosY,  Extra::FacingX,
                                               Extra::FacingY, Extra::PlaneX, Extra::PlaneY};
    const bool isNew = log_.poses.empty() || !printsSame(given_, log_.poses.back(), pose);
    if (isNew && given_.pair(Var::RayPosX)) log_.poses.push_back({given_.values, line});
  }

  bool startsWithoutPlace(const LogRecord& line) const {
    if (rays_.empty() || line.mark == LogRecord::Mark::Ray) return true;
    return rays_.back().hasResult() && shareField(line, rays_.back().moments.front());
  }

  bool startsAnother(const SortedLine& line) const {
    if (rays_.empty() || rays_.back().hasResult() || !placesSameRay(line.inputs, given_))
      return true;
    if (line.moment.isResult()) return false;
    if (!repeatsInLoop_ || line.moment.values.empty()) return true;
    const LoggedNumber* iteration = line.inputs.find(Extra::Iteration);
    if (iteration != nullptr && given_.has(Extra::Iteration))
      return iteration->value <= given_.number(Extra::Iteration);
    const std::vector<LogRecord>& moments = rays_.back().moments;
    return moments.size() > 1 && line.moment.has(Var::MapX) &&
           printsSame(line.moment, moments.front(), {Var::MapX, Var::MapY});
  }

  void addMoment(LoggedRay& ray, const SortedLine& line) {
    const bool sameKind = !ray.moments.empty() && (ray.hasResult() || !line.moment.isResult());
    // One moment may be printed over several lines.
    if (sameKind && !besideInputs_ && !shareField(line.moment, ray.moments.back())) {
      for (const LoggedNumber& printed : line.moment.values) ray.moments.back().set(printed);
      ray.moments.back().line = line.moment.line;
    } else if (!ray.hasResult()) {
      ray.moments.push_back(line.moment);
    }
    besideInputs_ = line.placesRay();
  }

  RayLog& log_;
  std::vector<LoggedRay>& rays_ = log_.rays;
  bool repeatsInLoop_;
  bool besideInputs_ = false;
  LogRecord sizes_;  ///< Of the screen and the texture, as last printed.
  LogRecord given_;  ///< A position printed once holds for the rays after it.
};

void requireWholePairs(const RayLog& log) {
  for (const LogField x : {Var::RayPosX, Var::RayDirX}) {
    const std::string missing((log.has(x) ? x.partner() : x).name());
    if (log.has(x) != log.has(x.partner())) throw UserError({"log.halfPair", {{"name", missing}}});
  }
}

/// Some programs send their collision rays through the same function, even when standing still.
void leaveOutAimless(RayLog& log) {
  const auto aimless = [](const LoggedRay& ray) {
    const Vec2 dir = ray.inputs.pair(Var::RayDirX).value_or(Vec2{1, 0});
    return std::isnan(dir.x + dir.y) || (dir.x == 0 && dir.y == 0);
  };
  if (shareWhere(log.rays, aimless) < 1) log.aimless = std::erase_if(log.rays, aimless);
}

/// The first line with a direction, if that of every view, or of every ray, is zero. One such ray
/// alone is no raycaster's log.
std::size_t zeroDirectionLineIn(const std::vector<LogRecord>& records) {
  for (const LogField x : {LogField(Extra::FacingX), {Var::RayDirX}}) {
    std::vector<const LogRecord*> aimed;
    for (const LogRecord& record : records) {
      const bool counts = x == Var::RayDirX || record.mark == LogRecord::Mark::View;
      if (counts && record.pair(x)) aimed.push_back(&record);
    }
    const auto isZero = [x](const LogRecord* record) { return record->pair(x) == Vec2{}; };
    if (aimed.size() >= (x == Var::RayDirX ? tolerance::fewestRays : 1) && allWhere(aimed, isZero))
      return aimed[0]->line;
  }
  return 0;
}

}  // namespace

const LoggedNumber* LoggedRay::distance() const {
  for (const LogField field :
       {LogField(Extra::PerpWallDist), {Extra::Distance}, {Var::RayTravelDistance}}) {
    if (!moments.empty() && moments.back().has(field)) return moments.back().find(field);
  }
  return nullptr;
}

RayLog readRayLog(std::string_view bytes) {
  if (trimmedEnd(bytes).empty()) throw UserError({"log.empty"});
  const std::string_view text = textOf(bytes);
  if (isStarterLog(text)) return readStarterLog(text);
  if (isStartersPlainRun(text)) throw UserError({"starter.needsLog"});
  RayLog log;
  std::vector<LogRecord> records = scanLog(text, log);
  log.byAngle = aimByAngles(records);
  log.zeroDirectionLine = log.byAngle ? 0 : zeroDirectionLineIn(records);
  if (log.zeroDirectionLine != 0) return log;
  settleNames(records, log.spellings);
  estimateErrors(records);
  log.fields = fieldsIn(records);
  requireWholePairs(log);

  RayAssembler assembler(log, repeatsRayInLoop(records));
  for (const LogRecord& record : records) {
    // Rays with no directions form no frames, so they have not been thinned.
    if (log.rays.size() <= 2 * maxLoggedRays) assembler.add(record);
  }
  log.tooLong = log.tooLong || log.rays.size() > 2 * maxLoggedRays;
  log.lastRayEmpty = !log.rays.empty() && log.rays.back().empty();
  // A terminal may have dropped the first lines, and with them a part of the first ray's inputs.
  std::erase_if(log.rays, [&log](const LoggedRay& ray) {
    const auto lacks = [&](LogField x) { return log.has(x) && !ray.inputs.pair(x); };
    const bool onlyWord = ray.constants.values.empty() && !ray.isDrawn() &&
                          ray.moments.size() == 1 && ray.moments[0].mark == LogRecord::Mark::Hit &&
                          ray.moments[0].values.empty();
    return ray.empty() || onlyWord || lacks(Var::RayPosX) || lacks(Var::RayDirX);
  });
  if (log.rays.empty()) throw UserError({log.fields.any() ? "log.onlyInputs" : "log.noValues"});
  leaveOutAimless(log);
  return log;
}

RayLog readRayLog(std::istream& in, std::size_t mostBytes) {
  std::string bytes;
  std::array<char, 4096> block{};
  while (in && bytes.size() < mostBytes) {
    in.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
  }
  RayLog log = readRayLog(bytes);
  log.tooLong = log.tooLong || in.good();
  return log;
}

void leaveOutPixelSteps(RayLog& log, const Grid& grid) {
  const double side = std::max(grid.width(), grid.height());
  const auto stepsPixels = [side](const LoggedRay& ray) {
    const Vec2 pos = ray.inputs.pair(Var::RayPosX).value_or(Vec2{});
    const auto first = ray.moments.empty() ? std::nullopt : ray.moments[0].pair(Var::MapX);
    return first && std::max(pos.x, pos.y) > tolerance::beyondCells * side &&
           std::hypot(
               first->x - pos.x,
               first->y - pos.y)<tolerance::firstPixel&& static_cast<double>(ray.moments.size())>
               tolerance::fewestPixels;
  };
  log.steppedPixels = shareWhere(log.rays, stepsPixels) > tolerance::someRays;
  if (!log.steppedPixels) return;
  FieldSet ofLoop;
  for (const LogField field : {Var::MapX, Var::MapY, Var::SideDistX, Var::SideDistY})
    ofLoop.set(field.index);
  log.fields &= ~ofLoop;
  for (LoggedRay& ray : log.rays) {
    std::erase_if(ray.moments, [](const LogRecord& moment) { return !moment.isResult(); });
    for (LogRecord& result : ray.moments)
      std::erase_if(result.values,
                    [&](const LoggedNumber& one) { return ofLoop[one.field.index]; });
  }
}

bool looksLikeRayLog(std::string_view text) {
  constexpr std::size_t enoughToTell = 100'000;
  if (isStarterLog(text)) return true;
  RayLog log;
  return anyWhere(scanLog(text.substr(0, enoughToTell), log), [&log](const LogRecord& record) {
    const bool isMarked = record.mark == LogRecord::Mark::View ||
                          record.mark == LogRecord::Mark::Ray || record.isResult();
    return record.values.size() >= 2 && (log.hasHeader || isMarked);
  });
}

}  // namespace raystep::app
