#include "window/homework/paper_preview.h"

#include <algorithm>
#include <utility>

#include "base/language/text.h"
#include "teaching/worksheets/exercise_picture.h"
#include "teaching/worksheets/paper_content.h"
#include "teaching/worksheets/paper_rules.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/homework/homework_controls.h"
#include "window/homework/homework_dialog.h"

namespace raystep::app {
namespace {

constexpr const char* previewId = "paperPreview";
constexpr double previewWidth = 960;
constexpr Vec2 largestPicture{460, 480};
/// The least that the tables need to stand beside the picture, as they do in print.
constexpr double tablesBesidePicture = 400;

std::vector<double> columnWidthsOf(const PaperTable& table) {
  constexpr double narrowest = 50;
  std::vector<double> widths;
  for (const PaperRow& row : table) {
    widths.resize(std::max(widths.size(), row.size()), narrowest);
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] =
          std::max(widths[column], textWidth(row[column].text, styles::code) + sizes::margin);
  }
  return widths;
}

void drawPaperCell(Figure& figure, const Rect& rect, const PaperCell& cell, bool ruled) {
  const Theme& theme = figure.theme();
  if (ruled) figure.box(rect, 0, {}, {theme.disabled, 1});
  figure.text(rect.centre(), cell.text, styles::code.bold(!cell.isHeading && !ruled),
              cell.axis ? theme.of(*cell.axis) : theme.text, Align::Centre);
}

enum class TableLook : std::uint8_t { Given, Blanks, Ruled };

/// Columns that do not fit go on below. A name stays beside its value.
void drawPaperTable(Stack& stack, const PaperTable& table, TableLook look) {
  const std::vector<double> widths = columnWidthsOf(table);
  const std::size_t together = look == TableLook::Ruled ? 1 : 2;
  const auto widthOf = [&widths](std::size_t first, std::size_t end) {
    double sum = 0;
    for (std::size_t column = first; column < end; ++column) sum += widths[column];
    return sum;
  };
  for (std::size_t first = 0, end = 0; first < widths.size(); first = end) {
    end = first + together;
    while (end < widths.size() && widthOf(first, end + together) <= stack.width) end += together;
    const double stretch = stack.width / widthOf(first, end);
    for (const PaperRow& row : table) {
      if (row.size() <= first) continue;
      Rect strip = stack.take(styles::small.lineHeight());
      for (std::size_t column = first; column < std::min(end, row.size()); ++column) {
        const PaperCell& cell = row[column];
        const bool ruled =
            look == TableLook::Ruled || (look == TableLook::Blanks && !cell.isHeading);
        drawPaperCell(stack.gui.figure, strip.cutLeft(widths[column] * stretch), cell, ruled);
      }
    }
    stack.height += sizes::gap;
  }
}

void drawPaperExercise(const Frame& f, Stack& stack, const Scene& scene,
                       const PaperTables& tables) {
  Vec2 picture;
  {
    const Gui::ReadAs described(f.gui, f.say("moodle.picture"));
    const Rect room =
        Rect::at(stack.at(), {std::min(largestPicture.x, stack.width), largestPicture.y});
    picture = drawExercisePicture(f.gui.figure, room, scene);
  }
  const bool beside = stack.width >= largestPicture.x + tablesBesidePicture;
  const Vec2 offset = beside ? Vec2{largestPicture.x, 0} : Vec2{0, picture.y};
  Stack values{f.gui, stack.at() + offset, stack.width - offset.x};
  drawPaperTable(values, tables.given, TableLook::Given);
  drawPaperTable(values, tables.setUp, TableLook::Blanks);
  for (const Message& hint : hintsFor(scene)) values.text(f.say(hint));
  stack.take(std::max(picture.y, offset.y + values.height), sizes::gap);
  drawPaperTable(stack, tables.iterations, TableLook::Ruled);
  stack.text(f.say("sheet.result"));
}

class PaperPreview {
 public:
  explicit PaperPreview(HomeworkSet set) : set_(std::move(set)), decimals_(answerDecimals(set_)) {}

  bool operator()(const Frame& f) {
    if (laidOut_ != paper_) layOut(f);
    if (!dialog(
            f.gui, previewId, f.say("sheet.previewTitle"), previewWidth,
            [&](Stack& stack) { drawPaper(f, stack); }, buttons(f)))
      f.post(showing(homeworkDialog()));
    return true;
  }

 private:
  void layOut(const Frame& f) {
    const std::span<const Scene> exercises = set_.exercisesOn(paper_);
    task_ = paperTaskOf(exercises, decimals_);
    tables_ = mapped(exercises, [&](const Scene& scene) {
      const Trace trace(scene.grid, scene.inputs, Arithmetic::Paper);
      return paperTablesOf(scene.inputs, trace, false, decimals_, f.gui.words);
    });
    laidOut_ = paper_;
    f.gui.memory.scrolls[previewId].offset = 0;
  }

  void drawPaper(const Frame& f, Stack& stack) const {
    const Student* student = set_.studentOf(paper_);
    const std::string name = student != nullptr
                                 ? excerpt(student->name + ' ' + student->number, 200)
                                 : f.say("sheet.name");
    stack.heading(paperTitleOf(set_, f.gui.words));
    stack.text(name, styles::small.bold(student != nullptr), f.theme().text, 0);
    stack.text(paperLabelOf(set_, student == nullptr, f.gui.words), styles::small, f.theme().muted);
    stack.text(f.gui.words.say(task_));
    for (std::size_t index = 0; index < tables_.size(); ++index) {
      separator(stack);
      stack.heading(f.say("sheet.exercise", {{"number", index + 1}}));
      drawPaperExercise(f, stack, set_.exercisesOn(paper_)[index], tables_[index]);
    }
  }

  std::vector<Item> buttons(const Frame& f) {
    std::vector<Item> items{f.command("sheet.back", showing(homeworkDialog()))};
    if (set_.paperCount() > 1) {
      items.push_back(signButton(f, "sheet.previousPaper", "◀", paper_ > 0,
                                 f.does([this](const Controller&) { --paper_; })));
      items.push_back(signButton(f, "sheet.nextPaper", "▶", paper_ + 1 < set_.paperCount(),
                                 f.does([this](const Controller&) { ++paper_; })));
    }
    const auto save = [this](const Controller& c) { saveNewHomework(c, set_); };
    const bool hasKey = set_.kind == HomeworkKind::Papers;
    items.push_back(atRight(f.command(hasKey ? "sheet.saveBoth" : "export.go", save, {true})));
    return items;
  }

  HomeworkSet set_;
  int decimals_;
  std::size_t paper_ = 0;
  std::optional<std::size_t> laidOut_;  ///< The paper that the task and the tables are of.
  std::vector<Message> task_;
  std::vector<PaperTables> tables_;
};

}  // namespace

Popup paperPreview(HomeworkSet set) { return PaperPreview(std::move(set)); }

}  // namespace raystep::app
