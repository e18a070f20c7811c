#pragma once

#include <array>
#include <cstdint>

namespace raystep {

/// x and y are the flat grid's. z grows upwards from the floor.
enum class Axis3 : std::uint8_t { X, Y, Z };

inline constexpr std::array<Axis3, 3> allAxes{Axis3::X, Axis3::Y, Axis3::Z};

/// One value for each of three axes.
template <typename T>
struct PerAxis3 {
  T x{};
  T y{};
  T z{};

  constexpr T& operator[](Axis3 axis) { return axis == Axis3::X ? x : axis == Axis3::Y ? y : z; }
  constexpr const T& operator[](Axis3 axis) const {
    return axis == Axis3::X ? x : axis == Axis3::Y ? y : z;
  }
  bool operator==(const PerAxis3&) const = default;
};

using Vec3 = PerAxis3<double>;

/// Column x of row y of layer z.
using Cell3 = PerAxis3<int>;

inline Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vec3 operator*(Vec3 a, double factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
inline double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

}  // namespace raystep
