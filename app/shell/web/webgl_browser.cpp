#include <emscripten/html5.h>
#include <imgui.h>

#include "base/error.h"
#include "shell/gl.h"
#include "shell/web/webgl.h"

namespace raystep::app {

WebGl::WebGl() {
  // The default is WebGL 1, which old classroom computers have too.
  EmscriptenWebGLContextAttributes attributes{};
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.alpha = attributes.depth = attributes.antialias = EM_FALSE;
  attributes.enableExtensionsByDefault = EM_FALSE;  // Each one slows the start.
  const auto context = emscripten_webgl_create_context("#canvas", &attributes);
  if (context <= 0) throw UserError({"window.noWebGl"});
  emscripten_webgl_make_context_current(context);
  for (const char* extension : {"OES_element_index_uint", "OES_vertex_array_object"}) {
    if (emscripten_webgl_enable_extension(context, extension) == 0)
      throw UserError({"window.noWebGl"});
  }
  renderer_.emplace("#version 100");
}

void WebGl::uploadFonts() const {
  renderer_->uploadFonts();
  // WebGL 1 draws a texture black if it repeats and its sides are not powers of two.
  glBindTexture(GL_TEXTURE_2D, reinterpret_cast<std::uintptr_t>(ImGui::GetIO().Fonts->TexID));
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

}  // namespace raystep::app
