#pragma once

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "toolkit/text_field.h"
#include "window/frame.h"

namespace raystep::app {

/// A whole number that is being typed. It keeps a bad text, so that nothing acts on the one before.
struct IntegerField {
  const char* key;
  std::string text;
  int low;
  int high;

  std::optional<int> value() const { return parseWhole(text, low, high); }
  Message fault() const {
    return {"usage.needsWhole", {{"low", low}, {"high", high}, {"found", excerpt(text, 12)}}};
  }

  void draw(const Frame& f, Stack& stack) {
    Rect row = stack.take(sizes::button, sizes::gap);
    const auto typed =
        textField(f.gui, key, row.cutRight(150), text, Keyboard::Numbers, f.theme().text, !value());
    f.gui.figure.textIn(row, f.say(key), styles::small, f.theme().text);
    if (typed) text = typed->text;
  }
};

}  // namespace raystep::app
