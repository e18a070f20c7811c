#include "assets/licences.h"
#include "cli/command.h"
#include "formats/text_file.h"
#include "teaching/worksheets/key_file.h"
#include "workspace/activities/variant.h"
#include "workspace/opening.h"
#include "workspace/resuming.h"
#include "workspace/sharing.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

/// The window opens these itself, over the work that it resumes.
bool isHomeworkFile(const Path& file) {
  if (!hasHtmlName(file)) return false;
  const std::string bytes = loadBytes(file);
  return markInKey(bytes) || isPapersFile(bytes);
}

int runWindow(const ParsedCommand& call) {
  if (call.has("--licenses")) {
    call.environment.out << assets::licenceNotices();
    return exitDone;
  }
  const std::string compared = call.comparedMethod({});
  Workspace workspace(call.environment.user);
  if (call.has("--lang")) workspace.setLanguage(call.words.language(), false);

  const std::optional<Path> file = call.path("FILE");
  const std::optional<Path> homework = file && isHomeworkFile(*file) ? file : std::nullopt;
  if ((file && !homework) || call.hasAnyOf(withSceneOptions({})) ||
      call.hasAnyOf(withStepOptions({}))) {
    LoadedFile loaded = call.loadScene();
    // Bad options are refused before any stored work is touched.
    RunOptions usual = firstViewOf(loaded).run;
    if (!loaded.lesson) usual.lens = workspace.editor().options().lens;
    const RunOptions options = call.runOptions(usual);
    const std::optional<std::size_t> step =
        call.pickedStep(*startRuns(loaded.document.world, {options}).stepped);
    withErrorContext(call.text("FILE").value_or(""), [&] {
      open(workspace, std::move(loaded), {file ? absolutePath(*file) : Path()});
    });
    chooseOptions(workspace, options);
    if (step) workspace.editor().goTo(*step);
  } else {
    resume(workspace);
    chooseOptions(workspace, call.runOptions(workspace.editor().options()));
    if (call.has("--column")) workspace.editor().goTo(0);
  }
  if (call.has("--column") && !lessonAtHand(workspace))
    workspace.editor().changeView([](ViewState& view) { view.tab = Tab::FirstPerson; });
  if (!compared.empty()) compareWith(workspace, compared);
  call.environment.showWindow(workspace, homework);
  workspace.flush();
  return exitDone;
}

}  // namespace

Command windowCommand() {
  return {"", "command.window",
          withSceneOptions(withRunOptions(withStepOptions(
              {{"FILE", "", "option.file"}, {"--compare", "METHOD", "option.compare"}}))),
          runWindow};
}

}  // namespace raystep::app
