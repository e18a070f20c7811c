#pragma once

#include "workspace/editor/editor.h"

namespace raystep::app {

inline void drawStroke(Editor& editor, const InkStroke& stroke = {{{1, 1}, {2, 3}}}) {
  editor.edit([&stroke](OpenDocument& document) { document.addInk(stroke); });
}

}  // namespace raystep::app
