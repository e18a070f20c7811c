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
  /// Inside another site's page a download may be blocked with no sign, so nothing is promised.
  void toastSaved(const std::string& file, double seconds = 3) const {
    const bool framed = host.browser() != nullptr && host.browser()->isFramed();
    toast({framed ? "file.savedInFrame" : "toast.saved", {{"file", file}}}, framed ? 8 : seconds);
  }
};

/// What it throws is shown as a notice.
using Action = std::function<void(const Controller&)>;

}  // namespace raystep::app
