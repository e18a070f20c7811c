#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "toolkit/gui.h"
#include "toolkit/widgets.h"

namespace raystep::app {

struct FieldResult {
  std::string text;
  bool entered;  ///< Ended with Enter, not by leaving the field.
};

/// Shows `text` until it is tapped or tabbed to. Gives what was typed when the editing ends, unless
/// by Esc, and on Ctrl + S, after which the editing goes on.
std::optional<FieldResult> textField(Gui& gui, const std::string& id, const Rect& rect,
                                     const std::string& text, Keyboard keyboard, Color ink,
                                     bool faulty = false);

/// When a field gives what was typed. A user's own words need every change, or closing the window
/// in mid-sentence would lose them.
enum class Commit : std::uint8_t { OnLeaving, OnEveryChange };

/// A field for letters. Gives what was typed, if that is new.
std::optional<std::string> letterField(Gui& gui, const std::string& id, const Rect& rect,
                                       const std::string& text, Commit commit);

/// A row with the text of `key` beside a `letterField`.
std::optional<std::string> labelledField(Stack& stack, const std::string& key,
                                         const std::string& text,
                                         Commit commit = Commit::OnLeaving);

void startEditing(Gui& gui, const std::string& id, const std::string& text, Keyboard keyboard);

/// For a field that has the focus but is not being edited: Tab, typing or a paste starts that.
void editOnFocus(Gui& gui, const std::string& id, const std::string& text, Keyboard keyboard);

/// Takes what the frame types or pastes, as text that a field can show. Empty if there is none.
std::string takeTyping(Gui& gui);

/// Without the control characters, but for line ends. A tab becomes a blank.
std::string printable(std::string_view text);

/// For the one field in sight: typing starts to edit it, with no tap first. A field for numbers
/// leaves letters to the shortcuts. What is typed goes after `begun`.
void editOnTyping(Gui& gui, const std::string& id, Keyboard keyboard,
                  const std::string& begun = {});

/// The keys for the field being edited, so that touch alone can type. Call it last.
void drawScreenKeyboard(Gui& gui);

}  // namespace raystep::app
