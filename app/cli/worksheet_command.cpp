#include "base/language/text.h"
#include "cli/command.h"
#include "formats/load.h"
#include "formats/text_file.h"
#include "teaching/worksheets/moodle.h"
#include "teaching/worksheets/worksheet.h"

namespace raystep::app {
namespace {

void requireHtmlName(const Path& name) {
  if (!hasExtension(name, ".html") && !hasExtension(name, ".htm"))
    throw UserError({"file.needsHtmlName"}, 0, toUtf8(name));
}

Homework homeworkOf(const Call& call, bool forMoodle) {
  Homework homework;
  for (const std::string& name : call.scenes) {
    const Loaded loaded = loadFile(pathFromUtf8(name));
    for (const Notice& notice : loaded.notices)
      call.surroundings.err << notice.in(call.words) << '\n';
    about(name, [&] { checkFitsPaper(loaded.document.scene); });
    homework.scenes.push_back(loaded.document.scene);
  }
  if (const std::optional<Path> list = call.path("--students"))
    homework.students = about(toUtf8(*list), [&] { return readClassList(loadBytes(*list)); });
  const int usual = !call.scenes.empty()     ? static_cast<int>(call.scenes.size())
                    : call.has("--students") ? usualPerStudent
                                             : usualExercises;
  homework.count = call.whole("--count", 1, maxExercises).value_or(usual);
  homework.level =
      call.whole("--level", 1, 3).value_or(forMoodle || call.has("--students") ? 2 : 1);
  homework.seed = call.text("--seed").value_or(call.has("--key") ? secretSeed() : homework.seed);
  return homework;
}

int runWorksheet(const Call& call) {
  const Path output = call.output();
  const std::optional<Path> key = call.path("--key");
  if (hasExtension(output, ".xml")) {
    if (key || call.has("--students"))
      throw UserError(
          {"usage.eitherOr", {{"first", "-o *.xml"}, {"second", key ? "--key" : "--students"}}});
    saveBytes(output, moodleBankOf(homeworkOf(call, true), call.words).whole());
    return exitDone;
  }
  requireHtmlName(output);
  if (key) {
    requireHtmlName(*key);
    call.refuseInputs(*key);
    std::error_code ignored;
    if (absolutePath(*key).lexically_normal() == absolutePath(output).lexically_normal() ||
        std::filesystem::equivalent(*key, output, ignored))
      throw UserError({"sheet.keyIsPapers"}, 0, toUtf8(*key));
  }
  const Homework homework = homeworkOf(call, false);
  // The key goes first: papers without one would be of no use.
  if (key) saveBytes(*key, worksheetOf(homework, Sheets::Key, call.words).whole());
  saveBytes(output, worksheetOf(homework, key ? Sheets::Papers : Sheets::Both, call.words).whole());
  return exitDone;
}

}  // namespace

Command worksheetCommand() {
  return {"worksheet",
          "command.worksheet",
          {{"SCENE...", "", "option.scenes"},
           {"-o", "OUT.html|OUT.xml", "option.output", true},
           {"--count", "N", "option.count"},
           {"--level", "1|2|3", "option.level"},
           {"--seed", "TEXT", "option.seed"},
           {"--students", "LIST.csv", "option.students"},
           {"--key", "KEY.html", "option.key"}},
          runWorksheet};
}

}  // namespace raystep::app
