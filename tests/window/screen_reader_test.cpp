#include <gtest/gtest.h>

#include <set>

#include "driving.h"
#include "every_screen.h"
#include "formats/json.h"
#include "stage/board.h"
#include "window/accessibility_tree.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/variant.h"

namespace raystep::app {
namespace {

Json treeOf(const Rig& rig) {
  return Json::parse(accessibilityTreeOf(rig.mainWindow, rig.workspace));
}

Json itemOf(const Rig& rig, const std::string& id) {
  const Json tree = treeOf(rig);
  for (const Json& item : tree["items"]) {
    if (item["id"] == id) return item;
  }
  return {};
}

/// The words and numbers of a text, without its signs, which the tree puts into words.
std::vector<std::string> wordsIn(std::string text) {
  for (char& byte : text) {
    if (std::isalnum(static_cast<unsigned char>(byte)) == 0 && byte != '.') byte = ' ';
  }
  std::vector<std::string> words;
  for (std::string_view word : split(text, ' ')) {
    while (word.ends_with('.')) word.remove_suffix(1);
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

/// The top layer's texts that the tree lacks, but for those in a picture or on a named button.
std::vector<std::string> unreadTexts(const Rig& rig, const Json& tree) {
  // Of a formula's two cases only the one that is taken is spoken.
  std::string heard =
      tree["tables"].dump() + Catalogue::of(rig.workspace.language()).say("card.otherwise");
  // The table's short headings are read as their variables, and TR/EN by what it does.
  for (const char* key : {"table.cell", "table.distance"})
    heard += ' ' + Catalogue::of(rig.workspace.language()).say(key);
  heard += " TR EN";
  for (const Json& item : tree["items"])
    heard += ' ' + item.value("name", "") + ' ' + item.value("value", "");
  const GuiMemory& memory = rig.mainWindow.memory();
  std::vector<Rect> exempt;
  for (const GuiMemory::Control& control : memory.controls) {
    // The grid's numbers lie around it, and the ruler is a strip as wide as the grid's panel.
    if (control.id == "grid") exempt.push_back(control.rect.inset(-40));
    if (control.id == "grid")
      exempt.push_back(
          {0, control.rect.bottom, control.rect.right + 80, control.rect.bottom + 150});
    if (control.id == "picture") exempt.push_back(control.rect.inset(-30));
    if (control.rect.width() < 70) exempt.push_back(control.rect);
  }
  // A paper's picture is described, and its numbers are not read.
  const std::vector<Shape>& shapes = rig.mainWindow.figure().shapes();
  for (const GuiMemory::Passage& passage : memory.passages) {
    if (passage.text != Catalogue::of(rig.workspace.language()).say("moodle.picture")) continue;
    for (std::size_t index = passage.firstShape; index < passage.endShape; ++index) {
      if (const auto* text = std::get_if<Text>(&shapes[index])) exempt.push_back(text->bounds());
    }
  }
  std::vector<std::string> unread;
  for (const Shape& shape :
       std::span(rig.mainWindow.figure().shapes()).subspan(memory.firstShapeOnTop)) {
    const auto* text = std::get_if<Text>(&shape);
    if (text == nullptr || std::ranges::any_of(exempt, [text](const Rect& rect) {
          return rect.contains(text->bounds().centre());
        }))
      continue;
    if (!std::ranges::all_of(wordsIn(text->text),
                             [&](const std::string& word) { return holds(heard, word); }))
      unread.push_back(text->text);
  }
  return unread;
}

/// Controls that go by their id, their value or a sign, and sliders that say nothing.
std::vector<std::string> namelessControls(const Rig& rig, const Json& tree) {
  std::vector<std::string> nameless;
  for (const Json& item : tree["items"]) {
    if (item["role"] == "text") continue;
    const std::string name = item["name"];
    // A variable or a format, such as rayPosX or SVG, is its own name.
    const bool isId = name == item["id"].get<std::string>() &&
                      !rig.workspace.editor().run().outline().symbolNamed(name) &&
                      std::isupper(static_cast<unsigned char>(name[0])) == 0;
    const bool mute = item["role"] == "slider" &&
                      (item["value"].get<std::string>().empty() ||
                       (item["range"][0] == item["range"][2] && item["id"] != "scrubber"));
    if (wordsIn(name).empty() || isId || mute ||
        (item["role"] == "slider" && name == item["value"].get<std::string>()))
      nameless.push_back(item["id"]);
  }
  return nameless;
}

TEST(AScreenReader, GetsEveryTextAndNameOfEveryScreen) {
  for (const Language language : bothLanguages) {
    Rig rig;
    rig.workspace.setLanguage(language);
    std::set<std::string> dialogs;
    const auto look = [&] {
      const Json tree = treeOf(rig);
      EXPECT_EQ(joined(unreadTexts(rig, tree), "; "), "");
      EXPECT_EQ(joined(namelessControls(rig, tree), "; "), "");
      if (tree["dialog"].is_null()) return;
      EXPECT_FALSE(holds(tree["dialog"].get<std::string>(), "control."));
      dialogs.insert(tree["dialog"].get<std::string>());
    };
    visitEveryQuestion(rig, look);
    visitEveryScreen(rig, look);
    EXPECT_GE(dialogs.size(), 20U);
    for (const char* id : {"close", "lessonEditor:close", "bar.lessons", "lesson:seven-steps",
                           "bar.present", "transport.next", "more"}) {
      SCOPED_TRACE(id);
      activate(rig, id);
      look();
    }
  }
}

TEST(AScreenReader, GetsWhatIsScrolledOutOfSightAndNoLabelOfThePicture) {
  Rig rig;
  activate(rig, "tab.code");
  const Json tree = treeOf(rig);
  const std::string items = tree["items"].dump();
  for (const ListingLine& line : rig.editor().run().outline().listing)
    EXPECT_PRED2(holds, items, line.code);
  EXPECT_PRED2(holds, rig.screenText(), "1 2 3 4");
  EXPECT_FALSE(holds(items, "1 2 3 4"));
  rig.press(Key::F1);
  EXPECT_FALSE(holds(rig.screenText(), "deltaDistX"));
  EXPECT_PRED2(holds, treeOf(rig).dump(), "deltaDistX: ");
}

TEST(AScreenReader, HearsTheRangeARefusedNumberAndTheComparison) {
  Rig rig;
  pick(rig, "tab.scene");
  goToStep(rig, 3);
  rig.fill("maxRayLength", "7.5");
  EXPECT_EQ(itemOf(rig, "range")["range"][1], 7.5);
  rig.fill("maxRayLength", "1e");
  EXPECT_EQ(itemOf(rig, "maxRayLength")["selected"], true);
  EXPECT_PRED2(holds, treeOf(rig)["activity"].get<std::string>(), "1e");
  compareWith(rig.workspace, "march");
  showTab(rig, Tab::Known);
  rig.editor().last();
  rig.settle();
  EXPECT_PRED2(holds, spokenBoard(rig.workspace.shownStep()), "They hit");
  EXPECT_PRED2(holds, treeOf(rig).dump(), "Checks; ");
}

TEST(AScreenReader, HearsALessonsPageOnce) {
  Rig rig;
  openLesson(rig.workspace, "seven-steps");
  rig.settle();
  const std::string title = rig.workspace.shownStep().narration.title.value().text.plain();
  EXPECT_PRED2(holds, spokenBoard(rig.workspace.shownStep()), title);
  EXPECT_FALSE(holds(treeOf(rig)["activity"].get<std::string>(), title));
}

TEST(TheFocus, ReturnsToAMenusButtonAndEntersTheHelp) {
  Rig rig;
  const std::optional<std::string>& focus = rig.mainWindow.memory().focus;
  rig.press(Key::F1);
  EXPECT_EQ(focus, "helpText");
  rig.press(Key::Down);
  EXPECT_GT(rig.mainWindow.memory().scrolls.at("helpText").offset, 0);
  rig.press(Key::Escape);
  EXPECT_EQ(focus, std::nullopt);
  for (const char* id : {"bar.file", "file.export"}) activate(rig, id);
  rig.press(Key::Escape);
  EXPECT_EQ(focus, "bar.file");
  rig.tap("bar.view");
  for (const Key key : {Key::Tab, Key::Escape}) rig.press(key);
  EXPECT_EQ(focus, "bar.view");
  for (const char* id : {"bar.lessons", "lesson:seven-steps"}) activate(rig, id);
  EXPECT_EQ(focus, "transport.next");
}

}  // namespace
}  // namespace raystep::app
