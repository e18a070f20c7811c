#include <limits>

#include "cli/command.h"
#include "formats/text_file.h"
#include "teaching/worksheets/worksheet.h"

namespace raystep::app {
namespace {

int runWorksheet(const Call& call) {
  const Path output = call.output();
  if (!hasExtension(output, ".html") && !hasExtension(output, ".htm")) {
    throw UserError({"file.needsHtmlName"}, 0, toUtf8(output));
  }
  const int count = call.whole("--count", 1, maxExercises).value_or(usualExercises);
  const int seed = call.whole("--seed", 0, std::numeric_limits<int>::max()).value_or(1);
  saveBytes(output, worksheetHtml(count, seed, call.words));
  return exitDone;
}

}  // namespace

Command worksheetCommand() {
  return {"worksheet",
          "command.worksheet",
          {{"-o", "OUT.html", "option.output", true},
           {"--count", "N", "option.count"},
           {"--seed", "N", "option.seed"}},
          runWorksheet};
}

}  // namespace raystep::app
