#include "workspace/stored/activity_record.h"

#include "formats/scene/scene_json.h"
#include "formats/scene/view_state_json.h"

namespace raystep::app {
namespace {

StoredScreen screenFrom(const Json& json, const World& beneath) {
  StoredScreen screen{.cursor = json.value("cursor", std::size_t{0}),
                      .edited = json.value("edited", false)};
  if (json.contains("scene")) screen.document = readSceneJson(json["scene"].dump(), {}).document;
  World world = screen.document ? screen.document->world : beneath;
  screen.view = readOwnView(objectAt(json, "show"), world);
  if (screen.document) screen.document->world = std::move(world);
  return screen;
}

Json screenJson(const StoredScreen& screen) {
  Json json{
      {"show", writeViewState(screen.view)}, {"cursor", screen.cursor}, {"edited", screen.edited}};
  if (screen.document) json["scene"] = Json::parse(writeSceneJson(*screen.document));
  return json;
}

}  // namespace

StoredScreen StoredScreen::of(const Editor& editor, bool withDocument) {
  if (!withDocument) return {std::nullopt, editor.view(), editor.cursor()};
  return {editor.document().document(), editor.storedView(), editor.cursor(),
          editor.document().unsaved()};
}

Editor StoredScreen::restored(const Editor& beneath) const {
  Editor editor = document ? Editor(*document, view) : beneath.sharing(view);
  if (document) editor.document().provenance.unsaved = edited;
  editor.returnToStep(cursor);
  return editor;
}

bool ActivityRecord::holdsWork() const {
  const auto holds = [](const std::optional<StoredScreen>& screen) {
    return screen && (screen->edited || !screen->view.markup.ink.empty());
  };
  return holds(variant) || (makingScreen && makingScreen->edited) ||
         anyWhere(pages, [&holds](const auto& seen) { return holds(seen.second); });
}

ViewState readOwnView(const Json& show, World& world) {
  Notices unknownKeys;  // A newer release raises the version instead.
  return readViewState(show, world, kindOf({nameAt(show, "method")}), unknownKeys);
}

ActivityRecord readActivities(const Json& state, const World& world) {
  const auto screenAt = [&world](const Json& parent, const char* key) {
    return parent.contains(key) ? std::optional(screenFrom(parent[key], world)) : std::nullopt;
  };
  ActivityRecord record{.lesson = state.value("lesson", ""),
                        .page = state.value("page", std::size_t{0}),
                        .lessonChecksum = state.value("lessonChecksum", ""),
                        .making = pathFromUtf8(state.value("making", "")),
                        .makingPage = state.value("makingPage", std::size_t{0}),
                        .makingScreen = screenAt(state, "makingScreen"),
                        .variant = screenAt(state, "variant")};
  for (const Json& page : state.value("pages", Json::array()))
    record.pages.emplace(page.value("page", std::size_t{0}), screenFrom(page, world));
  if (const Json practice = state.value("practice", Json()); practice.is_object())
    record.practice = {practice.value("level", 0), practice.value("helped", false),
                       screenAt(practice, "screen"),
                       practice.value("entries", std::vector<std::string>()),
                       practice.value("shownSteps", std::size_t{0})};
  return record;
}

void writeActivities(Json& state, const ActivityRecord& record) {
  if (!record.lesson.empty())
    state.update({{"lesson", record.lesson},
                  {"page", record.page},
                  {"lessonChecksum", record.lessonChecksum}});
  for (const auto& [index, screen] : record.pages) {
    state["pages"].push_back(screenJson(screen));
    state["pages"].back()["page"] = index;
  }
  if (!record.making.empty())
    state.update({{"making", toUtf8(record.making)}, {"makingPage", record.makingPage}});
  if (record.makingScreen) state["makingScreen"] = screenJson(*record.makingScreen);
  if (record.variant) state["variant"] = screenJson(*record.variant);
  if (const std::optional<PracticeRecord>& practice = record.practice) {
    state["practice"] = {
        {"level", practice->level}, {"helped", practice->helped}, {"entries", practice->entries}};
    if (practice->screen) state["practice"]["screen"] = screenJson(*practice->screen);
  }
}

}  // namespace raystep::app
