#pragma once

#include <memory>

#include "draw/fonts.h"
#include "toolkit/input/input.h"

namespace raystep::app {

/// A text that is being edited in lines that wrap: its caret, its selection and its undo, all by
/// stb_textedit. Places count characters, and points count from the text's top left corner.
class TextEditor {
 public:
  struct Line {
    std::size_t first;
    std::size_t end;  ///< Past its line end, if it has one.
  };
  static constexpr TextStyle style = styles::small;

  TextEditor(const std::string& text, double width);
  ~TextEditor();

  std::string text() const { return textBetween(0, characters_.size()); }
  std::string textBetween(std::size_t first, std::size_t end) const;
  const std::vector<Line>& lines() const { return lines_; }
  void setWidth(double width);
  std::size_t caret() const;
  /// The selection's other end, or the caret where nothing is selected.
  std::size_t anchor() const;
  Line selection() const;
  Vec2 pointOf(std::size_t place) const;

  void select(std::size_t anchor, std::size_t caret);
  void click(Vec2 point);
  void dragTo(Vec2 point);
  /// Returns false for a key that does not edit or move.
  bool press(const KeyPress& key);
  /// In place of the selection.
  void insert(const std::string& text);

  /// For stb_textedit, which changes the text through these.
  const std::u32string& characters() const { return characters_; }
  void replace(std::size_t first, std::size_t count, std::u32string_view with);

 private:
  struct State;

  void wrap();

  std::u32string characters_;
  double width_;
  std::vector<Line> lines_;
  std::unique_ptr<State> state_;
};

}  // namespace raystep::app
