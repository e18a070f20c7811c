#pragma once

#include "methods/explain/annotation.h"

namespace raystep::app {

/// With its formulas' signs as words, for a screen reader.
Annotation inWords(Annotation annotation, const Catalogue& words);

}  // namespace raystep::app
