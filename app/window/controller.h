#pragma once

#include <functional>

#include "toolkit/host.h"
#include "window/window_state.h"

namespace raystep::app {

/// What an action may change. There is one only between frames.
struct Controller {
  Workspace& workspace;
  WindowState& window;
  PanelMemory& memory;
  Host& host;
  double now;

  Editor& editor() const { return workspace.editor(); }
  Settings& settings() const { return workspace.settings(); }
  const Catalogue& words() const { return Catalogue::of(workspace.language()); }

  void show(Popup popup) const { window.nextPopup = std::move(popup); }
  /// A short confirmation that goes away by itself.
  void toast(Message message, double seconds = 3) const {
    window.toast = std::move(message);
    window.toastUntil = now + seconds;
  }
  /// A download may be blocked or cancelled with no sign, so a browser promises nothing.
  void toastSaved(const std::string& file, double seconds = 3) const {
    if (host.browser() == nullptr) return toast({"toast.saved", {{"file", file}}}, seconds);
    if (host.browser()->isFramed()) return toast({"file.savedInFrame", {{"file", file}}}, 8);
    toast({"file.downloadRequested", {{"file", file}}}, seconds);
  }
};

/// What it throws is shown as a notice.
using Action = std::function<void(const Controller&)>;

}  // namespace raystep::app
