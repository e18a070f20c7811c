#pragma once

#include <array>
#include <cstdint>

namespace raystep {

/// x grows to the right and y downwards.
enum class Axis : std::uint8_t { X, Y };

inline constexpr std::array<Axis, 2> bothAxes{Axis::X, Axis::Y};

constexpr Axis otherAxis(Axis axis) { return axis == Axis::X ? Axis::Y : Axis::X; }

/// One value for each axis: the course's `sideDistX` is `sideDist.x`, or `sideDist[Axis::X]`.
template <typename T>
struct PerAxis {
  T x{};
  T y{};

  constexpr T& operator[](Axis axis) { return axis == Axis::X ? x : y; }
  constexpr const T& operator[](Axis axis) const { return axis == Axis::X ? x : y; }
  bool operator==(const PerAxis&) const = default;
};

/// A position or a direction, in world units.
using Vec2 = PerAxis<double>;

/// Column x of row y; (0, 0) is the top left.
using Cell = PerAxis<int>;

}  // namespace raystep
