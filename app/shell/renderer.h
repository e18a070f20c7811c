#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "draw/shapes.h"

namespace raystep::app {

/// Draws ImGui's frame with OpenGL. Needs a current GL context and an ImGui context.
class Renderer {
 public:
  explicit Renderer(const char* shaderVersion);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  void uploadFonts() const;
  std::uintptr_t textureOf(const std::shared_ptr<const Mask>& mask);
  std::uintptr_t textureOf(const std::shared_ptr<const Image>& image);
  void draw(Cell pixels);

 private:
  struct Texture {
    std::weak_ptr<const void> source;
    unsigned name = 0;
    std::optional<std::uint64_t> version{};
  };

  /// Binds the texture of `source`. A new one is blank, and has no version yet.
  Texture& bind(const std::shared_ptr<const void>& source, Cell size);

  const char* shaderVersion_;
  std::vector<Texture> textures_;
};

}  // namespace raystep::app
