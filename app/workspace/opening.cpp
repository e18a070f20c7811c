#include "workspace/opening.h"

#include <algorithm>

#include "formats/load.h"
#include "formats/maps/map_import.h"
#include "teaching/lessons/lessons.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/variant.h"
#include "workspace/editor/edits.h"

namespace raystep::app {
namespace {

/// The method, a mistake and a comparison go on with the new scene, as a teacher who has chosen
/// them would expect.
ViewState viewCarriedOn(const Workspace& workspace, const LoadedFile& loaded) {
  const bool isUsersChoice =
      workspace.doing<ShowingVariant>() != nullptr || !workspace.activity().isGuided();
  const ViewState& before = (isUsersChoice ? workspace.editor() : workspace.home()).view();
  ViewState view{.run = {before.run.method, before.run.stepLength, std::nullopt, before.run.lens,
                         loaded.appearance},
                 .tab = before.tab,
                 .largeView = before.largeView,
                 .mistake = before.mistake,
                 .compare = before.compare};
  // But a file says itself which kind of world it is.
  view.run = forKind(view.run, loaded.kind);
  keepWhatSuitsMethod(view);
  return view;
}

void openLessonFile(Workspace& workspace, const LoadedFile& loaded, const Path& file) {
  auto lesson =
      std::make_unique<InLesson>(loaded.lesson, file.is_absolute() ? toUtf8(file) : lessonInDraft);
  // A command's options may have changed its first scene.
  replaceWorld(lesson->editor(), loaded.document.world);
  lesson->editor().document().markSaved();
  workspace.begin(std::move(lesson));
}

void openAsHome(Workspace& workspace, LoadedFile& loaded, Provenance provenance) {
  ViewState view = viewCarriedOn(workspace, loaded);
  // A scene that is past the method's limits opens with the first method.
  if (failureOf([&] { startRuns(loaded.document.world, view); }))
    view = {.run = forKind({.lens = view.run.lens, .appearance = loaded.appearance}, loaded.kind)};
  Editor editor(std::move(loaded.document), view);
  provenance.checksum = checksumOfFile(provenance.file);
  provenance.imported = loaded.imported;
  provenance.doors = std::move(loaded.doors);
  OpenDocument& document = editor.document();
  document.provenance = std::move(provenance);
  document.marks = loaded.marks;
  document.mapImport = loaded.choice;
  workspace.replaceHome(std::move(editor));
  workspace.drafts().discardSaved();
}

}  // namespace

ViewState firstViewOf(const LoadedFile& loaded) {
  if (loaded.lesson) return loaded.lesson->pages.front().show;
  return {.run = forKind({.appearance = loaded.appearance}, loaded.kind)};
}

void open(Workspace& workspace, LoadedFile loaded, Provenance provenance) {
  if (loaded.lesson) {
    checkLesson(*loaded.lesson);
    for (const Notice& notice : noticesOf(*loaded.lesson)) loaded.notices.push_back(notice);
  }
  if (workspace.sceneCount() > 0 || workspace.holdsWork()) workspace.notices.clear();
  const Path file = provenance.file;
  loaded.lesson ? openLessonFile(workspace, loaded, file)
                : openAsHome(workspace, loaded, std::move(provenance));
  if (file.is_absolute()) workspace.settings().addRecent(file);
  workspace.notices.insert(workspace.notices.end(), loaded.notices.begin(), loaded.notices.end());
}

void openText(Workspace& workspace, std::string_view text, const Path& name) {
  open(workspace, loadText(text, name), {.file = name});
}

void openLink(Workspace& workspace, const Link& link) {
  if (link.lesson.empty()) {
    workspace.replaceHome(
        StoredScreen{link.document, link.viewState, link.cursor}.restored(workspace.home()));
    workspace.drafts().discardSaved();
  } else {
    workspace.begin(lessonIn(link));
  }
  workspace.setLanguage(link.language, false);
}

void rereadMap(Workspace& workspace, const Overrides& overrides) {
  Editor& editor = workspace.editor();
  OpenDocument& document = editor.document();
  LoadedFile loaded = chooseAgain(*document.mapImport, overrides);
  Scene scene = loaded.document.world.flat;
  const Grid& painted = document.world().flat.grid;
  const Grid& read = document.asOpened.flat.grid;
  for (int y = 0; y < std::min(painted.height(), read.height()); ++y) {
    for (int x = 0; x < std::min(painted.width(), read.width()); ++x) {
      if (painted.isWall({x, y}) != read.isWall({x, y}))
        scene.grid.setWall({x, y}, painted.isWall({x, y}));
    }
  }
  replaceScene(editor, scene);
  document.asOpened = std::move(loaded.document.world);
  document.provenance.doors = std::move(loaded.doors);
  document.marks = loaded.marks;
  document.mapImport = loaded.choice;
  workspace.notices = loaded.notices;
}

}  // namespace raystep::app
