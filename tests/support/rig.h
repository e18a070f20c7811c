#pragma once

#include <string>
#include <vector>

#include "support/sandbox.h"
#include "window/main_window.h"

namespace raystep::app {

/// The real panels with no window. Positions are in the layout's units.
class Rig : public Host {
 public:
  explicit Rig(Vec2 windowPixels = {1280, 720});

  Sandbox sandbox;
  Workspace workspace{sandbox.user(), 1};
  MainWindow mainWindow{workspace, *this};
  Vec2 pixels;
  double now = 0;
  std::string clipboard;
  std::string title;
  bool fullScreen = false;

  Editor& editor() { return workspace.editor(); }
  const View& view() const { return mainWindow.panels().picture.viewport.view(); }
  Vec2 at(Vec2 world) const { return view().toScreen(world); }
  /// For a test that works anywhere on the grid.
  void showWholeGrid() { type("f"); }
  void load(const World& scene, const LocalText& sceneTitle = {});

  /// Throws what the window has only recovered from.
  std::optional<double> frame();
  /// Runs frames until none is needed at once. Returns the last one's wish.
  std::optional<double> settle();

  /// These only queue their events, as a touch board does within one frame.
  void moveTo(Vec2 point) { mainWindow.feed(PointerMoved{point * mainWindow.scale()}); }
  void button(bool down) { mainWindow.feed(PointerButton{down}); }

  void tap(Vec2 point);
  /// Scrolls to the control by dragging if it must. Throws if there is no such control.
  void tap(const std::string& id);
  void tapScreenKey(char32_t face);
  void drag(Vec2 from, Vec2 to);
  void press(Key key, bool shift = false);
  void control(char character);
  void type(const std::string& text);
  void fill(const std::string& id, const std::string& text);

  const GuiMemory::Control* find(const std::string& id) const;
  Rect rectOf(const std::string& id) const;
  /// Every text of the last frame, joined by spaces.
  std::string screenText() const;

  void copy(const std::string& text) override { clipboard = text; }
  void requestPaste() override { mainWindow.feed(ReceivedText{clipboard}); }
  void setFullScreen(bool on) override { fullScreen = on; }
  void setTitle(const std::string& text) override { title = text; }
  void fontsChanged() override {}
  std::uintptr_t textureOf(const std::shared_ptr<const Image>& /*image*/) override { return 1; }
  std::uintptr_t textureOf(const std::shared_ptr<const Mask>& /*mask*/) override { return 1; }
};

}  // namespace raystep::app
