#pragma once

#include <bitset>
#include <istream>
#include <string_view>

#include <vector>

#include "check/log/log_record.h"
#include "check/stages.h"
#include "formats/text_file.h"

namespace raystep::app {

struct LoggedRay {
  LogRecord inputs;       ///< Position, direction, range and facing, as far as they are given.
  LogRecord constants{};  ///< What steps 1 and 2 work out.
  std::vector<LogRecord> moments{};  ///< What changes in the loop, in the order printed.

  LogRecord column{};  ///< What is drawn for it.

  bool hasResult() const { return !moments.empty() && moments.back().isResult(); }
  bool empty() const { return constants.values.empty() && moments.empty() && !isDrawn(); }
  bool isDrawn() const { return !column.values.empty() && !column.values.back().field.isSize(); }
  /// Its final distance, of any kind. Null for none.
  const LoggedNumber* distance() const;
};

/// What a student's raycaster printed. It holds at least one ray, or else a `zeroDirectionLine`.
struct RayLog {
  std::vector<LoggedRay> rays{};
  /// Each place and view of the player in turn, even in frames whose rays were left out.
  std::vector<LogRecord> poses{};
  std::bitset<LogField::count> fields{};
  Spellings spellings{};
  bool byAngle = false;  ///< Its rays have directions only once its convention is known.
  bool toured = false;   ///< The probe header moved the player, so the program's walking is unseen.

  bool steppedPixels = false;  ///< Its loop's variables were left out, as they count no cells.

  std::optional<StarterProgram> starter{};
  std::size_t zeroDirectionLine = 0;  ///< The first, if the program never has a direction.

  bool hasHeader = false;
  bool tooLong = false;            ///< Its end was not read.
  bool lastRayEmpty = false;       ///< It ended just after starting another.
  std::size_t unfinishedLine = 0;  ///< The last, if it has no end and may be cut inside a number.
  std::size_t raysLeftOut = 0;     ///< Of a long log, between the frames that were kept.
  std::size_t aimless = 0;         ///< Rays left out since their direction is zero or no number.

  bool mayBeCutOff() const { return tooLong || lastRayEmpty || unfinishedLine != 0; }
  bool has(LogField field) const { return fields[field.index]; }
  bool hasAny(std::initializer_list<LogField> wanted) const {
    return anyWhere(wanted, [this](LogField field) { return has(field); });
  }
};

/// Picks `name=value`, `name: value` and CSV rows out of a program's other output: a record a line,
/// in a sample of frames. What it learns of the whole goes into `log`.
std::vector<LogRecord> scanLog(std::string_view text, RayLog& log);

/// The `name=value` pairs of one line, each taken to be exact.
LogRecord recordOfLine(std::string_view line, std::size_t number);

/// Throws a `UserError` if there is nothing to compare.
RayLog readRayLog(std::string_view bytes);

/// Stops at a limit, so that a program that never ends is judged too.
RayLog readRayLog(std::istream& in, std::size_t mostBytes = maxFileBytes);

/// A loop that steps from pixel to pixel starts far outside the map's cells, and goes a long way.
/// Only its results can be compared.
void leaveOutPixelSteps(RayLog& log, const Grid& grid);

/// If every ray has the scene's position or direction, takes it as exact, however it is printed.
void trustScenesInputs(RayLog& log, const Inputs& scene);
/// Takes the position to be no more precise than its last digit. Returns whether an error grew.
bool distrustPosition(RayLog& log);

/// For text that could as well be a map.
bool looksLikeRayLog(std::string_view text);

}  // namespace raystep::app
