#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "draw/shapes.h"

namespace raystep::app {

/// What only a browser does: there files come through its own picker and go as downloads.
class Browser {
 public:
  Browser() = default;
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  virtual ~Browser() = default;

  /// The file comes back as a `ReceivedText`.
  virtual void pickFile() = 0;
  /// The user or the browser may stop it, and the page is not told.
  virtual void download(const std::string& name, const std::string& bytes) = 0;
  /// Stores a map's picture under its checksum, so that it outlasts a reload.
  virtual void storePicture(std::string_view bytes) = 0;
  /// Inside another site's page, which may forbid downloads and gives no sign of it.
  virtual bool isFramed() = 0;
  /// Copies a link to the scene, the step and the language. Throws a `UserError` if it is too long.
  virtual void copyLink() = 0;
  /// The page's own, with no fragment. Empty where it has none that would open again.
  virtual std::string address() = 0;
  /// Downloads a copy of the page that opens on a link.
  virtual void downloadPage(const std::string& name, const std::string& fragment) = 0;
  /// For screen readers. Called every frame, mostly with the same text.
  virtual void announce(const std::string& text, std::string_view languageCode) = 0;
};

/// What the panels need from the desktop, the browser or a test.
class Host {
 public:
  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() = default;

  /// Null on a desktop.
  virtual Browser* browser() { return nullptr; }

  virtual void copy(const std::string& text) = 0;
  /// The clipboard's text comes back as a `ReceivedText`.
  virtual void requestPaste() = 0;
  virtual void setFullScreen(bool on) = 0;
  virtual void setTitle(const std::string& title) = 0;

  /// ImGui's font atlas must be uploaded again.
  virtual void fontsChanged() = 0;
  virtual std::uintptr_t textureOf(const std::shared_ptr<const Mask>& mask) = 0;
  virtual std::uintptr_t textureOf(const std::shared_ptr<const Image>& image) = 0;
};

}  // namespace raystep::app
