#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES2/gl2.h>
#else
#include <glad/gl.h>
#endif
