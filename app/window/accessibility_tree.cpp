#include "window/accessibility_tree.h"

#include <algorithm>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/json.h"
#include "window/presenter/pages.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

using Control = GuiMemory::Control;

class TreeWriter {
 public:
  TreeWriter(const MainWindow& window, const Workspace& workspace)
      : window_(window),
        workspace_(workspace),
        words_(Catalogue::of(workspace.language())),
        moment_(shownMoment(workspace, window.state())),
        known_(knownAt(moment_)) {}

  Json all() const {
    const GuiMemory& memory = window_.memory();
    const bool modal = memory.firstShapeOnTop > 0;
    Json items = Json::array();
    std::size_t shape = memory.firstShapeOnTop;
    for (std::size_t index = 0; index < memory.controls.size(); ++index) {
      const Control& control = memory.controls[index];
      const std::size_t end = index + 1 < memory.controls.size()
                                  ? memory.controls[index + 1].firstShape
                                  : shapes().size();
      if (modal)
        addProse(items, shape, control.firstShape,
                 index == 0 ? nullptr : &memory.controls[index - 1]);
      shape = control.firstShape;
      if (control.grip != Grip::Row || control.role == Role::Field)
        items.push_back(describe(control, end));
    }
    if (modal && !memory.controls.empty())
      addProse(items, shape, shapes().size(), &memory.controls.back());
    return {{"items", items},
            {"dialog", modal ? Json(words_.say("speech.dialog")) : Json()},
            {"focus", memory.edit ? memory.edit->id : memory.focus.value_or("")},
            {"editing", memory.edit.has_value()},
            {"tables", modal ? Json::array() : tables()},
            {"activity", activity()},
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

  void addProse(Json& items, std::size_t first, std::size_t end, const Control* owner) const {
    const std::string text = textsBetween(first, end, [owner](Vec2 at) {
      return owner == nullptr || owner->role == Role::Surface || !owner->rect.contains(at);
    });
    if (!text.empty())
      items.push_back(
          {{"id", "text" + std::to_string(items.size())}, {"role", "text"}, {"name", text}});
  }

  std::string nameOf(const Control& control, std::size_t end) const {
    std::string key = control.id.substr(0, control.id.find_last_not_of("0123456789") + 1);
    std::replace(key.begin(), key.end(), ':', '-');
    if (words_.entries().contains("control." + key))
      return words_.say("control." + key, {{"number", control.id.substr(key.size())}});
    // A field that is not in the catalogue is a variable, and goes by its name.
    std::string byId = words_.entries().contains(control.id) ? words_.say(control.id) : control.id;
    if (control.role == Role::Field) return byId;
    if (control.role == Role::Surface) return words_.say("speech.scrolls");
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
        {"value", control.role == Role::Slider || control.role == Role::Field ? control.value : ""},
        {"box",
         {place.left * scale, place.top * scale, place.width() * scale, place.height() * scale}}};
  }

  std::string shown(const Values& values, Symbol symbol) const {
    return valueIn(values, symbol) == nullptr
               ? ""
               : showValue(*valueIn(values, symbol), moment_.run.decimals(moment_.index));
  }

  Json valuesTable() const {
    const Values& values = known_.values;
    Json rows = Json::array({Json::array({words_.say("speech.variable"), words_.say("speech.value"),
                                          words_.say("speech.meaning")})});
    for (const Outline::Row& row : moment_.run.outline().rows) {
      for (const Symbol symbol : row.symbols) {
        if (valueIn(values, symbol) != nullptr)
          rows.push_back(
              Json::array({symbol.name, known_.hides(symbol) ? "?" : shown(values, symbol),
                           moment_.run.outline().meaningOf(symbol, words_)}));
      }
    }
    return {{"caption", words_.say("tab.values")}, {"rows", rows}};
  }

  Json iterationsTable() const {
    constexpr int mostRows = 100;
    const Run& run = moment_.run;
    Json rows = Json::array({Json::array({words_.say("table.iteration")})});
    for (const Symbol symbol : run.outline().tableColumns) rows[0].push_back(symbol.name);
    const int now = run.placeOf(moment_.index).iteration;
    for (int iteration = std::max(1, now - mostRows); iteration <= now; ++iteration) {
      Json row = Json::array({std::to_string(iteration)});
      const Values values = run.values(run.rowIndex(iteration));
      const bool reached = run.rowIndex(iteration) < moment_.index || hiddenAt(moment_).empty();
      for (const Symbol symbol : run.outline().tableColumns)
        row.push_back(reached ? shown(values, symbol) : "?");
      rows.push_back(row);
    }
    return {{"caption", words_.say("tab.table")}, {"rows", rows}};
  }

  Json tables() const {
    return workspace_.tab() == Tab::Table ? Json::array({valuesTable(), iterationsTable()})
                                          : Json::array({valuesTable()});
  }

  /// What the panel above the grid says: an answer's feedback, a report, a mistake.
  std::string activity() const {
    const auto [first, end] = window_.panels().activityShapes;
    return textsBetween(first, end, [](Vec2 /*at*/) { return true; });
  }

  std::string focusedCell() const {
    if (moment_.run.onGrid() == nullptr) return words_.say("voxel.keys");
    const Cell cell = window_.panels().grid.focusedCell;
    const Inputs& inputs = workspace_.editor().inputs();
    std::vector<Message> said{
        {moment_.gridRun().grid().isWall(cell) ? "speech.wall" : "speech.empty",
         {{"cell", showCell(cell)}}}};
    if (cell == cellAt(inputs.rayPos, inputs)) said.push_back({"speech.origin"});
    if (cell == moment_.gridRun().head(moment_).cell) said.push_back({"speech.rayHere"});
    return words_.say(said);
  }

  const MainWindow& window_;
  const Workspace& workspace_;
  const Catalogue& words_;
  Moment moment_;
  KnownValues known_;
};

}  // namespace

std::string accessibilityTreeOf(const MainWindow& window, const Workspace& workspace) {
  return TreeWriter(window, workspace).all().dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace raystep::app
