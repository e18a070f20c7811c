#include "shell/renderer.h"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <utility>

#include "shell/gl.h"
#include "toolkit/imgui/imgui_version.h"

namespace raystep::app {
namespace {

void uploadRows(const Mask& mask, int first, int count) {
  const auto width = static_cast<std::size_t>(mask.size.x);
  std::vector<std::uint32_t> white(width * count);
  const auto begin = mask.coverage.begin() + static_cast<std::ptrdiff_t>(width * first);
  std::transform(begin, begin + static_cast<std::ptrdiff_t>(white.size()), white.begin(),
                 [](std::uint8_t coverage) { return IM_COL32(255, 255, 255, coverage); });
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, mask.size.x, count, GL_RGBA, GL_UNSIGNED_BYTE,
                  white.data());
}

/// Keeps the buffer's size, which the back end remembers.
template <typename Item>
void replaceBuffer(GLenum buffer, const ImVector<Item>& items) {
  GLint size = 0;
  glGetBufferParameteriv(buffer, GL_BUFFER_SIZE, &size);
  std::vector<Item> padded(items.begin(), items.end());
  padded.resize(static_cast<std::size_t>(size) / sizeof(Item));
  glBufferData(buffer, size, padded.data(), GL_STREAM_DRAW);
}

/// Makes each list's first command a fresh upload with `glBufferData`, as later back ends do it.
void drawFromFreshBuffers(ImDrawData& data) {
  ImDrawCmd upload;
  upload.UserCallback = [](const ImDrawList* list, const ImDrawCmd* /*command*/) {
    replaceBuffer(GL_ARRAY_BUFFER, list->VtxBuffer);
    replaceBuffer(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer);
  };
  for (int index = 0; index < data.CmdListsCount; ++index)
    data.CmdLists[index]->CmdBuffer.push_front(upload);
}

}  // namespace

Renderer::Renderer(const char* shaderVersion) : shaderVersion_(shaderVersion) {
  ImGui_ImplOpenGL3_Init(shaderVersion);
}

Renderer::~Renderer() {
  for (const Texture& texture : textures_) glDeleteTextures(1, &texture.name);
  ImGui_ImplOpenGL3_Shutdown();
}

void Renderer::uploadFonts() const {
  // Every version of the back end has these calls. Destroying its device objects is not enough:
  // 1.86 remembers its old buffers' sizes, and then draws nothing.
  if (fontAtlasIsUploadedByHand()) {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplOpenGL3_Init(shaderVersion_);
  }
  ImGui_ImplOpenGL3_NewFrame();
}

Renderer::Texture& Renderer::bind(const std::shared_ptr<const void>& source, Cell size) {
  const auto known =
      std::find_if(textures_.begin(), textures_.end(),
                   [&source](const Texture& texture) { return texture.source.lock() == source; });
  if (known != textures_.end()) {
    glBindTexture(GL_TEXTURE_2D, known->name);
    return *known;
  }
  Texture& texture = textures_.emplace_back(Texture{source});
  glGenTextures(1, &texture.name);
  glBindTexture(GL_TEXTURE_2D, texture.name);
  // A linear filter acts on both axes once either shrinks, and would smear a few wide columns.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  return texture;
}

std::uintptr_t Renderer::textureOf(const std::shared_ptr<const Mask>& mask) {
  Texture& texture = bind(mask, mask->size);
  if (texture.version && *texture.version + 1 == mask->version) {
    uploadRows(*mask, mask->firstChangedRow, mask->changedRows);
  } else if (texture.version != mask->version) {
    uploadRows(*mask, 0, mask->size.y);
  }
  texture.version = mask->version;
  return texture.name;
}

std::uintptr_t Renderer::textureOf(const std::shared_ptr<const Image>& image) {
  Texture& texture = bind(image, image->size);
  if (std::exchange(texture.version, 0)) return texture.name;
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image->size.x, image->size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                  image->pixels.data());
  return texture.name;
}

void Renderer::draw(Cell pixels) {
  glViewport(0, 0, pixels.x, pixels.y);
  glClear(GL_COLOR_BUFFER_BIT);
  if (backEndOverwritesBuffers()) drawFromFreshBuffers(*ImGui::GetDrawData());
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  std::erase_if(textures_, [](const Texture& texture) {
    if (texture.source.expired()) glDeleteTextures(1, &texture.name);
    return texture.source.expired();
  });
}

}  // namespace raystep::app
