#include "export/exports.h"

#include <fmt/format.h>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "draw/output/png.h"
#include "draw/output/svg.h"
#include "export/trace_data.h"
#include "methods/explain/annotation.h"

namespace raystep::app {
namespace {

/// Makes a slide 1920 × 1080.
constexpr double pngScale = 1.5;

void writeTraceText(std::ostream& out, const Document& document, const Trace& trace,
                    const Catalogue& words) {
  const Scene& scene = document.scene;
  if (const std::string& title = document.title.in(words.language()); !title.empty()) {
    out << excerpt(title, title.size()) << '\n';
  }
  out << words.say("trace.grid", {{"width", std::to_string(scene.grid.width())},
                                  {"height", std::to_string(scene.grid.height())},
                                  {"walls", std::to_string(scene.grid.wallCount())}})
      << '\n';
  std::vector<std::string> inputs;
  for (const VariableInfo& info : allVariables()) {
    if (info.firstStep > 0) continue;
    inputs.push_back(std::string(info.name) + " = " + exactNumber(info.read(scene.inputs, {})));
  }
  out << joined(inputs, ", ") << '\n';
  for (std::size_t index = 0; index < trace.size(); ++index) {
    out << '\n' << toText(annotate({scene, trace, index}, words), words);
  }
}

}  // namespace

void writeTrace(std::ostream& out, const Document& document, const Trace& trace, TraceFormat format,
                Language language) {
  const Catalogue& words = Catalogue::of(language);
  if (format == TraceFormat::Text) writeTraceText(out, document, trace, words);
  if (format == TraceFormat::Csv) writeTraceTable(out, trace, trace.result().iteration);
  if (format == TraceFormat::Json) {
    writeTraceJson(out, document.scene, trace, [&](std::size_t index) {
      return annotate({document.scene, trace, index}, words).text;
    });
  }
}

std::string renderStep(const Path& name, const Document& document, const Trace& trace,
                       std::size_t index, const SlideOptions& options) {
  const bool svg = hasExtension(name, ".svg");
  if (!svg && !hasExtension(name, ".png"))
    throw UserError({"file.needsImageName"}, 0, toUtf8(name));
  const Figure figure = slideOf(document, trace, index, options);
  if (!svg) return toPng(toBitmap(figure, pngScale));
  const Annotation annotation =
      annotate({document.scene, trace, index}, Catalogue::of(options.language));
  return toSvg(figure, annotation.position + ": " + annotation.title);
}

std::vector<Path> slideNames(const Path& name, const Trace& trace) {
  if (trace.size() > maxSlides) {
    throw UserError(
        {"file.tooManySlides",
         {{"count", std::to_string(trace.size())}, {"high", std::to_string(maxSlides)}}});
  }
  std::vector<Path> names;
  for (std::size_t number = 1; number <= trace.size(); ++number) {
    Path numbered = name.parent_path() / name.stem();
    numbered += fmt::format("-{:0{}}", number, trace.size() < 100 ? 2 : 3);
    numbered += name.extension();
    names.push_back(std::move(numbered));
  }
  return names;
}

}  // namespace raystep::app
