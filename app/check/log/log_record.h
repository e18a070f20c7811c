#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/lists.h"
#include "raystep/slice.h"
#include "raystep/variables.h"

namespace raystep::app {

/// What a log can name besides the course's variables.
enum class Extra : std::uint8_t {
  PerpWallDist,
  Distance,  ///< Under a name that does not say whether it is perpendicular.
  FacingX,
  FacingY,
  RayStructDirX,  ///< `ray->dir_x`: the ray's direction, unless the log has a `rayDirX` too.
  RayStructDirY,
  Angle,  ///< The ray's, unless the log has a `rayAngle` too.
  Iteration,
  RayAngle,
  PlayerAngle,
  PlaneX,
  PlaneY,
  CameraX,
  Column,
  ScreenWidth,
  FullTurn,  ///< 360 or 2π, as its angles count.

  // From here on, what is drawn in the ray's column.
  ScreenHeight,
  TexWidth,
  TexHeight,
  LineHeight,
  DrawStart,
  DrawEnd,
  Face,  ///< A `WallFace`
  WallX,
  TexX,
  TexPos,
  TexStep,
};

/// A `Variable` or an `Extra`.
struct LogField {
  static constexpr std::size_t count = variableCount + static_cast<std::size_t>(Extra::TexStep) + 1;

  constexpr LogField(Variable variable) : index(static_cast<std::uint8_t>(variable)) {}
  constexpr LogField(Extra extra)
      : index(static_cast<std::uint8_t>(variableCount + static_cast<std::size_t>(extra))) {}

  std::optional<Variable> variable() const {
    if (index >= variableCount) return std::nullopt;
    return static_cast<Variable>(index);
  }
  /// Whether it is the distance travelled, or is worked out from that.
  bool followsFromDistance() const {
    return *this == Variable::RayTravelDistance || *this == Variable::IntrsX ||
           *this == Variable::IntrsY || *this == Extra::PerpWallDist || *this == Extra::Distance;
  }
  /// The step that first sets it, or 0 for one that is given before step 1.
  int step() const;
  bool isInput() const { return step() == 0; }
  bool isOfColumn() const { return index >= LogField(Extra::ScreenHeight).index; }
  /// Of the screen or a texture. These hold until they are printed again.
  bool isSize() const { return isOfColumn() && index < LogField(Extra::LineHeight).index; }

  /// The other half of an X and Y pair, or else itself.
  LogField partner() const;
  std::string_view name() const;
  bool operator==(const LogField&) const = default;

  std::uint8_t index;
};

/// A number as a program printed it.
struct LoggedNumber {
  LogField field;
  double value = 0;
  int decimals = 0;      ///< The place of its last digit: 2 in 1.25, -30 in 1e30.
  int digits = 0;        ///< How many are significant.
  bool padded = false;   ///< It ends in a zero that %g would have trimmed.
  double error = 0;      ///< How far the program's own value may be from this one.
  std::size_t line = 0;  ///< Its own, once it is in a ray: a record may gather several lines.

  bool operator==(const LoggedNumber&) const = default;
};

/// The values of one moment in a student's program.
struct LogRecord {
  /// The word that a line starts with, if it does not start with a value.
  enum class Mark : std::uint8_t { None, View, Ray, Hit, Miss, Other };

  std::vector<LoggedNumber> values{};
  std::size_t line = 0;
  Mark mark = Mark::None;

  const LoggedNumber* find(LogField field) const {
    for (const LoggedNumber& printed : values) {
      if (printed.field == field) return &printed;
    }
    return nullptr;
  }
  bool has(LogField field) const { return find(field) != nullptr; }
  bool hasAny(std::initializer_list<LogField> fields) const {
    return anyWhere(fields, [this](LogField field) { return has(field); });
  }
  /// Of an X field and its partner.
  std::optional<Vec2> pair(LogField x) const {
    if (!has(x) || !has(x.partner())) return std::nullopt;
    return Vec2{find(x)->value, find(x.partner())->value};
  }
  std::optional<double> number(LogField field) const {
    return has(field) ? std::optional(find(field)->value) : std::nullopt;
  }
  std::optional<Cell> cell() const;
  bool isResult() const { return mark == Mark::Hit || mark == Mark::Miss; }
  /// Adds a value, or replaces the field's earlier one. Keeps them in the order of the steps.
  void set(const LoggedNumber& printed);
};

/// Sets every number's `error`. Its last digit alone does not tell: %g prints an exact 1.5 and an
/// exact -1 as short as %.1f and %.0f print rounded ones. The rest of the log tells them apart.
void estimateErrors(std::vector<LogRecord>& records);

/// "N", "NO" or "north", and so on.
std::optional<WallFace> faceNamed(std::string_view name);

/// How a program spells each field, where it has printed one.
using Spellings = std::array<std::string, LogField::count>;

/// Ignores case, `_`, `.` and a struct's name in front.
std::optional<LogField> fieldNamed(std::string_view name);

}  // namespace raystep::app
