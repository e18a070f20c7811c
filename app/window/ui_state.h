#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "methods/column/first_person.h"
#include "methods/picture/grid_picture.h"
#include "methods/picture/ruler.h"
#include "toolkit/gui.h"
#include "toolkit/host.h"
#include "window/panels/viewport.h"
#include "window/study.h"
#include "workspace/editor/playback.h"
#include "workspace/workspace.h"

namespace raystep::app {

enum class Tool : std::uint8_t { Move, Paint, Erase };

struct Context;

/// A menu or a dialog, drawn every frame until it returns false.
using Popup = std::function<bool(Context&)>;

struct GridPanelState {
  enum class Drag : std::uint8_t { None, Origin, Tip, Range, Pan, Stroke };

  Viewport viewport;
  WallImage walls;
  Handles handles;
  Drag drag = Drag::None;
  Vec2 grabOffset;
  Cell focusedCell;
  bool closeUpDismissed = false;        ///< Until the next step.
  std::optional<RulerScale> heldRuler;  ///< Frozen while the range is dragged.
};

/// The 3D view, kept until the scene or the camera changes.
struct FirstPersonCache {
  std::tuple<std::uint64_t, std::uint64_t, double, int, const Mistake*> key;
  std::vector<Column> columns;
  std::vector<Column> mistaken;  ///< As the mistake that is switched on would draw them.
  int columnCount = 256;
};

/// What the window remembers that is not the user's work.
struct UiState {
  Tool tool = Tool::Move;
  Tab tab = Tab::Values;
  bool tabsLarge = false;
  bool presenting = false;
  Playback playback;
  GridPanelState grid;
  FirstPersonCache firstPerson;
  Study study;

  Popup popup;
  std::optional<Popup> nextPopup;  ///< Takes over between frames, so that a popup can open another.
  std::optional<Message> toast;
  double toastUntil = 0;
  std::optional<std::pair<std::string, Notice>> fieldError;
  bool revealFieldError = false;
  Rect noticeArea;

  std::uint64_t seenScene = 0;
  std::size_t seenCursor = 0;
  std::uint64_t seenRevision = 0;
  std::pair<Tab, Vec2> seenTabLayout;
  bool stepped = false;  ///< For one frame after the cursor moved.
  bool follow = false;   ///< For one frame after anything that a list should follow the cursor for.
};

/// All that a panel works with in one frame.
struct Context {
  Gui& gui;
  Workspace& workspace;
  Host& host;
  UiState& ui;
  double now;

  Editor& editor() const { return workspace.editor(); }
  Settings& settings() const { return workspace.settings(); }
  const Theme& theme() const { return gui.theme(); }
  std::string say(std::string_view key, const Placeholders& values = {}) const {
    return gui.words.say(key, values);
  }
  Camera camera() const { return {editor().facing(), settings().fieldOfView}; }
  /// Presenting leaves the tabs out, unless a lesson or a mistake is about one.
  bool showsTabs() const {
    const bool needed = workspace.lesson()
                            ? ui.tab != Tab::Values
                            : ui.study.mistake != nullptr && ui.tab == Tab::FirstPerson;
    return !ui.presenting || needed;
  }
  bool showsFirstPerson() const { return ui.tab == Tab::FirstPerson && showsTabs(); }
  /// The table's length and the 3D view would answer the quiz.
  bool offersTab(Tab tab) const {
    return !ui.study.quiz || (tab != Tab::Table && tab != Tab::FirstPerson);
  }
  /// The last step that the cursor may go to.
  std::size_t lastOpenStep() const {
    return ui.study.quiz ? ui.study.quiz->revealed() : editor().trace().size() - 1;
  }
  std::optional<Question> question() const {
    return ui.study.quiz ? ui.study.quiz->question(editor()) : std::nullopt;
  }

  void show(Popup popup) const { ui.nextPopup = std::move(popup); }
  /// A short confirmation that goes away by itself.
  void toast(Message message, double seconds = 3) const {
    ui.toast = std::move(message);
    ui.toastUntil = now + seconds;
  }
  /// Runs an action, and shows why if it fails. Returns whether it worked.
  bool attempt(const std::function<void()>& action) const {
    const std::optional<Notice> failure = failureOf(action);
    if (failure) workspace.notices.push_back(*failure);
    return !failure;
  }
};

}  // namespace raystep::app
