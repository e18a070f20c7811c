#pragma once

#include <functional>
#include <optional>

#include "methods/column/first_person.h"
#include "methods/picture/grid_picture.h"
#include "methods/picture/ruler.h"
#include "methods/voxel/projection.h"
#include "window/grid/viewport.h"
#include "window/homework/homework_form.h"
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

struct PageCache;

/// What the presenter has switched on, and how far the step has been shown.
struct Presenter {
  bool blank = false;
  bool askFirst = false;
  bool flow = false;  ///< The overview of all steps is in place of the picture and the card.
  std::size_t page = 0;
  bool revealed = false;
  bool backwards = false;  ///< Back was pressed, so the next step to show starts at its last page.
  mutable std::shared_ptr<PageCache> cache{};  ///< Many panels ask which page is shown.
};

/// What the window shows that is not the user's work. Only actions change it.
struct WindowState {
  Tool tool = Tool::Move;
  bool tabsLarge = false;
  bool valuesChosen =
      false;  ///< The first tab is open from the start; presenting keeps it only if asked.
  bool presenting = false;
  bool closeAnyway = false;  ///< The user has chosen to close with work that could not be kept.
  bool phone = false;
  bool phoneShowsTabs = false;  ///< In place of the step card.
  Message onceCopied{"toast.copied"};
  Presenter presenter;
  Vec2 size;
  Playback playback;
  Popup popup;
  std::optional<Popup> nextPopup;  ///< Takes over between frames, so that a popup can open another.
  Awaited awaited = Awaited::Scene;
  HomeworkForm homework;
  std::optional<Message> toast;
  double toastUntil = 0;
};

struct GridMemory {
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
  WallImages rivalWalls;
  Handles handles;
  Drag drag = Drag::None;
  Vec2 grabOffset;
  double dragZoom = 0;
  Cell focusedCell;
  Vec2 lastInk;
  std::optional<voxels::Projection> heldVoxels;  ///< Frozen while a handle is dragged.
  Vec3 grabbed;                                  ///< Where that handle was.
  std::optional<RulerScale> heldRuler;           ///< Frozen while the range is dragged.
};

/// The 3D view, kept until the scene or the camera changes.
struct FirstPersonCache {
  std::pair<std::uint64_t, std::uint64_t> key;
  std::optional<column::FirstPerson> view;
  std::shared_ptr<const Image> ofVoxels;
  int timesCast = 0;
};

/// A number that was typed and refused. It waits in its field, as the pair's other number may make
/// it right.
struct FieldError {
  std::string field;
  std::string partner;
  std::string text;
  Notice notice;
};

/// What each panel keeps for itself from one frame to the next.
struct PanelMemory {
  GridMemory grid;
  FirstPersonCache firstPerson;
  std::string typedAnswer;
  /// What a phone's page was last scrolled for: the scene, a question, and the room for it.
  std::tuple<std::uint64_t, bool, Vec2> seenPhonePanel;
  std::pair<std::tuple<const Lesson*, std::uint64_t, Language, bool, double>, double> lessonHeight;
  std::optional<FieldError> fieldError;

  std::pair<Tab, Vec2> seenTabLayout;
};

}  // namespace raystep::app
