#include "workspace/stored/draft.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>

#include "base/language/text.h"
#include "formats/json.h"
#include "formats/lesson/lesson.h"
#include "formats/load.h"
#include "formats/scene/scene_json.h"
#include "formats/scene/view_state_json.h"
#include "formats/text_file.h"
#include "workspace/stored/lesson_shelf.h"

namespace raystep::app {
namespace {

constexpr int draftVersion = 2;

/// Throws a `UserError`.
Json loadDraftState(const Path& folder) {
  const Path file = folder / "state.json";
  return withErrorContext(toUtf8(file), [&] {
    return parseVersionedFile(textOf(loadBytes(file)), "raystep-draft", draftVersion,
                              mostInkedValues);
  });
}

/// Why `read` failed, if it did. A value of the wrong type is a failure too.
template <typename Read>
std::optional<Notice> draftFailureOf(Read read) {
  try {
    return failureOf(read);
  } catch (const Json::exception&) {
    return Notice{{"json.wrongFormat", {{"format", "raystep-draft"}}}};
  }
}

Inputs rayOfDraft(const Json& state) {
  const Vec2 cell = pairAt(state, "cell");
  return {cell.x, cell.y, pairAt(state, "rayPos"), pairAt(state, "rayDir"),
          numberAt(state, "maxRayLength")};
}

/// In version 1 a lesson's page took the document's place, and Predict had a record of its own.
void upgradeActivities(Json& state, const Document& latest) {
  if (const Json quiz = state.value("quiz", Json()); quiz.is_object())
    state["practice"] = {{"shownSteps", quiz.value("next", 0)}};
  if (state.value("lesson", "").empty()) return;
  state["pages"] = Json::array({{{"page", state.value("page", 0)},
                                 {"scene", Json::parse(writeSceneJson(latest))},
                                 {"show", state["show"]},
                                 {"cursor", state.value("cursor", 0)},
                                 {"edited", state.value("unsaved", true)}}});
  for (const char* pagesOwn : {"mistake", "compare", "ink"}) state["show"].erase(pagesOwn);
}

/// Brings a state that an earlier release stored to the present form. `scenes` has the draft's
/// scene files.
Json upgradeDraftState(Json state, const Draft::Contents& scenes) {
  if (state["version"] == draftVersion) return state;
  if (!state.contains("show")) state["show"] = Json::object();
  Json& show = state["show"];
  if (state.contains("cameraDir")) show["cameraDir"] = state["cameraDir"];
  // The strokes over the world that was not shown stood apart.
  for (Json stroke : state.value("twin", Json::object()).value("ink", Json::array())) {
    stroke["on"] = kindOf({nameAt(show, "method")}) == World::Kind::Flat ? "cubes" : "grid";
    show["ink"].push_back(stroke);
  }
  Document latest = scenes.document;
  latest.world.flat.inputs = rayOfDraft(state);

  // With no checksum, the file counts as unchanged only if it holds a scene that the draft knows.
  if (!state.contains("checksum")) {
    const Path file = pathFromUtf8(state.value("file", ""));
    const std::string checksum = checksumOfFile(file);
    std::optional<World> inFile;
    const bool isRead =
        !checksum.empty() && !failureOf([&] { inFile = loadFile(file).document.world; });
    const bool unchanged = isRead && (*inFile == latest.world || inFile == scenes.asOpened);
    state["checksum"] = unchanged ? checksum : "";
  }
  upgradeActivities(state, latest);
  return state;
}

Provenance provenanceFrom(const Json& state) {
  Provenance provenance{.file = pathFromUtf8(state.value("file", "")),
                        .imported = state.value("imported", false),
                        .unsaved = state.value("unsaved", true),
                        .checksum = state.value("checksum", "")};
  for (const auto& [x, y] : state.value("doors", std::vector<std::pair<int, int>>()))
    provenance.doors.push_back({x, y});
  return provenance;
}

void readDraftPictures(const Json& state, MapAppearance& appearance) {
  const Json pictures = state.value("pictures", Json::array());
  for (std::size_t face = 0; face < std::min(pictures.size(), appearance.walls.size()); ++face) {
    const Json& picture = pictures[face];
    appearance.walls.at(face) = {.name = picture.value("name", ""),
                                 .file = pathFromUtf8(picture.value("file", "")),
                                 .checksum = picture.value("checksum", "")};
  }
}

void readDraftState(const Json& state, Draft::Contents& contents) {
  World& world = contents.document.world;
  contents.provenance = provenanceFrom(state);
  contents.cursor = state.value("cursor", contents.cursor);
  const Inputs ray = rayOfDraft(state);
  checkInputs(world.flat.grid, ray);
  world.flat.inputs = ray;
  contents.viewState = readOwnView(objectAt(state, "show"), world);
  readDraftPictures(state, contents.viewState.run.appearance);
  contents.activities = readActivities(state, world);
}

DraftInfo infoOfDraft(const Path& folder) {
  // Where the state cannot say when it was written, the folder's name says when it was made.
  const std::int64_t madeAt = std::strtoll(toUtf8(folder.filename()).c_str(), nullptr, 10);
  DraftInfo info{folder, {.unsaved = true}, {}, madeAt};
  const std::optional<Notice> failure = draftFailureOf([&] {
    const Json state = loadDraftState(folder);
    info = DraftInfo{folder,
                     provenanceFrom(state),
                     {state.value("titleTr", ""), state.value("titleEn", "")},
                     state.value("savedAt", madeAt)};
    info.provenance.unsaved = info.provenance.unsaved || state.value("holdsWork", false) ||
                              state.value("show", Json::object()).contains("ink");
  });
  info.readability = readabilityOf(failure);
  return info;
}

}  // namespace

std::int64_t millisecondsNow() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

std::vector<DraftInfo> Draft::list(const Path& root) {
  std::vector<DraftInfo> drafts;
  for (const Path& folder : foldersHolding(root, "scene.json")) {
    if (!isLocked(folder / "lock")) drafts.push_back(infoOfDraft(folder));
  }
  return drafts;
}

Draft Draft::create(const Path& root) {
  return withErrorContext(toUtf8(root), [&] {
    for (std::int64_t name = millisecondsNow();; ++name) {
      const Path folder = root / std::to_string(name);
      if (!std::filesystem::create_directories(folder)) continue;
      if (auto draft = claim(folder)) return std::move(*draft);
    }
  });
}

std::optional<Draft> Draft::claim(const Path& folder) {
  std::optional<FileHandle> lock =
      withErrorContext(toUtf8(folder), [&] { return tryLock(folder / "lock"); });
  if (!lock) return std::nullopt;
  return Draft(folder, std::move(*lock));
}

Draft::Contents Draft::read(const Path& folder) {
  bool partial = false;
  const auto readPart = [&partial](const auto& readIt) {
    std::optional<Notice> failure = draftFailureOf(readIt);
    if (readabilityOf(failure) == Readability::Newer)
      throw UserError({"notice.draftNewer", {}, MessageCode::NewerVersion});
    partial = partial || failure.has_value();
    return failure;
  };

  // The state comes first, as it tells a newer draft from a damaged one.
  std::optional<Json> state;
  readPart([&] { state = loadDraftState(folder); });
  std::optional<Document> document;
  if (const auto failure = readPart([&] { document = DraftScene::read(folder); }))
    throw UserError({"notice.draftDamaged"}, failure->line, failure->source);

  Contents contents{std::move(*document)};
  if (std::error_code ignored; std::filesystem::exists(folder / "opened.json", ignored))
    readPart([&] { contents.asOpened = loadFile(folder / "opened.json").document.world; });
  if (state) readPart([&] { readDraftState(upgradeDraftState(*state, contents), contents); });
  if (contents.activities.lesson == lessonInDraft)
    readPart([&] { contents.activities.fileless = loadFile(lessonFileIn(folder)).lesson; });
  contents.partial = partial;
  return contents;
}

Draft::Contents Draft::Contents::of(const Editor& editor, ActivityRecord activities) {
  const OpenDocument& document = editor.document();
  Provenance provenance = document.provenance;
  provenance.unsaved = document.unsaved();
  return {document.document(), provenance,        editor.storedView(),
          editor.cursor(),     document.asOpened, std::move(activities)};
}

Editor Draft::Contents::editor() const {
  Editor restored(document, viewState);
  restored.document().provenance = provenance;
  if (asOpened) restored.document().asOpened = *asOpened;
  restored.returnToStep(cursor);
  return restored;
}

void Draft::write(const Editor& editor, const ActivityRecord& activities, std::int64_t savedAt) {
  const OpenDocument& document = editor.document();
  const bool wasEdited = document.canUndo() || document.world() != document.asOpened;
  if (wasEdited && writtenAsOpened_ != document.asOpened) {
    saveScene(folder_ / "opened.json", {document.asOpened});
    writtenAsOpened_ = document.asOpened;
  }
  const ViewState viewState = editor.storedView();
  const Inputs& flat = document.world().flat.inputs;
  const LocalText& title = document.document().title;
  const Provenance& provenance = document.provenance;

  Json state{{"format", "raystep-draft"},
             {"version", draftVersion},
             {"savedAt", savedAt},
             {"file", toUtf8(provenance.file)},
             {"checksum", provenance.checksum},
             {"imported", provenance.imported},
             {"unsaved", document.unsaved()},
             {"holdsWork", activities.holdsWork()},
             {"titleTr", excerpt(title.turkish, 80)},
             {"titleEn", excerpt(title.english, 80)},
             {"cell", pairJson(flat.cellSize())},
             {"rayPos", pairJson(flat.rayPos)},
             {"rayDir", pairJson(flat.rayDir)},
             {"maxRayLength", flat.maxRayLength},
             {"cursor", editor.cursor()},
             {"show", writeViewState(viewState)}};
  for (const WallPicture& wall : viewState.run.appearance.walls) {
    if (viewState.run.appearance.walls != MapAppearance().walls)
      state["pictures"].push_back(
          {{"name", wall.name}, {"file", toUtf8(wall.file)}, {"checksum", wall.checksum}});
  }
  for (const Cell door : provenance.doors) state["doors"].push_back({door.x, door.y});
  writeActivities(state, activities);
  if (activities.fileless && activities.fileless != writtenLesson_) {
    saveBytes(lessonFileIn(folder_), writeLessonJson(*activities.fileless));
    writtenLesson_ = activities.fileless;
  }
  // The state goes first: a crash between the two must not leave new walls marked as saved.
  saveBytes(folder_ / "state.json", state.dump(2) + '\n');
  if (writtenWalls_ != document.wallRevision()) {
    scene_.write(folder_, document.document());
    writtenWalls_ = document.wallRevision();
  }
}

void Draft::discard() && {
  { const FileHandle released = std::move(lock_); }  // Windows cannot delete an open file.
  removeFolder(folder_);
}

}  // namespace raystep::app
