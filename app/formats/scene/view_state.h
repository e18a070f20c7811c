#pragma once

#include <cstdint>
#include <string>

#include "formats/scene/markup.h"
#include "formats/scene/run_options.h"

namespace raystep::app {

/// What stands at the foot of the board.
enum class Tab : std::uint8_t { Known, Variables, Code, Table, FirstPerson, Scene };

/// What the picture is of.
enum class Diagram : std::uint8_t {
  Step,
  Ladders,      ///< The X crossings, the Y crossings, and the two merged.
  OtherChoice,  ///< What crossing the farther line would skip.
  Recap,        ///< All of the method's steps, in words.
  Strips,       ///< Each column's ray beside its plain strip.
  Lamp,         ///< The light and the shadows, with no ray.
  WrongLine,    ///< The step, with its mistake hidden among right lines of code.
  BlankPage,    ///< For a derivation with the pen.
};

inline constexpr int mostParts = 4;
inline constexpr int ladderParts = 3;

/// What is on screen besides the scene and the step. Lessons, links and drafts all keep it.
struct ViewState {
  RunOptions run{};
  Tab tab = Tab::Known;
  bool largeView = false;  ///< The 3D view and the grid have changed places.
  bool ruler = false;      ///< A lesson's page has one only if it says so.
  bool problem = false;    ///< The grid and the ray alone, before the first step.
  std::string variable{};
  std::string mistake{};
  std::string compare{};            ///< A method that runs beside the stepped one.
  std::optional<Vec2> cameraDir{};  ///< Where the camera faces, if not along the ray.
  Markup markup{};
  int fan = 0;         ///< How many rays shade what the origin sees; 0 for no shading.
  Vec2 orbit{20, 26};  ///< Degrees that voxels are turned round z, and seen from above.

  Diagram diagram = Diagram::Step;
  std::optional<int> part{};  ///< Of the step or the diagram; none for the whole.
  bool asking = false;        ///< The step is shown as a question, without its results.
  bool python = false;        ///< The Code tab's language, where the method has it.

  bool operator==(const ViewState&) const = default;
};

}  // namespace raystep::app
