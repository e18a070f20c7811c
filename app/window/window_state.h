#pragma once

#include <functional>
#include <map>
#include <optional>

#include "methods/picture/picture_options.h"
#include "methods/picture/ruler.h"
#include "methods/voxel/projection.h"
#include "stage/stage.h"
#include "window/homework/homework_form.h"
#include "window/picture/viewport.h"
#include "workspace/editor/playback.h"
#include "workspace/workspace.h"

namespace raystep::app {

enum class Tool : std::uint8_t { Move, Paint, Erase, Pen, Highlighter };

inline bool isBrush(Tool tool) { return tool == Tool::Paint || tool == Tool::Erase; }
inline bool isPen(Tool tool) { return tool == Tool::Pen || tool == Tool::Highlighter; }

/// What the next paste or file is taken for.
enum class Awaited : std::uint8_t { Scene, Log, ClassList };

struct Frame;

/// A menu or a dialog, drawn every frame until it returns false.
using Popup = std::function<bool(const Frame&)>;

/// The lesson inside a saved copy of the web page.
struct EmbeddedLesson {
  LocalText title;
  Link link;
};

/// What the window shows that is not the user's work. Only actions change it.
struct WindowState {
  Tool tool = Tool::Move;
  bool presenting = false;
  bool blackedOut = false;
  bool closeAnyway = false;    ///< The user has chosen to close with work that could not be kept.
  bool wentForward = false;    ///< Since the last frame, so the step's motion is due.
  bool asksWhichLine = false;  ///< A classic mistake opens as a puzzle.
  int lastFan = mostFanRays;   ///< The rays that Light comes back on with.
  Message onceCopied{"toast.copied"};
  Vec2 size;
  Playback playback;
  Popup popup;
  std::optional<Popup> nextPopup;  ///< Takes over between frames, so that a popup can open another.
  Awaited awaited = Awaited::Scene;
  HomeworkForm homework;
  std::optional<EmbeddedLesson> embeddedLesson;
  std::optional<Message> toast;
  double toastUntil = 0;
};

struct PictureMemory {
  enum class Drag : std::uint8_t {
    None,
    Origin,
    Tip,
    Range,
    Pan,
    Stroke,
    Ink,
    LiftOrigin,
    LiftTip
  };

  Viewport viewport;
  WallImages walls;
  Handles handles;
  Drag drag = Drag::None;
  Vec2 grabOffset;
  double dragZoom = 0;
  Cell focusedCell;
  Cell3 focusedBlock;
  Vec2 lastInk;
  double voxelZoom = 1;
  std::optional<voxels::Projection> heldVoxels;  ///< Frozen while a handle is dragged.
  Vec3 grabbed;                                  ///< Where that handle was.
  std::optional<RulerScale> heldRuler;           ///< Frozen while the range is dragged.
};

/// What was typed into a row of numbers and refused. It waits in its fields, as another of the
/// row's numbers may make it right.
struct FieldError {
  std::string field;  ///< The one that is at fault.
  std::vector<std::string> row;
  std::map<std::string, std::string> typed;  ///< By field.
  Notice notice;
};

struct BoardMemory {
  std::string typedAnswer;
  /// Set when an answer has been entered, so that the next field is edited at once.
  std::optional<bool> typesOnByTouch;
  bool hasMoreBelow = false;
  bool scrollsOn = false;  ///< Next has asked for the text that is below.
  /// What the foot was last scrolled for: the tab, its size, and an exercise's field.
  std::tuple<Tab, Vec2, std::size_t> seenFoot;
};

/// What each panel keeps for itself from one frame to the next.
struct PanelMemory {
  PictureMemory picture;
  BoardMemory board;
  /// Setting the board's formulas is most of a frame, and they stay the same during a motion. It is
  /// kept with what it was laid out for, of which the number is the editor's revision.
  std::optional<std::pair<std::tuple<Rect, StageOptions, Language, std::uint64_t>, Stage>>
      stageInMotion;
  std::optional<FieldError> fieldError;
};

}  // namespace raystep::app
