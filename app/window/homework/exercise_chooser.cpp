#include "window/homework/exercise_chooser.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <utility>

#include "base/language/text.h"
#include "formats/class_list/list_cells.h"
#include "teaching/worksheets/paper_content.h"
#include "toolkit/overlay.h"
#include "toolkit/text_field.h"
#include "window/homework/exercise_actions.h"
#include "window/homework/homework_controls.h"
#include "window/homework/homework_dialog.h"

namespace raystep::app {
namespace {

constexpr const char* tilesId = "chooserTiles";
constexpr double tileGap = 3;
/// A longer name wraps, so that one such does not cost the whole class a column.
constexpr double widestTile = 235;
/// More than these are stepped through.
constexpr std::size_t mostExerciseButtons = 6;

Action choosingPaper(std::size_t paper) {
  return [paper](const Controller& c) { c.window.homework.choice.value().paper = paper; };
}

Action choosingExercise(std::size_t exercise) {
  return [exercise](const Controller& c) { c.window.homework.choice.value().exercise = exercise; };
}

std::string nameAndNumber(const Student& student) {
  return excerpt(student.name, 200) +
         (student.number.empty() ? "" : " · " + excerpt(student.number));
}

/// What the scene is called once it is open. `subject` is a student or a set, and may be empty.
LocalText exerciseTitle(const std::string& subject, std::size_t exercise) {
  const auto in = [&](Language language) {
    return (subject.empty() ? "" : subject + " · ") +
           Catalogue::of(language).say("sheet.exercise", {{"number", exercise + 1}});
  };
  return {in(Language::Turkish), in(Language::English)};
}

/// The whole class sees this, so it does not say whose paper it is.
void presentChosen(const Controller& c) {
  const ExerciseChoice& choice = c.window.homework.choice.value();
  c.show({});
  presentExercise(c, choice.scene(), exerciseTitle(choice.set.title, choice.exercise));
}

void markChosen(const Controller& c) {
  const ExerciseChoice& choice = c.window.homework.choice.value();
  const Student* student = choice.set.studentOf(choice.paper);
  const std::string subject = student != nullptr ? excerpt(student->name, 80) : choice.set.title;
  c.show({});
  markExercise(c, choice.scene(), exerciseTitle(subject, choice.exercise));
}

/// A student, or an exercise where the papers have no names.
struct Tile {
  std::size_t index;
  std::string label;
  std::string searched{};  ///< As `plainWords`.
};

std::vector<Tile> tilesOf(const HomeworkSet& set, const Catalogue& words) {
  std::vector<Tile> tiles;
  for (std::size_t index = 0; set.students.empty() && index < set.perPaper(); ++index)
    tiles.push_back({index, words.say("sheet.exercise", {{"number", index + 1}})});
  std::map<std::string_view, int> bearers;
  for (const Student& student : set.students) ++bearers[student.name];
  for (const Student& student : set.students) {
    const std::string whole = nameAndNumber(student);
    const bool hasNamesake = bearers[student.name] > 1;
    tiles.push_back(
        {tiles.size(), hasNamesake ? whole : excerpt(student.name, 200), plainWords(whole)});
  }
  // Papers come back in any order, so a name is looked up by its letters.
  std::stable_sort(tiles.begin(), tiles.end(),
                   [](const Tile& a, const Tile& b) { return a.searched < b.searched; });
  return tiles;
}

class ExerciseChooser {
 public:
  bool operator()(const Frame& f) {
    if (!f.window.homework.choice) {
      f.post(showKeptHomework);
      return true;
    }
    const ExerciseChoice& choice = *f.window.homework.choice;
    const bool named = !choice.set.students.empty();
    if (tiles_.empty()) shown_ = tiles_ = tilesOf(choice.set, f.gui.words);
    constexpr std::size_t mostInSmallDialog = 24;
    const Vec2 size = tiles_.size() <= mostInSmallDialog ? Vec2{800, 540} : Vec2{1260, 708};
    const std::optional<Rect> inside =
        dialogFrame(f.gui, f.say(named ? "sheet.chooseStudent" : "sheet.chooseExercise"), size);
    if (!inside) return false;
    Rect room = inside->inset(sizes::padding, 0);
    room.cutBottom(sizes::gap);
    if (named) drawSearch(f, room.cutTop(sizes::button, sizes::gap), choice);
    // Beside a phone's keyboard, the names need all the room that is left.
    const bool hasFooter = !f.gui.memory.besideKeyboard;
    const std::vector<Item> buttons = footerButtons(f, choice);
    const Rect footer =
        room.cutBottom(hasFooter ? flowHeight(buttons, room.width()) : 0, sizes::gap);
    // The scroll bar goes in the margin.
    scrollStack(f.gui, tilesId, room.inset(-sizes::padding, 0), {sizes::padding, 0},
                [&](Stack& stack) {
                  stack.text(summary(f, choice), styles::small, f.theme().muted);
                  drawTiles(f, stack, choice, room.height());
                });
    if (hasFooter) flow(f.gui, buttons, footer.min(), footer.width());
    return true;
  }

 private:
  static std::string summary(const Frame& f, const ExerciseChoice& choice) {
    const std::string label = paperLabelOf(choice.set, false, f.gui.words);
    return choice.set.title.empty() ? label : choice.set.title + " · " + label;
  }

  void drawSearch(const Frame& f, const Rect& row, const ExerciseChoice& choice) {
    Stack stack{f.gui, row.min(), row.width()};
    editOnTyping(f.gui, "sheet.find", Keyboard::Letters);
    const auto typed = labelledField(stack, "sheet.find", search_, Commit::OnEveryChange);
    if (!typed) return;
    search_ = *typed;
    const std::string wanted = plainWords(excerpt(search_, search_.size()));
    const std::vector<std::string_view> words = split(wanted, ' ');
    shown_ = tiles_;
    std::erase_if(shown_, [&words](const Tile& tile) {
      return !allWhere(words,
                       [&tile](std::string_view word) { return contains(tile.searched, word); });
    });
    // The buttons must never act on a student who is out of sight.
    const auto isChosen = [&choice](const Tile& tile) { return tile.index == choice.paper; };
    if (!shown_.empty() && !anyWhere(shown_, isChosen)) f.post(choosingPaper(shown_.front().index));
    revealsChosen_ = true;
  }

  /// By all the tiles, so that a search does not change their width.
  std::size_t columnsIn(double width) const {
    double widest = 0;
    for (const Tile& tile : tiles_) widest = std::max(widest, wrappedButtonWidth(tile.label));
    const double fitting =
        (width + tileGap) / (keepWithin(widest, sizes::button, widestTile) + tileGap);
    return static_cast<std::size_t>(std::max(1.0, fitting));
  }

  void drawTiles(const Frame& f, Stack& stack, const ExerciseChoice& choice, double visibleHeight) {
    if (shown_.empty()) stack.text(f.say("sheet.nobodyFound"));
    const bool named = !choice.set.students.empty();
    const std::size_t columns = columnsIn(stack.width);
    const double width = (stack.width + tileGap) / static_cast<double>(columns) - tileGap;
    for (std::size_t first = 0; first < shown_.size(); first += columns) {
      const auto tiles = std::span(shown_).subspan(first, std::min(columns, shown_.size() - first));
      double height = 0;
      for (const Tile& tile : tiles)
        height = std::max(height, wrappedButtonHeight(tile.label, width));
      const double top = stack.height;
      Rect row = stack.take(height, tileGap);
      for (const Tile& tile : tiles) {
        const bool chosen = tile.index == (named ? choice.paper : choice.exercise);
        if (chosen && std::exchange(revealsChosen_, false)) {
          f.gui.reveal(tilesId, first == 0 ? 0 : top, top + height, visibleHeight);
          f.gui.redraw();
        }
        const std::string id = (named ? "paper" : "exercise") + std::to_string(tile.index);
        if (wrappedButton(f.gui, id, row.cutLeft(width, tileGap), tile.label, chosen))
          f.post(named ? choosingPaper(tile.index) : choosingExercise(tile.index));
      }
    }
  }

  static std::vector<Item> exerciseButtons(const Frame& f, const ExerciseChoice& choice) {
    const std::size_t count = choice.set.perPaper();
    const std::size_t now = choice.exercise;
    const auto name = [&f](std::size_t index) {
      return f.say("sheet.exercise", {{"number", index + 1}});
    };
    const auto exercise = [&](std::size_t index) {
      return Item{"exercise" + std::to_string(index),
                  name(index),
                  f.does(choosingExercise(index)),
                  {index == now}};
    };
    if (count > mostExerciseButtons) {
      Item current = exercise(now);
      current.width = wrappedButtonWidth(name(maxExercises));  // So that the arrows stay put.
      return {
          signButton(f, "sheet.previousExercise", "◀", now > 0, f.does(choosingExercise(now - 1))),
          current,
          signButton(f, "sheet.nextExercise", "▶", now + 1 < count,
                     f.does(choosingExercise(now + 1)))};
    }
    std::vector<Item> buttons;
    for (std::size_t index = 0; index < count; ++index) buttons.push_back(exercise(index));
    return buttons;
  }

  std::vector<Item> footerButtons(const Frame& f, const ExerciseChoice& choice) const {
    std::vector<Item> buttons;
    if (!choice.set.students.empty()) buttons = exerciseButtons(f, choice);
    const bool found = !shown_.empty();
    buttons.push_back(atRight(f.command("sheet.presentRay", presentChosen, {.enabled = found})));
    buttons.push_back(f.command("sheet.markRay", markChosen, {.enabled = found}));
    return buttons;
  }

  std::vector<Tile> tiles_;
  std::vector<Tile> shown_;  ///< Those that the search leaves.
  std::string search_;
  bool revealsChosen_ = true;
};

}  // namespace

Popup exerciseChooser() { return ExerciseChooser(); }

void chooseFromSet(const Controller& c, const HomeworkSet& set) {
  std::optional<ExerciseChoice>& choice = c.window.homework.choice;
  if (choice && choice->set.isSameAs(set)) {
    choice->set.title = set.title;
  } else {
    choice = ExerciseChoice{set};
  }
  c.show(exerciseChooser());
}

}  // namespace raystep::app
