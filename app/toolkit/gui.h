#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/language/catalogue.h"
#include "draw/figure.h"
#include "toolkit/imgui/font_atlas.h"
#include "toolkit/input/input_queue.h"

namespace raystep::app {

/// How a control takes the pointer and the keyboard.
enum class Grip : std::uint8_t {
  Button,   ///< Acts on release; a drag that starts on it scrolls the list that it is in.
  Row,      ///< A button that the keyboard skips.
  Slider,   ///< Keeps a drag, and the left and right arrows.
  Surface,  ///< Keeps a drag, and all arrows.
};

struct Response {
  bool hovered = false;
  bool pressed = false;
  bool held = false;
  bool clicked = false;
  bool focused = false;
  Cell arrow;  ///< An arrow key that the focused control took.
};

class TextEditor;

enum class Keyboard : std::uint8_t { Numbers, Letters, Lines };

/// What a control is to a screen reader.
enum class Role : std::uint8_t { Button, Switch, Slider, Field, Surface };

/// How a screen reader comes by a text.
enum class Voice : std::uint8_t {
  Browsed,
  Live,  ///< Also read out whenever it changes.
  Card,  ///< It follows the step card's own words, which the tree works out.
};

/// What the controls remember from one frame to the next.
struct GuiMemory {
  struct Control {
    std::string id;
    Rect rect;
    Rect visible;
    Grip grip;
    std::size_t firstShape = 0;  ///< What was drawn from here to the next control's is its face.
    Role role = Role::Button;
    bool selected = false;  ///< Of a field: that its text was refused.
    bool enabled = true;
    std::string value{};
    std::array<double, 3> range{};  ///< A slider's least, present and greatest number.
    bool multiline = false;         ///< Of a field.
  };
  /// What a screen reader gets in place of the texts among some shapes.
  struct Passage {
    std::string text;
    Voice voice;
    std::size_t nextControl;
    std::size_t firstShape;
    std::size_t endShape;
  };
  struct Layer {
    Rect rect;
    bool modal;
    bool operator==(const Layer&) const = default;
  };
  struct Scroll {
    double offset = 0;
    double contentHeight = 0;
  };
  struct Edit {
    std::string id;
    std::string text;
    Keyboard keyboard;
    unsigned serial;
    Rect rect{};
    int framesWaited = 0;  ///< ImGui takes a frame or two to give a field the keyboard.
    std::shared_ptr<TextEditor> editor{};  ///< Of a text area.
    int layer = 0;  ///< Of the on-screen keyboard: small letters, capitals or signs.
    bool active = false;
    bool shown = true;
    bool byTouch = false;                   ///< Only then is there a keyboard on screen.
    bool offersHint = false;                ///< Its keypad has a key for that.
    std::optional<FieldText> firstTyped{};  ///< What started the editing, until the field has it.
    std::size_t anchor = 0;                 ///< With `caret`, the selection, in characters.
    std::size_t caret = 0;
  };

  std::vector<Control> controls;
  std::vector<Layer> layers;
  std::size_t firstShapeOnTop = 0;  ///< Of the last modal layer, or 0.
  std::string titleOnTop;
  std::vector<Passage> passages;
  std::map<std::string, Scroll, std::less<>> scrolls;
  std::string dragOwner;
  bool dragScrolled = false;
  std::optional<std::string> focus;   ///< Set in focus mode.
  std::string homeOfFocus;            ///< Takes a focus whose control is gone.
  std::optional<std::string> opener;  ///< Takes the focus back from a menu or a dialog.
  bool revealFocus = false;
  std::optional<Edit> edit;
  bool tabbedOn = false;  ///< Tab has just moved the focus, so a field there is edited at once.
  unsigned editsStarted = 0;
  std::vector<ScreenKey> screenKeys;
  /// What the on-screen keyboard leaves of the window, while that has to make way for it.
  std::optional<Rect> besideKeyboard;
  bool revealEdit = false;
};

/// One frame's controls. ImGui finds what the pointer is on and edits text; everything is drawn
/// into the figure, in units that the painter scales.
class Gui {
 public:
  /// A screen reader gets the texts as they are drawn. While this lives it gets `text` instead:
  /// whole, however that is wrapped or scrolled, or nothing for the labels in a picture.
  class ReadAs {
   public:
    ReadAs(Gui& gui, std::string text, Voice voice = Voice::Browsed);
    ReadAs(const ReadAs&) = delete;
    ReadAs& operator=(const ReadAs&) = delete;
    ~ReadAs() { gui_.memory.passages[index_].endShape = gui_.figure.shapes().size(); }

   private:
    Gui& gui_;
    std::size_t index_;
  };

  Gui(Figure& frameFigure, const Catalogue& frameWords, FrameInput& frameInput,
      GuiMemory& guiMemory, FontAtlas& atlas, double pixelsPerUnit);

  Figure& figure;
  const Catalogue& words;
  FrameInput& input;
  GuiMemory& memory;
  FontAtlas& fonts;
  const double scale;
  /// What the on-screen keyboard should leave in sight, such as the question that it answers.
  Rect keepClear;
  /// Whether the top layer keeps within `besideKeyboard`, so that the keyboard can dock.
  bool makesWay = false;

  const Theme& theme() const { return figure.theme(); }
  Rect window() const { return Rect::at({}, figure.size()); }

  /// Ids are unique within a frame. Tests find controls by them.
  Response interact(std::string_view id, const Rect& rect, Grip grip = Grip::Button);

  /// For a control that takes its input some other way.
  void keepInFocusOrder(std::string_view id, const Rect& rect, Grip grip = Grip::Button);

  /// Says what the last control is, if it is in the top layer.
  void describe(Role role, bool selected, bool enabled = true, std::string value = {});
  void describeSlider(double least, double now, double most);
  void describeTextArea(std::string text);

  /// What follows covers `rect`. A layer with a title is modal: it takes all input from those
  /// before it.
  void beginLayer(const Rect& rect, const std::optional<std::string>& title = {});
  bool pointerIsOver(const Rect& rect) const;
  bool blocked() const;

  /// Draws from the corner down within the width, and returns the height that it took.
  using Content = std::function<double(Vec2 corner, double width)>;
  /// Scrolls by drag, wheel or arrows when the content is taller than `rect`.
  void scrollArea(const std::string& id, const Rect& rect, const Content& content);
  /// Scrolls an area that is `height` tall so that this stretch of its content shows.
  void reveal(const std::string& id, double top, double bottom, double height);

  /// Takes the frame's key if it is this one.
  bool takeKey(Key key);

  /// Asks for another frame at once, when this one showed something out of date.
  void redraw() { redraw_ = true; }
  /// Ends the frame. Returns whether another is needed at once.
  bool finish();

 private:
  bool leavesArrowsForStepping() const;
  void moveFocus();
  void takeFocusKeys(Response& response, Grip grip);
  void scrollByPointer(const std::string& id, const Rect& rect, GuiMemory::Scroll& scroll);

  std::vector<GuiMemory::Control> controls_;
  std::vector<GuiMemory::Layer> layers_;
  std::optional<Rect> toReveal_;
  std::optional<std::string> clicked_;
  bool redraw_ = false;
};

}  // namespace raystep::app
