#pragma once

#include <functional>
#include <string>

#include "toolkit/widgets.h"

namespace raystep::app {

/// A modal box in the middle of the window, with a title and a close button. Gives the room
/// inside, or nothing once the user has closed it.
std::optional<Rect> dialogFrame(Gui& gui, const std::string& title, Vec2 size);

/// A dialog as tall as its content, which scrolls if the window is not. The buttons of its
/// `footer` are always in sight. Returns false once closed.
bool dialog(Gui& gui, const std::string& id, const std::string& title, double width,
            const std::function<void(Stack&)>& fill, const std::vector<Item>& footer = {});

/// A list that drops down from a button, named as a control of its id would be. Returns false once
/// the user has closed it.
bool dropDown(Gui& gui, const std::string& id, const Rect& anchor, double width,
              const std::function<void(Stack&)>& fill);

/// A rule between the groups of a menu.
void separator(Stack& stack);

}  // namespace raystep::app
