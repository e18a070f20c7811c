#pragma once

#include "window/frame.h"

namespace raystep::app {

// The parts of the window round the picture and the board, a file each.

/// Lays out and draws the whole window: at home, presenting and on a phone.
void drawScreen(const Frame& f);

/// A control of a bar. Where they do not all fit, those of the highest rank go into the … menu.
struct BarItem {
  Item item;
  int rank = 0;
  bool hasJob = true;  ///< Otherwise only its place is kept, so that nothing moves when it appears.
  bool leavesWithPrevious = false;  ///< Of a pair that has one rank.
};

struct FittedBar {
  std::vector<Item> items;
  std::vector<Item> overflow;
};
FittedBar fitBar(std::vector<BarItem> items, double width);

/// In a narrower window the tools are in the bottom bar.
inline constexpr double leastWidthForTools = 700;

/// Each is for the whole width of the window. Presenting has no top bar.
FittedBar topBar(const Frame& f);
FittedBar bottomBar(const Frame& f);

/// A button that drops a menu.
Item menuButton(const Frame& f, const std::string& key, Popup (*menu)(const Rect&));
BarItem toolItem(const Frame& f, Tool tool, int rank);
std::vector<BarItem> undoItems(const Frame& f, int rank);
/// All that the bars have no room for, and what is seldom needed.
Popup moreMenu(const Rect& anchor);
/// The method's steps as numbered discs, with its loops.
void drawStepStrip(const Frame& f, const Rect& rect);

/// Notices or a toast, growing upwards from the bottom of `rect`.
void drawNotices(const Frame& f, const Rect& rect);
void drawToastOverPopup(const Frame& f);
/// The meaning of the variable under the pointer.
void drawMeaning(const Frame& f, const Figure::SymbolArea& spot);
}  // namespace raystep::app
