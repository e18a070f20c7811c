#pragma once

#include "methods/explain/card.h"

namespace raystep::app {

/// The card's comparison and equations, broken to the width.
std::vector<CardBlock> formulaBlocks(const Card& card, CardTextStyle type, double width);

}  // namespace raystep::app
