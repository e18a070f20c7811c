#pragma once

#include <optional>

#include "shell/renderer.h"

namespace raystep::app {

/// A WebGL context on the page's canvas, and a renderer that draws with it.
class WebGl {
 public:
  /// Throws a `UserError` if the browser gives no context.
  WebGl();

  void uploadFonts() const;
  Renderer& renderer() { return *renderer_; }

 private:
  std::optional<Renderer> renderer_;
};

}  // namespace raystep::app
