#pragma once

#include <vector>

#include "toolkit/widgets.h"
#include "window/controller.h"

namespace raystep::app {

/// What a panel draws from. The model stays still for the whole frame: a panel posts what it wants
/// changed. Only `memory` is written at once, so a panel that reads another's part of it sees what
/// that one left: in this frame if it is drawn earlier, and else in the frame before.
struct Frame {
  Gui& gui;
  const Workspace& workspace;
  const WindowState& window;
  PanelMemory& memory;
  std::vector<Action>& posted;
  const ShownStep& shown;
  double now;
  bool inBrowser;
  bool stepped;  ///< The cursor has moved since the frame before.
  bool edited;   ///< The scene has changed since then.

  const Editor& editor() const { return workspace.editor(); }
  const Run& run() const { return editor().run(); }
  const Settings& settings() const { return workspace.settings(); }
  const Theme& theme() const { return gui.theme(); }
  std::string say(std::string_view key, const Placeholders& values = {}) const {
    return gui.words.say(key, values);
  }
  std::string say(const Message& message) const { return gui.words.say(message); }
  const Moment& moment() const { return shown.moment; }
  /// The scene is an exercise's, and must stay as it is.
  bool isLocked() const { return shown.exercise != nullptr; }

  void post(Action action) const { posted.push_back(std::move(action)); }
  /// Closes the menu or the dialog first.
  void closeAndPost(Action action) const {
    post([](const Controller& c) { c.show({}); });
    post(std::move(action));
  }
  /// For a control to call when it is used.
  std::function<void()> does(Action action) const {
    return [this, action = std::move(action)] { post(action); };
  }
  /// A button whose id is also the key of its label.
  Item command(const std::string& key, Action action, ButtonLook look = {}) const {
    return app::command(gui, key, does(std::move(action)), look);
  }
};

}  // namespace raystep::app
