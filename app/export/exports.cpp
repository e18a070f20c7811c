#include "export/exports.h"

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "draw/output/png.h"
#include "draw/output/svg.h"
#include "export/trace_data.h"
#include "methods/explain/annotation.h"
#include "stage/board.h"

namespace raystep::app {
namespace {

/// Makes a slide 1920 × 1080.
constexpr double pngScale = 1.5 * sizes::lectureZoom;

void writeTraceText(std::ostream& out, const Document& document, const Run& run,
                    const Catalogue& words) {
  if (const std::string& title = document.title.in(words.language()); !title.empty())
    out << excerpt(title, title.size()) << '\n';
  std::vector<std::string> sides;
  for (const Value& value : run.gridValues()) sides.push_back(exactNumber(value.number));
  const std::string walls = sides.back();
  sides.pop_back();
  out << words.say("trace.grid", {{"size", joined(sides, " × ")}, {"walls", walls}}) << '\n';
  std::vector<std::string> inputs;
  for (const Value& value : run.inputValues())
    inputs.push_back(std::string(value.symbol.name) + " = " + exactNumber(value.number));
  out << joined(inputs, ", ") << '\n';
  for (std::size_t index = 0; index < run.size(); ++index)
    out << '\n' << toText(annotate({run, index}, words));
}

}  // namespace

void writeTrace(std::ostream& out, const Document& document, const Run& run, TraceFormat format,
                Language language) {
  const Catalogue& words = Catalogue::of(language);
  if (format == TraceFormat::AsText) writeTraceText(out, document, run, words);
  if (format == TraceFormat::AsCsv) writeTraceTable(out, run);
  if (format == TraceFormat::AsJson) writeTraceJson(out, run, words);
}

std::string renderStep(const Path& name, const ShownStep& shown, const SlideOptions& options,
                       std::string_view idPrefix) {
  const bool svg = hasExtension(name, ".svg");
  if (!svg && !hasExtension(name, ".png"))
    throw UserError({"file.needsImageName"}, 0, toUtf8(name));
  const Figure figure = slideOf(shown, options);
  if (!svg) return toPng(toBitmap(figure, pngScale));
  const std::string words = spokenBoard(shown);
  return toSvg(figure, words.substr(0, words.find('\n')), idPrefix, sizes::lectureZoom);
}

std::string renderView(const Path& name, const Image& image) {
  if (!hasExtension(name, ".png")) throw UserError({"file.needsPngName"}, 0, toUtf8(name));
  return toPng(image);
}

}  // namespace raystep::app
