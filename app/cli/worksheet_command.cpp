#include "base/language/numbers.h"
#include "base/language/text.h"
#include "cli/command.h"
#include "formats/class_list/list_guess.h"
#include "formats/load.h"
#include "formats/text_file.h"
#include "teaching/worksheets/key_file.h"
#include "teaching/worksheets/moodle.h"
#include "teaching/worksheets/short_key.h"
#include "teaching/worksheets/worksheet.h"

namespace raystep::app {
namespace {

ListColumns columnsAskedFor(const ParsedCommand& call, const ClassList& list) {
  ListColumns columns = list.columns;
  const int width = static_cast<int>(list.width());
  if (const std::optional<std::string> names = call.text("--name-columns")) {
    columns.names.clear();
    for (const std::string_view part : split(*names, ',')) {
      const std::optional<int> column = parseWhole(part, 1, width);
      if (!column)
        throw UserError({"list.needsColumns", {{"high", width}, {"found", excerpt(*names)}}}, 0,
                        "--name-columns");
      columns.names.push_back(static_cast<std::size_t>(*column - 1));
    }
  }
  if (const std::optional<int> number = call.whole("--number-column", 0, width))
    columns = {columns.names,
               *number == 0 ? std::nullopt : std::optional<std::size_t>(*number - 1)};
  return columns;
}

/// Prints what was taken from the list, and each row that was not.
std::vector<Student> studentsIn(const ParsedCommand& call, const Path& file) {
  ClassList list = readClassList(loadBytes(file));
  chooseColumns(list, columnsAskedFor(call, list));
  if (list.columns.names.empty()) throw UserError({"list.chooseNames"});
  std::vector<Student> students = list.students();
  std::vector<std::string> names;
  for (const std::size_t column : list.columns.names) names.push_back(std::to_string(column + 1));
  Notices notices = list.notices;
  notices.push_back(
      {{list.columns.number ? "list.columns" : "list.columnsNoNumber",
        {{"names", joined(names, ", ")}, {"number", list.columns.number.value_or(0) + 1}}}});
  notices.push_back({summaryOf(students)});
  for (const ListRow& row : list.rows) {
    if (!row.isStudent())
      notices.push_back({{"list.rowLeftOut", {{"row", excerpt(row.text(), 80)}}}, row.line});
  }
  for (Notice& notice : notices) {
    notice.source = toUtf8(file);
    call.print(notice);
  }
  call.print({{"list.howToChoose"}});
  return students;
}

HomeworkSet homeworkOf(const ParsedCommand& call, HomeworkKind kind) {
  HomeworkSpec homework{.kind = kind};
  homework.title =
      withErrorContext("--title", [&] { return checkedTitle(call.text("--title").value_or("")); });
  for (const std::string& name : call.scenes) {
    const LoadedFile loaded = loadFile(pathFromUtf8(name));
    for (const Notice& notice : loaded.notices) call.print(notice);
    withErrorContext(name, [&] {
      requireFlat(loaded.kind);
      checkFitsPaper(loaded.document.world.flat);
    });
    homework.scenes.push_back(loaded.document.world.flat);
  }
  if (const std::optional<Path> list = call.path("--students"))
    homework.students = withErrorContext(toUtf8(*list), [&] { return studentsIn(call, *list); });
  const int usual = !call.scenes.empty()     ? static_cast<int>(call.scenes.size())
                    : call.has("--students") ? usualPerStudent
                                             : usualExercises;
  homework.count = call.whole("--count", 1, maxExercises).value_or(usual);
  // Where the answers go apart from their questions, the code would give them away.
  homework.seed =
      call.text("--seed").value_or(kind == HomeworkKind::Sheet ? homework.seed : secretSeed());
  // Level 1 would replace each given ray that is not exact.
  homework.level = call.whole("--level", 1, 3).value_or(call.scenes.empty() ? usualLevel : 2);
  return makeSet(homework);
}

/// The mark of another set whose key the file is. That may be the only key to printed papers.
std::optional<std::string> otherKeyIn(const Path& file, const HomeworkSet& set) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return std::nullopt;
  const std::optional<std::string> mark = markInKey(loadBytes(file));
  return mark == set.mark ? std::nullopt : mark;
}

/// Throws if writing the set's key there would lose something.
void refuseToLoseKey(const Path& file, const HomeworkSet& set) {
  if (hasHtmlName(file)) {
    if (otherKeyIn(file, set)) throw UserError({"sheet.otherKey"}, 0, toUtf8(file));
    return;
  }
  // A CSV may have had marks typed into it, so it is replaced only while it is as it was written.
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return;
  const std::string bytes = loadBytes(file);
  const auto isAsWritten = [&](Language language) {
    return bytes == shortKeyCsv(set, Catalogue::of(language));
  };
  if (!bytes.empty() && !anyWhere(bothLanguages, isAsWritten))
    throw UserError({"sheet.otherCsv"}, 0, toUtf8(file));
}

std::string keyAskedFor(const ParsedCommand& call, const Path& file, const HomeworkSet& set) {
  if (hasExtension(file, ".csv")) return shortKeyCsv(set, call.words);
  if (call.has("--short")) return shortKeyHtml(set, call.words);
  return worksheetOf(set, Sheets::Key, call.words).whole();
}

/// Renames a file that holds another set's key, so that the output can take its name.
void moveOtherKeyAside(const ParsedCommand& call, const Path& output, const HomeworkSet& set) {
  const std::optional<std::string> mark = otherKeyIn(output, set);
  if (!mark) return;
  const std::string stem = toUtf8(output.stem()) + '-' + *mark;
  Path aside = output.parent_path() / pathFromUtf8(stem + ".html");
  for (int number = 2; std::filesystem::exists(aside); ++number)
    aside.replace_filename(pathFromUtf8(stem + '-' + std::to_string(number) + ".html"));
  std::filesystem::rename(output, aside);
  call.print({{"sheet.keyMoved", {{"file", toUtf8(aside)}}}, 0, toUtf8(output)});
}

void printCode(const ParsedCommand& call, const HomeworkSet& set) {
  call.print({{"sheet.markAndCode",
               {{"mark", set.mark}, {"seed", excerpt(set.code, 200)}, {"level", set.level}}}});
}

int runWorksheet(const ParsedCommand& call) {
  const Path output = call.output();
  const std::optional<Path> key = call.path("--key");
  for (const char* option : {"--name-columns", "--number-column"}) {
    if (call.has(option) && !call.has("--students")) throw UserError({"list.needsList"}, 0, option);
  }
  if (call.has("--short") && !key) throw UserError({"sheet.shortNeedsKey"}, 0, "--short");
  if (hasExtension(output, ".xml")) {
    if (key || call.has("--students"))
      throw UserError(
          {"usage.eitherOr", {{"first", "-o *.xml"}, {"second", key ? "--key" : "--students"}}});
    const HomeworkSet set = homeworkOf(call, HomeworkKind::Moodle);
    const std::string bank = moodleBankOf(set, call.words).whole();
    saveBytes(output, bank);
    printCode(call, set);
    if (const std::optional<Message> advice = adviceOnBank(bank)) call.print({*advice});
    return exitDone;
  }
  if (!hasHtmlName(output)) throw UserError({"file.needsHtmlName"}, 0, toUtf8(output));
  if (key) {
    if (!hasHtmlName(*key) && !hasExtension(*key, ".csv"))
      throw UserError({"sheet.needsKeyName"}, 0, toUtf8(*key));
    call.refuseInputs(*key);
    std::error_code ignored;
    if (absolutePath(*key).lexically_normal() == absolutePath(output).lexically_normal() ||
        std::filesystem::equivalent(*key, output, ignored))
      throw UserError({"sheet.keyIsPapers"}, 0, toUtf8(*key));
  }
  const HomeworkSet homework =
      homeworkOf(call, key || call.has("--students") ? HomeworkKind::Papers : HomeworkKind::Sheet);
  if (key) refuseToLoseKey(*key, homework);
  withErrorContext(toUtf8(output), [&] { moveOtherKeyAside(call, output, homework); });
  // The key goes first: papers without one would be of no use.
  if (key) saveBytes(*key, keyAskedFor(call, *key, homework));
  saveBytes(output, worksheetOf(homework, key ? Sheets::Papers : Sheets::Both, call.words).whole());
  printCode(call, homework);
  return exitDone;
}

}  // namespace

Command worksheetCommand() {
  return {"worksheet",
          "command.worksheet",
          {{"SCENE...", "", "option.scenes"},
           {"-o", "OUT.html|OUT.xml", "option.output", true},
           {"--title", "TEXT", "option.title"},
           {"--count", "N", "option.count"},
           {"--level", "1|2|3", "option.level"},
           {"--seed", "TEXT", "option.seed"},
           {"--students", "LIST.csv|LIST.xlsx", "option.students"},
           {"--name-columns", "N,N", "option.nameColumns"},
           {"--number-column", "N", "option.numberColumn"},
           {"--key", "KEY.html|KEY.csv", "option.key"},
           {"--short", "", "option.short"}},
          runWorksheet};
}

}  // namespace raystep::app
