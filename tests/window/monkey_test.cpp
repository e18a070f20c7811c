#include "support/monkey.h"

#include <gtest/gtest.h>
#include <imgui.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <set>

#include "base/language/text.h"
#include "driving.h"
#include "export/slide.h"
#include "formats/json.h"
#include "raystep/cast.h"
#include "raystep/paper.h"
#include "stage/stage.h"
#include "support/scenes.h"
#include "window/accessibility_tree.h"
#include "workspace/editor/edits.h"

namespace raystep::app {
namespace {

/// A run starts afresh after this many events, so that a fault is never far from its seed.
constexpr int eventsPerSeed = 1000;

int fromEnvironment(const char* name, int usual) {
  const char* value = std::getenv(name);
  return value == nullptr ? usual : std::stoi(value);
}

void expectSound(Rig& rig) {
  const Editor& editor = rig.editor();
  ASSERT_NO_THROW(checkInputs(editor.world().flat.grid, editor.world().flat.inputs));
  ASSERT_LT(editor.cursor(), editor.run().size());
  const bool plain = editor.options() == RunOptions{} && editor.view().mistake.empty();
  ASSERT_TRUE(
      !plain ||
      gridRunIn(rig).result().cell ==
          cast(editor.world().flat.grid, inputsOf(editor), editor.options().arithmetic).map);
  ASSERT_TRUE(std::isfinite(rig.view().zoom + rig.view().centre.x + rig.view().centre.y));
  ASSERT_LT(ImGui::GetDrawData()->TotalVtxCount, 65536);
  std::set<std::string> ids;
  for (const GuiMemory::Control& control : rig.mainWindow.memory().controls)
    ASSERT_TRUE(ids.insert(control.id).second || rig.mainWindow.state().popup)
        << control.id << " is on screen twice";
  const Path& file = editor.document().provenance.file;
  ASSERT_TRUE(!file.is_absolute() || toUtf8(file).starts_with(toUtf8(rig.sandbox.path(""))))
      << file;
}

/// Redoes as much, so that the monkey goes on with its history. Returns the count of undos.
int expectUndoLeadsBack(Editor& editor, const World& first) {
  const World last = editor.world();
  int undone = 0;
  for (; editor.document().canUndo(); ++undone) editor.undo();
  EXPECT_EQ(editor.world(), first);
  for (int i = 0; i < undone; ++i) editor.redo();
  EXPECT_EQ(editor.world(), last);
  return undone;
}

/// The controls that a screen reader would call by their id, or by a sign alone.
void noteUnnamed(Rig& rig, std::set<std::string>& unnamed) {
  const Json frame = Json::parse(accessibilityTreeOf(rig.mainWindow, rig.workspace));
  for (const Json& item : frame["items"]) {
    const std::string name = item["name"];
    const bool hasWord = std::any_of(name.begin(), name.end(),
                                     [](unsigned char byte) { return std::isalnum(byte) != 0; });
    // Variables and formats, such as rayPosX and SVG, are their own names.
    const bool isId =
        item["id"].get<std::string>() == name &&
        (holds(name, ".") || std::none_of(name.begin(), name.end(), [](unsigned char byte) {
           return std::isupper(byte) != 0;
         }));
    if (item["role"] != "text" && (!hasWord || isId)) unnamed.insert(item["id"].get<std::string>());
  }
}

/// The user's own document and view, and what lies over them.
struct HomeState {
  const OpenDocument* document;
  std::uint64_t revision;
  ViewState view;
  std::size_t cursor;
  std::size_t activities;
  bool onScreen;  ///< So the user can edit the document.

  static HomeState of(const Workspace& workspace) {
    const Editor& home = workspace.home();
    return {&home.document(),
            home.document().revision(),
            home.view(),
            home.cursor(),
            workspace.activities().size(),
            &workspace.editor().document() == &home.document()};
  }
};

/// No event that begins, goes on with or ends an activity changes what is under it.
void expectHomeLeftAlone(const HomeState& before, const HomeState& after) {
  if (before.document != after.document || (before.activities == 1 && after.activities == 1))
    return;
  if (before.revision != after.revision) {
    EXPECT_TRUE(before.onScreen && after.onScreen) << "only the user edits the document";
    return;
  }
  EXPECT_TRUE(before.view == after.view);
  EXPECT_EQ(before.cursor, after.cursor);
}

/// The title and the sentences of a step's board.
std::string proseOf(const ShownStep& shown) {
  const Narration& narration = shown.narration;
  const Annotation own = shown.card().annotation;
  std::vector<std::string> parts;
  if (narration.title) parts.push_back(narration.title->text.plain());
  if (!narration.title && narration.position.empty()) parts.push_back(own.title);
  if (narration.working == Narration::Working::Whole)
    parts.insert(parts.end(), {own.text, own.ending});
  for (const auto* paragraphs : {&narration.before, &narration.choices, &narration.after}) {
    for (const Paragraph& paragraph : *paragraphs) parts.push_back(paragraph.text.plain());
  }
  return joined(parts, " ");
}

void expectSameWords(const std::string& prose, const std::string& window,
                     const std::string& slide) {
  for (const std::string_view word : split(prose, ' ')) {
    // The window may have scrolled a word out of sight. Only a formula has digits and signs.
    if (containsAnyOf(word, "0123456789$\\") || !contains(window, word)) continue;
    EXPECT_TRUE(contains(slide, word)) << word << " in " << prose;
  }
}

/// An exported step frames the same part of the world, with the same words.
void expectSlideLikeWindow(Rig& rig) {
  rig.settle();
  const WindowState& window = rig.mainWindow.state();
  const PictureMemory& picture = rig.mainWindow.panels().picture;
  if (window.popup || rig.find("grid") == nullptr || window.size.x < 900 || window.size.y < 500 ||
      picture.drag != PictureMemory::Drag::None || picture.heldRuler)
    return;
  const ShownStep shown = rig.workspace.shownStep();
  const std::optional<Rect> chosen = picture.viewport.chosenWorld(false);
  const std::string slide = textOfFigure(slideOf(shown, {.world = chosen}));
  expectSameWords(proseOf(shown), rig.screenText(), slide);
  const PictureOptions options = pictureOptionsOf(shown);
  const GridRun* run = shown.moment.run.onGrid();
  if (run == nullptr || !showsGrid(shown.moment, options)) return;
  const Rect& area = rig.view().area;
  const View exported =
      chosen ? View::fitting(*chosen, area, 0)
      : options.subject
          ? framedView(*options.subject, *run, area)
          : framedStep(shown.moment, area,
                       options.pinned != nullptr ? options.pinned->onGrid() : nullptr);
  EXPECT_NEAR(exported.zoom / rig.view().zoom, 1, 1e-3);
  EXPECT_LT(length(exported.centre - rig.view().centre) * exported.zoom, 1);
}

struct MonkeyTally {
  std::map<std::string, int> visits;
  std::map<std::string, int> eventsByMethod;
  int undone = 0;
  std::set<std::string> unnamed;
};

void letMonkeyLoose(unsigned seed, int events, MonkeyTally& tally) {
  Rig rig;
  rig.workspace.settings().animation = seed % 2 == 0;
  Monkey monkey(rig, seed);
  World first = rig.editor().world();
  std::vector<std::string> latest;
  for (int event = 1; event <= events; ++event) {
    SCOPED_TRACE("seed " + std::to_string(seed) + ", event " + std::to_string(event) + ", after " +
                 joined(latest, "; "));
    const HomeState home = HomeState::of(rig.workspace);
    ASSERT_NO_THROW(latest.push_back(monkey.act()));
    expectHomeLeftAlone(home, HomeState::of(rig.workspace));
    if (event % 20 == 0) expectSlideLikeWindow(rig);
    // Random taps seldom get to these methods, so half of the seeds keep going back to one.
    if (event % 200 == 1 && seed % 4 == 2) rig.load(World::of(exampleVoxels()));
    if (event % 200 == 1 && seed % 4 == 3) {
      rig.load(defaultScene());
      rig.editor().changeView([](ViewState& view) { view = {.run = {"sight"}, .fan = 60}; });
    }
    SCOPED_TRACE(latest.back());
    if (latest.size() > 12) latest.erase(latest.begin());
    // Each document that is opened has a history of its own.
    const OpenDocument& document = rig.workspace.home().document();
    if (!document.canUndo() && !document.canRedo()) first = document.world();
    expectSound(rig);
    ++tally.eventsByMethod[rig.editor().options().method];
    if (event % 5 == 0) noteUnnamed(rig, tally.unnamed);
    if ((event % 50 == 0 || event == events) && &rig.editor().document() == &document)
      tally.undone += expectUndoLeadsBack(rig.editor(), first);
    if (testing::Test::HasFailure()) return;
  }
  tally.visits.insert(monkey.visits().begin(), monkey.visits().end());
}

}  // namespace

TEST(Monkey, BreaksNothing) {
  const int events = fromEnvironment("RAYSTEP_MONKEY_EVENTS", 4000);
  auto seed = static_cast<unsigned>(fromEnvironment("RAYSTEP_MONKEY_SEED", 1));
  MonkeyTally tally;
  for (int done = 0; done < events && !HasFailure(); done += eventsPerSeed) {
    std::cout << "seed " << seed << std::endl;  // A sanitizer's report names no seed.
    letMonkeyLoose(seed++, std::min(eventsPerSeed, events - done), tally);
  }
  std::cout << tally.visits.size() << " controls reached, " << tally.undone << " edits undone\n";
  std::vector<std::string> reached;
  for (const auto& visit : tally.visits) reached.push_back(visit.first);
  RecordProperty("controls", joined(reached, " "));
  EXPECT_EQ(joined({tally.unnamed.begin(), tally.unnamed.end()}, " "), "");
  if (events < 4000) return;
  EXPECT_GT(tally.visits.size(), 50U);
  EXPECT_GT(tally.undone, 50);
  for (const char* method : {"dda", "sight", "voxel"})
    EXPECT_GT(tally.eventsByMethod[method], 200) << method;
}

}  // namespace raystep::app
