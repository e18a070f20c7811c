#include <algorithm>
#include <utility>

#include "base/language/text.h"
#include "formats/class_list/list_guess.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/homework/homework_controls.h"
#include "window/homework/homework_dialog.h"

namespace raystep::app {
namespace {

constexpr double narrowestListColumn = 130;
constexpr double tickWidth = 48;

bool isNameColumn(const ClassList& list, std::size_t column) {
  return contains(list.columns.names, column);
}

/// From unused to a name and back. A column with digits is first offered as the number.
Action changingColumn(std::size_t column) {
  return [column](const Controller& c) {
    ClassList& list = c.window.homework.list;
    ListColumns columns = list.columns;
    const auto withDigits = std::count_if(
        list.rows.begin(), list.rows.end(),
        [column](const ListRow& row) { return containsAnyOf(row.at(column), "0123456789"); });
    if (isNameColumn(list, column)) {
      std::erase(columns.names, column);
    } else if (columns.number != column && 3 * withDigits > std::ssize(list.rows)) {
      columns.number = column;
      columns.numberSource = NumberSource::User;
    } else {
      columns.names.push_back(column);
      if (columns.number == column) columns.number.reset();
    }
    chooseColumns(list, std::move(columns));
    c.window.homework.takeStudents();
  };
}

class ClassListDialog {
 public:
  bool operator()(const Frame& f) {
    const ClassList& list = f.window.homework.list;
    std::optional<Rect> inside = dialogFrame(f.gui, f.say("list.title"), {1000, 640});
    // The list is a part of the homework dialog, so closing it leads back there.
    if (!inside) f.post(showing(homeworkDialog()));
    if (!inside) return true;
    if (columns_.empty()) orderColumns(f, list);
    Rect room = inside->inset(sizes::padding, 0);
    room.cutBottom(sizes::gap);
    const auto fitting =
        static_cast<std::size_t>(std::max(1.0, (room.width() - tickWidth) / narrowestListColumn));
    const std::size_t shown = std::min(fitting, columns_.size());
    first_ = std::min(first_, columns_.size() - shown);
    const Rect footer = room.cutBottom(sizes::button, sizes::gap);
    const double width =
        (room.width() - tickWidth) / static_cast<double>(std::max<std::size_t>(shown, 1));
    drawColumnButtons(f, room.cutTop(sizes::button, sizes::gap), shown, width);
    scrollStack(f.gui, "classList", room, {0, 0}, [&](Stack& stack) {
      for (const Notice& notice : list.notices) stack.text(notice.in(f.gui.words));
      stack.text(f.say("list.howToChange"), styles::small, f.theme().muted);
      drawRows(f, stack, shown, width);
    });
    drawFooter(f, footer, shown);
    return true;
  }

 private:
  /// The chosen ones come first, so that they are in sight however wide the table is.
  void orderColumns(const Frame& f, const ClassList& list) {
    for (std::size_t column = 0, width = list.width(); column < width; ++column) {
      if (anyWhere(list.rows, [column](const ListRow& row) { return !row.at(column).empty(); }))
        columns_.push_back(column);
    }
    std::stable_partition(columns_.begin(), columns_.end(), [&list](std::size_t column) {
      return isNameColumn(list, column) || list.columns.number == column;
    });
    f.gui.memory.scrolls["classList"].offset = 0;
  }

  void drawColumnButtons(const Frame& f, Rect row, std::size_t shown, double width) const {
    const ClassList& list = f.window.homework.list;
    for (std::size_t place = first_; place < first_ + shown; ++place) {
      const std::size_t column = columns_[place];
      const bool isName = isNameColumn(list, column);
      const bool isNumber = list.columns.number == column;
      const char* key = isName ? "list.name" : isNumber ? "list.number" : "list.column";
      if (button(f.gui, "column" + std::to_string(column), row.cutLeft(width).inset(2, 0),
                 f.say(key, {{"number", column + 1}}), {isName || isNumber}))
        f.post(changingColumn(column));
    }
  }

  void drawRows(const Frame& f, Stack& stack, std::size_t shown, double width) const {
    const ClassList& list = f.window.homework.list;
    for (std::size_t index = 0; index < list.rows.size(); ++index) {
      const ListRow& row = list.rows[index];
      Rect strip = stack.take();
      // Rows just out of sight still take the focus, which scrolls them in.
      if (!strip.overlaps(f.gui.figure.clip().inset(-3 * sizes::button))) continue;
      bool ticked = row.isStudent();
      if (checkRow(f.gui, "row" + std::to_string(index), strip, "", ticked))
        f.post([index, ticked](const Controller& c) {
          c.window.homework.list.rows.at(index).ticked = ticked;
          c.window.homework.takeStudents();
        });
      f.gui.describe(Role::Switch, ticked, true, row.text());
      for (std::size_t place = first_; place < first_ + shown; ++place) {
        const std::size_t column = columns_[place];
        const bool isNumber = list.columns.number == column && !list.numberIn(row).empty();
        const bool isPrinted = ticked && (isNameColumn(list, column) || isNumber);
        const TextStyle style = styles::small.bold(isPrinted);
        const Rect cell = strip.cutLeft(width).inset(10, 0);
        f.gui.figure.textIn(cell, row.at(column), style,
                            isPrinted ? f.theme().text : f.theme().muted);
      }
    }
  }

  void drawFooter(const Frame& f, Rect row, std::size_t shown) {
    const HomeworkForm& form = f.window.homework;
    if (shown < columns_.size()) {
      const auto turn = [&](const Item& item) {
        drawItem(f.gui, item, row.cutLeft(sizes::button, sizes::gap));
      };
      turn(signButton(f, "list.earlierColumns", "◀", first_ > 0,
                      [&] { first_ -= std::min(first_, shown); }));
      turn(signButton(f, "list.laterColumns", "▶", first_ + shown < columns_.size(),
                      [&] { first_ += shown; }));
    }
    const std::string done = f.say("lessonEditor.done");
    if (button(f.gui, "lessonEditor.done",
               row.cutRight(textWidth(done, styles::small) + 28, sizes::gap), done, {true}))
      f.post(showing(homeworkDialog()));
    const std::string state =
        form.listFault
            ? form.listFault->in(f.gui.words)
            : f.say("list.counts", {{"students", form.students.size()},
                                    {"others", form.list.rows.size() - form.students.size()}});
    f.gui.figure.textIn(row, state, styles::small, form.listFault ? f.theme().bad : f.theme().text);
  }

  std::vector<std::size_t> columns_;  ///< Those that are not empty, as they are shown.
  std::size_t first_ = 0;
};

}  // namespace

Popup classListDialog() { return ClassListDialog(); }

}  // namespace raystep::app
