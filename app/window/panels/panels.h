#pragma once

#include "teaching/comparing/step_plot.h"
#include "window/frame.h"

namespace raystep::app {

// The window's parts, a file each.

/// Lays out and draws them all.
void drawPage(const Frame& f);

/// On a phone: one row of tools, and the picture and the card, which scroll only if they must.
void drawPhonePage(const Frame& f);

std::vector<Item> undoItems(const Frame& f);
std::vector<Item> toolbarItems(const Frame& f);
std::vector<Item> transportItems(const Frame& f, double stripWidth);
/// The method's steps as numbered discs, with its loops.
void drawStepStrip(const Frame& f, const Rect& rect);
/// Lets a drag along a plot set the step length.
PlotHandler draggingStepLength(const Frame& f);

void drawStepCard(const Frame& f, const Rect& panel);

/// The step card over the tabs, sharing `rect`.
void drawSideColumn(const Frame& f, Rect rect);

/// Notices or a toast, growing upwards from the bottom of `rect`.
void drawNotices(const Frame& f, const Rect& rect);
/// The meaning of the variable under the pointer.
void drawMeaning(const Frame& f, const Figure::SymbolArea& spot);

}  // namespace raystep::app
