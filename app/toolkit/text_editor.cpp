#include "toolkit/text_editor.h"

#include <utf8.h>

#include <algorithm>
#include <map>
#include <utility>

#include "draw/shapes.h"

// stb_textedit is set up by macros, and read twice: for its types, and then for its code.
#define STB_TEXTEDIT_CHARTYPE char32_t
#define STB_TEXTEDIT_UNDOCHARCOUNT 8000
#include <stb_textedit.h>

namespace raystep::app {
namespace {

enum EditKey {
  MoveLeft = 0x200000,
  MoveRight,
  MoveUp,
  MoveDown,
  PageAbove,
  PageBelow,
  WordLeft,
  WordRight,
  LineStart,
  LineEnd,
  TextStart,
  TextEnd,
  EraseNext,
  EraseLast,
  UndoEdit,
  RedoEdit,
  Selecting = 0x400000,
};

double widthOfCharacter(char32_t character) {
  return character == '\n' ? 0 : advanceOf(character, TextEditor::style);
}

/// The last line that starts at or before a place.
const TextEditor::Line& lineHolding(const TextEditor& editor, std::size_t place) {
  const auto& lines = editor.lines();
  return *(
      std::partition_point(lines.begin(), lines.end(),
                           [place](const TextEditor::Line& line) { return line.first <= place; }) -
      1);
}

void layOutRow(StbTexteditRow* row, const TextEditor* editor, int first) {
  const std::size_t end = lineHolding(*editor, first).end;
  double width = 0;
  for (std::size_t place = first; place < end; ++place)
    width += widthOfCharacter(editor->characters()[place]);
  const auto height = static_cast<float>(TextEditor::style.lineHeight());
  *row = {0, static_cast<float>(width), height, 0, height, static_cast<int>(end) - first};
}

}  // namespace
}  // namespace raystep::app

#define STB_TEXTEDIT_STRING raystep::app::TextEditor
#define STB_TEXTEDIT_STRINGLEN(editor) static_cast<int>((editor)->characters().size())
#define STB_TEXTEDIT_GETCHAR(editor, place) (editor)->characters()[place]
#define STB_TEXTEDIT_GETWIDTH(editor, first, index) \
  static_cast<float>(raystep::app::widthOfCharacter((editor)->characters()[(first) + (index)]))
#define STB_TEXTEDIT_LAYOUTROW raystep::app::layOutRow
#define STB_TEXTEDIT_DELETECHARS(editor, first, count) (editor)->replace(first, count, {})
#define STB_TEXTEDIT_INSERTCHARS(editor, first, text, count) \
  ((editor)->replace(first, 0, std::u32string_view(text, count)), 1)
#define STB_TEXTEDIT_KEYTOTEXT(key) (-1)
#define STB_TEXTEDIT_NEWLINE U'\n'
#define STB_TEXTEDIT_IS_SPACE(character) ((character) == U' ' || (character) == U'\n')
#define STB_TEXTEDIT_K_SHIFT static_cast<int>(raystep::app::Selecting)
#define STB_TEXTEDIT_K_LEFT static_cast<int>(raystep::app::MoveLeft)
#define STB_TEXTEDIT_K_RIGHT static_cast<int>(raystep::app::MoveRight)
#define STB_TEXTEDIT_K_UP static_cast<int>(raystep::app::MoveUp)
#define STB_TEXTEDIT_K_DOWN static_cast<int>(raystep::app::MoveDown)
#define STB_TEXTEDIT_K_PGUP static_cast<int>(raystep::app::PageAbove)
#define STB_TEXTEDIT_K_PGDOWN static_cast<int>(raystep::app::PageBelow)
#define STB_TEXTEDIT_K_WORDLEFT static_cast<int>(raystep::app::WordLeft)
#define STB_TEXTEDIT_K_WORDRIGHT static_cast<int>(raystep::app::WordRight)
#define STB_TEXTEDIT_K_LINESTART static_cast<int>(raystep::app::LineStart)
#define STB_TEXTEDIT_K_LINEEND static_cast<int>(raystep::app::LineEnd)
#define STB_TEXTEDIT_K_TEXTSTART static_cast<int>(raystep::app::TextStart)
#define STB_TEXTEDIT_K_TEXTEND static_cast<int>(raystep::app::TextEnd)
#define STB_TEXTEDIT_K_DELETE static_cast<int>(raystep::app::EraseNext)
#define STB_TEXTEDIT_K_BACKSPACE static_cast<int>(raystep::app::EraseLast)
#define STB_TEXTEDIT_K_UNDO static_cast<int>(raystep::app::UndoEdit)
#define STB_TEXTEDIT_K_REDO static_cast<int>(raystep::app::RedoEdit)
#define STB_TEXTEDIT_IMPLEMENTATION
#include <stb_textedit.h>  // NOLINT(readability-duplicate-include): see above

namespace raystep::app {

struct TextEditor::State : STB_TexteditState {};

TextEditor::TextEditor(const std::string& text, double width)
    : characters_(utf8::utf8to32(utf8::replace_invalid(text))),
      width_(width),
      state_(std::make_unique<State>()) {
  stb_textedit_initialize_state(state_.get(), /*is_single_line=*/0);
  state_->cursor = static_cast<int>(characters_.size());
  wrap();
}

TextEditor::~TextEditor() = default;

std::string TextEditor::textBetween(std::size_t first, std::size_t end) const {
  return utf8::utf32to8(characters_.substr(first, end - first));
}

void TextEditor::setWidth(double width) {
  if (std::exchange(width_, width) != width) wrap();
}

void TextEditor::wrap() {
  lines_ = {{0, 0}};
  double used = 0;
  for (std::size_t place = 0; place < characters_.size();) {
    const char32_t character = characters_[place];
    used += widthOfCharacter(character);
    const std::size_t first = lines_.back().first;
    const bool overflows = used > width_ && character != ' ' && character != '\n' && place > first;
    const std::size_t blank = overflows ? characters_.rfind(' ', place) : std::u32string::npos;
    place = !overflows                                        ? place + 1
            : blank != std::u32string::npos && blank >= first ? blank + 1
                                                              : place;
    lines_.back().end = place;
    if (!overflows && character != '\n') continue;
    lines_.push_back({place, place});
    used = 0;
  }
}

std::size_t TextEditor::caret() const {
  return std::min<std::size_t>(state_->cursor, characters_.size());
}

std::size_t TextEditor::anchor() const {
  const Line selected = selection();
  if (selected.first == selected.end) return caret();
  return caret() == selected.first ? selected.end : selected.first;
}

TextEditor::Line TextEditor::selection() const {
  const auto within = [this](int place) {
    return std::min<std::size_t>(place, characters_.size());
  };
  return {within(std::min(state_->select_start, state_->select_end)),
          within(std::max(state_->select_start, state_->select_end))};
}

Vec2 TextEditor::pointOf(std::size_t place) const {
  const Line& line = lineHolding(*this, place);
  return {textWidth(textBetween(line.first, place), style),
          static_cast<double>(&line - lines_.data()) * style.lineHeight()};
}

void TextEditor::select(std::size_t anchor, std::size_t caret) {
  state_->select_start = static_cast<int>(std::min(anchor, characters_.size()));
  state_->select_end = static_cast<int>(std::min(caret, characters_.size()));
  state_->cursor = state_->select_end;
  state_->has_preferred_x = 0;
}

void TextEditor::click(Vec2 point) {
  stb_textedit_click(this, state_.get(), static_cast<float>(point.x), static_cast<float>(point.y));
}

void TextEditor::dragTo(Vec2 point) {
  stb_textedit_drag(this, state_.get(), static_cast<float>(point.x), static_cast<float>(point.y));
}

bool TextEditor::press(const KeyPress& key) {
  // Each key alone, and with Ctrl.
  static const std::map<Key, std::pair<int, int>> moves{
      {Key::Left, {MoveLeft, WordLeft}},     {Key::Right, {MoveRight, WordRight}},
      {Key::Up, {MoveUp, MoveUp}},           {Key::Down, {MoveDown, MoveDown}},
      {Key::Home, {LineStart, TextStart}},   {Key::End, {LineEnd, TextEnd}},
      {Key::Delete, {EraseNext, EraseNext}}, {Key::Backspace, {EraseLast, EraseLast}}};
  const auto send = [this](int code) { stb_textedit_key(this, state_.get(), code); };
  if (key.key == Key::Up && caret() == characters_.size() && (key.shift || anchor() == caret())) {
    // stb_textedit takes the text's end for a line of its own, and would stay in the last one.
    const Vec2 above = pointOf(caret()) - Vec2{0, style.lineHeight() / 2};
    key.shift ? dragTo(above) : click(above);
  } else if (const auto move = moves.find(key.key); move != moves.end()) {
    send((key.ctrl ? move->second.second : move->second.first) | (key.shift ? Selecting : 0));
  } else if (key.character == 'a') {
    send(TextStart);
    send(TextEnd | Selecting);
  } else if (key.character == 'z' || key.character == 'y') {
    send(key.character == 'y' || key.shift ? RedoEdit : UndoEdit);
  } else {
    return false;
  }
  return true;
}

void TextEditor::insert(const std::string& text) {
  std::u32string typed = utf8::utf8to32(text);
  if (typed.empty()) {
    stb_textedit_cut(this, state_.get());
  } else {
    stb_textedit_paste(this, state_.get(), typed.data(), static_cast<int>(typed.size()));
  }
}

void TextEditor::replace(std::size_t first, std::size_t count, std::u32string_view with) {
  characters_.replace(first, count, with);
  wrap();
}

}  // namespace raystep::app
