#pragma once

#include <cstdint>
#include <ostream>
#include <string>

#include "base/system/paths.h"
#include "export/slide.h"
#include "formats/document.h"

namespace raystep::app {

enum class TraceFormat : std::uint8_t { AsText, AsJson, AsCsv };

void writeTrace(std::ostream& out, const Document& document, const Run& run, TraceFormat format,
                Language language);

/// One step as the bytes of an SVG or a PNG, as the name's extension says. Throws a `UserError` for
/// any other name.
std::string renderStep(const Path& name, const ShownStep& shown, const SlideOptions& options,
                       std::string_view idPrefix = "clip");

/// The 3D view alone, as a PNG of the screen's size. Throws a `UserError` for any other name.
std::string renderView(const Path& name, const Image& image);

}  // namespace raystep::app
