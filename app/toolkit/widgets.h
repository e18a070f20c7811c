#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "toolkit/gui.h"

namespace raystep::app {

struct ButtonLook {
  bool selected = false;
  bool enabled = true;
  TextStyle style = styles::small;
  bool quiet = false;  ///< With no frame, as in a bar.
};

/// The frame of a button, for one that draws its own face. Gives the colour to draw it in.
struct ButtonFrame {
  bool clicked;
  Color ink;
};
ButtonFrame buttonFrame(Gui& gui, std::string_view id, const Rect& rect, ButtonLook look = {});

bool button(Gui& gui, std::string_view id, const Rect& rect, const std::string& label,
            ButtonLook look = {});

/// A line of a menu or a list, with `detail` dimmed on its right.
bool listRow(Gui& gui, std::string_view id, const Rect& rect, const std::string& label,
             const std::string& detail = {}, ButtonLook look = {});

bool checkRow(Gui& gui, std::string_view id, const Rect& rect, const std::string& label,
              bool& value);

/// A whole number from 0 to `last`. Gives the new one when it is moved.
std::optional<int> slider(Gui& gui, std::string_view id, const Rect& rect, int value, int last);

void drawFocus(Gui& gui, const Response& response, const Rect& rect);

/// One thing in a row of controls.
struct Item {
  std::string id;
  std::string label{};
  std::function<void()> act{};
  ButtonLook look{};
  double gapBefore = 0;  ///< Extra room before it, where there is some. Below 0: all that is spare.
  double width = 0;      ///< The least it needs; 0 to go by the label.
  double stretch = 0;    ///< Its share of the spare room.
  std::function<void(const Rect&)> draw{};  ///< For what is not a plain button.
};

/// A button whose id is also the key of its label.
Item command(const Gui& gui, const std::string& key, std::function<void()> act,
             ButtonLook look = {});

inline Item spaced(Item item, double gapBefore) {
  item.gapBefore = gapBefore;
  return item;
}

inline Item atRight(Item item) { return spaced(std::move(item), -1); }

void drawItem(Gui& gui, const Item& item, const Rect& rect);

/// Lays items out in rows of `height`, squeezing and then wrapping. Returns the height taken.
double flow(Gui& gui, const std::vector<Item>& items, Vec2 corner, double width,
            double height = sizes::button);
double flowHeight(const std::vector<Item>& items, double width, double height = sizes::button);

/// Hands out strips from the top down.
struct Stack {
  Gui& gui;
  Vec2 corner;
  double width;
  double height = 0;

  Vec2 at() const { return {corner.x, corner.y + height}; }
  Rect take(double amount = sizes::button, double gap = 0);
  void text(std::string_view text, TextStyle style, Color color, double gap = sizes::gap);
  void text(std::string_view content) { text(content, styles::small, gui.theme().text); }
  void heading(std::string_view content);
  void row(const std::vector<Item>& items) { height += flow(gui, items, at(), width) + sizes::gap; }
};

/// A scroll area with padding, filled from the top down.
void scrollStack(Gui& gui, const std::string& id, const Rect& rect, Vec2 padding,
                 const std::function<void(Stack&)>& fill);

}  // namespace raystep::app
