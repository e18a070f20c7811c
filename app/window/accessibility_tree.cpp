#include "window/accessibility_tree.h"

#include <algorithm>
#include <map>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/json.h"
#include "stage/board.h"
#include "stage/table_contents.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

using Control = GuiMemory::Control;

class TreeWriter {
 public:
  TreeWriter(const MainWindow& window, const Workspace& workspace)
      : window_(window), shown_(workspace.shownStep()), words_(shown_.words()) {}

  Json all() {
    const GuiMemory& memory = window_.memory();
    const bool modal = memory.firstShapeOnTop > 0;
    const std::vector<Control>& controls = memory.controls;
    auto passage = memory.passages.begin();
    for (std::size_t index = 0; index <= controls.size(); ++index) {
      const Control* owner = index == 0 ? nullptr : &controls[index - 1];
      for (; passage != memory.passages.end() && passage->nextControl == index; ++passage) {
        addDrawnUpTo(passage->firstShape, owner);
        if (passage->voice == Voice::Card) addCard();
        if (passage->voice == Voice::Live) live_.push_back(passage->text);
        if (passage->firstShape >= memory.firstShapeOnTop) addText(passage->text);
        shape_ = std::max(shape_, passage->endShape);
      }
      addDrawnUpTo(firstShapeOf(index), owner);
      if (index < controls.size() &&
          (controls[index].grip != Grip::Row || controls[index].role == Role::Field))
        items_.push_back(describe(controls[index], firstShapeOf(index + 1)));
    }
    if (const auto& error = window_.panels().fieldError) live_.push_back(error->notice.in(words_));
    return {{"items", items_},
            {"dialog", modal ? Json(memory.titleOnTop) : Json()},
            {"focus", memory.edit ? memory.edit->id : memory.focus.value_or("")},
            {"editing", memory.edit.has_value()},
            {"tables", modal ? Json::array() : tables()},
            {"activity", joined(live_, "\n")},
            {"cell", memory.focus == "grid" ? focusedCell() : ""}};
  }

 private:
  const std::vector<Shape>& shapes() const { return window_.figure().shapes(); }

  template <typename Test>
  std::string textsBetween(std::size_t first, std::size_t end, Test test) const {
    std::vector<std::string> texts;
    for (std::size_t index = first; index < std::min(end, shapes().size()); ++index) {
      if (const auto* text = std::get_if<Text>(&shapes()[index]);
          text != nullptr && test(text->bounds().centre()))
        texts.push_back(text->text);
    }
    return joined(texts, " ");
  }

  std::size_t firstShapeOf(std::size_t control) const {
    const std::vector<Control>& controls = window_.memory().controls;
    return control < controls.size() ? controls[control].firstShape : shapes().size();
  }

  void addText(const std::string& text) {
    if (!trimmed(text).empty())
      items_.push_back(
          {{"id", "text" + std::to_string(items_.size())}, {"role", "text"}, {"name", text}});
  }

  /// The texts since the last call, but for the face of the control before them.
  void addDrawnUpTo(std::size_t end, const Control* owner) {
    addText(textsBetween(shape_, end, [owner](Vec2 at) {
      return owner == nullptr || owner->role == Role::Surface || !owner->rect.contains(at);
    }));
    shape_ = std::max(shape_, end);
  }

  void addCard() {
    addText(spokenBoard(shown_));
    if (shown_.narration.working == Narration::Working::None) return;
    for (const CardInset& inset : shown_.card().insets) {
      // Drawn afresh, so that nothing is cut short or scrolled away, and read line by line.
      Figure figure({2000, 400}, window_.figure().theme());
      inset.draw(figure, figure.clip(), styles::small);
      std::map<double, std::vector<std::string>> lines;
      for (const Shape& shape : figure.shapes()) {
        if (const auto* text = std::get_if<Text>(&shape); text != nullptr && !text->text.empty())
          lines[text->at.y].push_back(text->text);
      }
      for (const auto& line : lines) addText(joined(line.second, "; "));
    }
  }

  std::string nameOf(const Control& control, std::size_t end) const {
    std::string key = control.id.substr(0, control.id.find_last_not_of("0123456789") + 1);
    std::replace(key.begin(), key.end(), ':', '-');
    if (words_.entries().contains("control." + key))
      return words_.say("control." + key, {{"number", control.id.substr(key.size())}});
    // A field that is not in the catalogue is a variable, and goes by its name.
    std::string byId = words_.entries().contains(control.id) ? words_.say(control.id) : control.id;
    if (control.role == Role::Surface && words_.entries().contains("control.area." + key))
      return words_.say("control.area." + key);
    if (control.role == Role::Surface && window_.memory().firstShapeOnTop > 0)
      return window_.memory().titleOnTop;
    if (control.role != Role::Button && control.role != Role::Switch) return byId;
    std::string face = textsBetween(control.firstShape, end,
                                    [&control](Vec2 at) { return control.rect.contains(at); });
    // What is drawn may be cut short or scrolled away, or may add a detail to the label.
    if (control.role == Role::Button && face.starts_with(control.value) && !face.empty())
      return face;
    return control.value.empty() ? byId : control.value;
  }

  Json describe(const Control& control, std::size_t end) const {
    constexpr std::array roles{"button", "checkbox", "slider", "textbox", "application"};
    const double scale = window_.scale();
    const Rect place = control.visible.empty() ? Rect::at({}, {1, 1}) : control.visible;
    return {
        {"id", control.id},
        {"role", roles.at(static_cast<std::size_t>(control.role))},
        {"name", nameOf(control, end)},
        {"selected", control.selected},
        {"enabled", control.enabled},
        {"multiline", control.multiline},
        {"value", control.role == Role::Slider || control.role == Role::Field ? control.value : ""},
        {"range", control.role == Role::Slider ? Json(control.range) : Json()},
        {"box",
         {place.left * scale, place.top * scale, place.width() * scale, place.height() * scale}}};
  }

  static std::string textOf(const std::optional<ValueTable::Cell>& cell) {
    return !cell ? "" : cell->text.empty() ? "?" : cell->text;
  }

  Json valuesTable(const ValueTable::Content& content) const {
    Json rows = Json::array({Json::array({words_.say("speech.variable"), words_.say("speech.value"),
                                          words_.say("speech.meaning")})});
    for (const Outline::Row& line : content.lines) {
      for (const Symbol symbol : line.symbols)
        rows.push_back(Json::array({symbol.name, textOf(content.cellOf(symbol, std::nullopt)),
                                    shown_.moment.run.outline().meaningOf(symbol, words_)}));
    }
    return {{"caption", words_.say("tab.values")}, {"rows", rows}};
  }

  Json iterationsTable(const ValueTable::Content& content) const {
    constexpr int mostRows = 100;
    Json rows = Json::array({Json::array({words_.say("table.iteration")})});
    for (const Symbol symbol : content.columns) rows[0].push_back(symbol.name);
    const int end = content.endIteration();
    for (int iteration = std::max(content.firstIteration, end - mostRows); iteration < end;
         ++iteration) {
      Json row = Json::array({std::to_string(iteration)});
      for (const Symbol symbol : content.columns)
        row.push_back(textOf(content.cellOf(symbol, iteration)));
      rows.push_back(row);
    }
    return {{"caption", words_.say("tab.table")}, {"rows", rows}};
  }

  Json tables() const {
    if (shown_.exercise != nullptr) {
      const ValueTable::Content content = exerciseTable(*shown_.exercise);
      return Json::array(
          {valuesTable(allValues(shown_)), valuesTable(content), iterationsTable(content)});
    }
    Json all = Json::array({valuesTable(allValues(shown_))});
    if (const ValueTable::Content rows = iterationRows(shown_); rows.endIteration() > 1)
      all.push_back(iterationsTable(rows));
    return all;
  }

  std::string focusedCell() const {
    const GridRun* run = shown_.moment.run.onGrid();
    if (run == nullptr) return words_.say("voxel.keys");
    const Cell cell = window_.panels().picture.focusedCell;
    std::vector<Message> said{
        {run->grid().isWall(cell) ? "speech.wall" : "speech.empty", {{"cell", showCell(cell)}}}};
    if (cell == run->startCell()) said.push_back({"speech.origin"});
    if (cell == run->head(shown_.moment).cell) said.push_back({"speech.rayHere"});
    return words_.say(said);
  }

  const MainWindow& window_;
  ShownStep shown_;
  const Catalogue& words_;
  std::size_t shape_ = window_.memory().firstShapeOnTop;  ///< Those before it have been read.
  Json items_ = Json::array();
  std::vector<std::string> live_;
};

}  // namespace

std::string accessibilityTreeOf(const MainWindow& window, const Workspace& workspace) {
  return TreeWriter(window, workspace).all().dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace raystep::app
