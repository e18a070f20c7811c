#include "workspace/stored/draft.h"

#include <algorithm>
#include <chrono>
#include <tuple>

#include "base/language/text.h"
#include "formats/json.h"
#include "formats/lesson/lesson.h"
#include "formats/load.h"
#include "formats/scene/view_state_json.h"
#include "formats/text_file.h"
#include "workspace/stored/lesson_shelf.h"

namespace raystep::app {
namespace {

std::int64_t millisecondsNow() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

/// Runs `read` on a draft's state file, and turns a value of the wrong type into a `UserError`.
template <typename Read>
auto readDraftState(const Path& folder, Read read) {
  const Path file = folder / "state.json";
  return about(toUtf8(file), [&] {
    try {
      return read(parseVersionedFile(textOf(loadBytes(file)), "raystep-draft", 1, mostInkedValues));
    } catch (const Json::exception&) {
      throw UserError({"json.wrongFormat", {{"format", "raystep-draft"}}});
    }
  });
}

Provenance provenanceFrom(const Json& state) {
  Provenance provenance{.file = pathFromUtf8(state.value("file", "")),
                        .imported = state.value("imported", false),
                        .unsaved = state.value("unsaved", true)};
  for (const auto& [x, y] : state.value("doors", std::vector<std::pair<int, int>>()))
    provenance.doors.push_back({x, y});
  return provenance;
}

ActivityRecord activitiesFrom(const Json& state) {
  ActivityRecord record{.lesson = state.value("lesson", ""),
                        .page = state.value("page", std::size_t{0}),
                        .making = pathFromUtf8(state.value("making", "")),
                        .makingPage = state.value("makingPage", std::size_t{0})};
  if (const Json quiz = state.value("quiz", Json()); quiz.is_object())
    record.quiz = {quiz.value("next", std::size_t{0}), quiz.value("answered", std::size_t{0}),
                   quiz.value("asked", 0), quiz.value("right", 0)};
  return record;
}

DraftInfo infoOfDraft(const Path& folder) {
  try {
    return readDraftState(folder, [&](const Json& state) {
      return DraftInfo{folder,
                       provenanceFrom(state),
                       {state.value("titleTr", ""), state.value("titleEn", "")},
                       state.value("savedAt", std::int64_t{0})};
    });
  } catch (const UserError&) {
    return {folder, {.unsaved = true}, {}, 0};  // Its scene may still be whole.
  }
}

}  // namespace

std::vector<DraftInfo> Draft::list(const Path& root) {
  std::vector<DraftInfo> drafts;
  for (const Path& folder : foldersHolding(root, "scene.json")) {
    if (!isLocked(folder / "lock")) drafts.push_back(infoOfDraft(folder));
  }
  std::sort(drafts.begin(), drafts.end(), [](const DraftInfo& a, const DraftInfo& b) {
    return std::tie(a.savedAt, a.folder) > std::tie(b.savedAt, b.folder);
  });
  return drafts;
}

Draft Draft::create(const Path& root) {
  return about(toUtf8(root), [&] {
    for (std::int64_t name = millisecondsNow();; ++name) {
      const Path folder = root / std::to_string(name);
      if (!std::filesystem::create_directories(folder)) continue;
      if (auto draft = claim(folder)) return std::move(*draft);
    }
  });
}

std::optional<Draft> Draft::claim(const Path& folder) {
  std::optional<FileHandle> lock = about(toUtf8(folder), [&] { return tryLock(folder / "lock"); });
  if (!lock) return std::nullopt;
  return Draft(folder, std::move(*lock));
}

Draft::Contents Draft::read() const {
  std::optional<Document> document;
  if (const auto failure = failureOf([&] { document = loadFile(folder_ / "scene.json").document; }))
    throw UserError({"notice.draftDamaged"}, failure->line, failure->source);
  Contents contents{std::move(*document)};
  failureOf([&] { contents.asOpened = loadFile(folder_ / "opened.json").document.scene; });
  World& scene = contents.document.scene;
  // If the state is damaged, or older than a resized grid, the scene file's own ray stands.
  failureOf([&] {
    readDraftState(folder_, [&](const Json& state) {
      const Vec2 cell = pairAt(state, "cell");
      const Inputs saved{cell.x, cell.y, pairAt(state, "rayPos"), pairAt(state, "rayDir"),
                         numberAt(state, "maxRayLength")};
      checkInputs(scene.grid, saved);
      contents.provenance = provenanceFrom(state);
      contents.cursor = state.value("cursor", contents.cursor);
      scene.inputs = saved;
      contents.activities = activitiesFrom(state);
      Json show = state.value("show", Json::object());
      if (state.contains("cameraDir")) show["cameraDir"] = state["cameraDir"];
      Notices ignored;
      contents.viewState = readViewState(show, scene, ignored);
      for (std::size_t face = 0; face < state.value("pictures", Json::array()).size() && face < 4;
           ++face) {
        const Json& picture = state["pictures"][face];
        contents.viewState.run.appearance.walls.at(face) = {
            picture.value("name", ""), pathFromUtf8(picture.value("file", ""))};
      }
    });
  });
  if (contents.activities.lesson == lessonInDraft)
    failureOf([&] { contents.activities.fileless = loadFile(lessonFileIn(folder_)).lesson; });
  return contents;
}

void Draft::write(const Editor& editor, const World& asOpened, const Provenance& provenance,
                  const ActivityRecord& activities) {
  if (editor.canUndo() && writtenAsOpened_ != asOpened) {
    saveScene(folder_ / "opened.json", {asOpened});
    writtenAsOpened_ = asOpened;
  }
  const ViewState& viewState = editor.view();
  const Inputs& flat = editor.scene().inputs;
  const LocalText& title = editor.document().title;

  Json state{{"format", "raystep-draft"},
             {"version", 1},
             {"savedAt", millisecondsNow()},
             {"file", toUtf8(provenance.file)},
             {"imported", provenance.imported},
             {"unsaved", provenance.unsaved || editor.edited()},
             {"titleTr", excerpt(title.turkish, 80)},
             {"titleEn", excerpt(title.english, 80)},
             {"cell", pairJson(flat.cellSize())},
             {"rayPos", pairJson(flat.rayPos)},
             {"rayDir", pairJson(flat.rayDir)},
             {"maxRayLength", flat.maxRayLength},
             {"cursor", editor.cursor()}};
  if (Json show = writeViewState(viewState); !show.empty()) state["show"] = std::move(show);
  for (const WallPicture& wall : viewState.run.appearance.walls) {
    if (viewState.run.appearance.walls != MapAppearance().walls)
      state["pictures"].push_back({{"name", wall.name}, {"file", toUtf8(wall.file)}});
  }
  for (const Cell door : provenance.doors) state["doors"].push_back({door.x, door.y});
  if (!activities.lesson.empty())
    state.update({{"lesson", activities.lesson}, {"page", activities.page}});
  if (const auto& quiz = activities.quiz)
    state["quiz"] = {{"next", quiz->next},
                     {"answered", quiz->answeredOfStep},
                     {"asked", quiz->asked},
                     {"right", quiz->right}};
  if (!activities.making.empty())
    state.update({{"making", toUtf8(activities.making)}, {"makingPage", activities.makingPage}});
  if (activities.fileless && !wroteLesson_) {
    saveBytes(lessonFileIn(folder_), writeLessonJson(*activities.fileless));
    wroteLesson_ = true;
  }
  // The state goes first: a crash between the two must not leave new walls marked as saved.
  saveBytes(folder_ / "state.json", state.dump(2) + '\n');
  if (writtenWalls_ != editor.wallRevision()) {
    saveScene(folder_ / "scene.json", editor.document());
    writtenWalls_ = editor.wallRevision();
  }
}

void Draft::discard() && {
  { const FileHandle released = std::move(lock_); }  // Windows cannot delete an open file.
  removeFolder(folder_);
}

}  // namespace raystep::app
