#pragma once

#include <emscripten/val.h>

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>

#include "shell/web/webgl.h"
#include "window/main_window.h"

namespace raystep::app {

/// The program in a browser tab. page.js feeds it events and asks it for frames.
class Page final : private Host, private Browser {
 public:
  /// `services` is a `PageServices`, from page_services.js.
  explicit Page(emscripten::val services);

  /// Also after the browser has dropped the context. Returns false, and says so, with no WebGL.
  bool startGraphics();

  /// Shows what the tab's address stands for: the draft that the tab had there, else the link in
  /// the fragment. Each argument may be empty.
  void arrive(const std::string& draft, const std::string& language, const std::string& fragment);

  /// Lists the lesson in a saved copy's link in the Lessons menu, if it holds one.
  void offerLesson(const std::string& fragment);

  /// Acts on the events so far, without drawing. Safari allows the clipboard, the picker and full
  /// screen only inside the event's own handler.
  void act(double now);

  /// Returns the seconds until another frame is due; below 0 if only an event needs one.
  double frame(int width, int height, double pixelRatio, double now);

  /// The answer to a request for a stored picture.
  void restorePicture(const std::string& checksum, const std::string& bytes);

  void feed(InputEvent event) { mainWindow_.feed(std::move(event)); }
  Workspace& workspace() { return workspace_; }
  MainWindow& mainWindow() { return mainWindow_; }
  const MainWindow& mainWindow() const { return mainWindow_; }

  /// Whether the view is still the one that the address was last opened or copied with.
  bool addressIsCurrent() const { return addressed_ == viewMark(); }

 private:
  using ViewMark = std::tuple<std::uint64_t, std::uint64_t, std::size_t, Language>;
  ViewMark viewMark() const;

  void announceNotices();
  void dropOldLinkFaults();
  void requestPictures();
  void requestPersistence();

  Browser* browser() override { return this; }
  void copy(const std::string& text) override;
  void requestPaste() override;
  void setFullScreen(bool on) override;
  void setTitle(const std::string& title) override;
  void fontsChanged() override { graphics_->uploadFonts(); }
  std::uintptr_t textureOf(const std::shared_ptr<const Mask>& mask) override;
  std::uintptr_t textureOf(const std::shared_ptr<const Image>& image) override;

  void pickFile() override;
  void download(const std::string& name, const std::string& bytes) override;
  void storePicture(std::string_view bytes) override;
  bool isFramed() override { return services_["framed"].as<bool>(); }
  void copyLink() override;
  std::string address() override;
  void downloadPage(const std::string& name, const std::string& fragment) override;
  void announce(const std::string& text, std::string_view languageCode) override;

  emscripten::val services_;
  Workspace workspace_;
  MainWindow mainWindow_;
  std::optional<WebGl> graphics_;
  std::optional<ViewMark> addressed_;
  std::uint64_t sceneSeen_ = 0;
  std::set<std::string> requestedPictures_;
  bool requestedPersistence_ = false;
  Vec2 size_;
  double pixelRatio_ = 1;
};

}  // namespace raystep::app
