#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/language/catalogue.h"
#include "check/replay/program_model.h"

namespace raystep::app {

/// The parts of a raycaster, in the order that they are tested.
enum class Part : std::uint8_t {
  Walking,
  Spawn,
  Camera,
  Step,
  DeltaDist,
  SideDist,
  Loop,
  Wall,
  Distance,
  Height,
  Face,
  Texture
};

inline constexpr std::array partNames{"walking",   "spawn",    "camera", "step",
                                      "deltaDist", "sideDist", "loop",   "wall",
                                      "distance",  "height",   "face",   "texture"};
inline std::string nameOf(Part part) { return partNames.at(static_cast<std::size_t>(part)); }

inline Message atLine(std::size_t line, const char* key, Placeholders values = {}) {
  values.emplace_back("line", std::to_string(line));
  return {key, values};
}

/// Something that is wrong in one part.
struct Fault {
  Part part;
  std::size_t ray;  ///< The first that shows it.
  std::vector<Message> sentences{};
  bool sure = true;            ///< False where a right program could print the same.
  std::size_t count = 1;       ///< Of rays that show it.
  std::optional<Axis> axis{};  ///< If only that one is wrong.
  std::optional<ValueMismatch> difference{};
  std::string_view mistake{};         ///< The id of a listed one that says the same.
  bool hasPlainerCause = false;       ///< A slip that is not listed fits every ray.
  bool isExplained = false;           ///< Some slip gives the numbers that were printed.
  std::optional<std::size_t> line{};  ///< For a fault that is not in a ray.
};

/// What the tests of the parts have found, in their order.
struct FaultsAndNotes {
  std::vector<Fault> faults{};
  std::vector<Message> notes{};

  void add(std::optional<Fault> fault) {
    if (fault) faults.push_back(std::move(*fault));
  }
  void doubt(Part part, std::size_t ray, std::vector<Message> sentences) {
    faults.push_back({.part = part, .ray = ray, .sentences = std::move(sentences), .sure = false});
  }
  void note(const Message& message) {
    if (!contains(notes, message)) notes.push_back(message);
  }
};

}  // namespace raystep::app
