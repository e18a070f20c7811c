#pragma once

#include "draw/formula/rich_text.h"
#include "formats/link/link.h"
#include "methods/column/first_person.h"
#include "workspace/stored/draft.h"

namespace raystep::app {

class Workspace;

/// What an activity shows and allows.
struct Rules {
  /// Where the ruler is shown.
  enum class Ruler : std::uint8_t { Always, WhenPresenting, Never };

  Ruler ruler = Ruler::Always;
  /// The steps past this one are not to be seen yet, nor whatever would give them away.
  std::optional<std::size_t> lastOpenStep{};
  const Mistake* mistake = nullptr;
  std::string_view lit{};    ///< A variable's name. It is lit while the pointer is on no other.
  std::string_view rival{};  ///< The method that runs beside the stepped one.
  bool guided = true;        ///< It has put something on screen, which the window should keep.
  bool predicts = false;     ///< It asks about every step, of any method.
  bool detour = false;       ///< An edit has left the lesson's page, which waits to be returned to.
  bool outlivesScene = false;  ///< It goes on when another scene is opened.
};

/// What an activity says beside the steps, as a lesson's page does.
struct Narration {
  /// When presenting, where it stands to the step's card.
  enum class Place : std::uint8_t { Aside, Before, Instead };

  Message position;
  LocalText title;
  LocalText text;  ///< As `RichText` reads it, with `names`.
  VariableLookup names;
  Place place;
  bool poses;  ///< A question is open, so the picture beside it must not answer that.

  RichText in(Language language) const { return RichText::read(text.in(language), names); }
};

/// What the user is doing with the scene. Each kind answers for itself, in a file of its own; these
/// are the answers of plain exploring. One that ends itself or begins another is destroyed by that
/// call, and must not touch its members afterwards.
struct Activity {
  virtual ~Activity() = default;

  virtual Rules rules() const { return {.guided = false}; }
  /// Called when it begins, and whenever the ray has changed.
  virtual void restart(Editor& /*editor*/) {}
  /// Called when the activity that interrupted it has ended.
  virtual void resume(Workspace& /*workspace*/) {}

  virtual bool canGoForward(const Workspace& workspace) const;
  virtual bool canGoBack(const Workspace& workspace) const;
  /// May give something to tell the user.
  virtual std::optional<Message> goForward(Workspace& workspace);
  virtual void goBack(Workspace& workspace);

  virtual std::optional<Question> question(const Editor& /*editor*/) const { return std::nullopt; }
  /// With no answer, gives up on the question.
  virtual void answer(Editor& /*editor*/, const std::optional<Answer>& /*answer*/) {}
  /// Whether the step on screen is what is being asked about.
  virtual bool hidesResults(const Editor& /*editor*/) const { return false; }

  virtual std::optional<Narration> narration(const Editor& /*editor*/) const { return {}; }
  virtual column::FirstPerson firstPerson(const Editor& editor) const;
  /// The lesson that it plays or makes, for an export.
  virtual std::shared_ptr<const Lesson> lessonAtHand(const Editor& /*editor*/) const {
    return nullptr;
  }
  virtual void addTo(Link& /*link*/, const Editor& /*editor*/) const {}
  virtual void addTo(ActivityRecord& /*record*/, const Workspace& /*workspace*/) const {}
};

struct Exploring final : Activity {};

bool hasNextColumn(const Workspace& workspace);
/// Moves right, at the same step. If no column is chosen, shows the first one at its last step.
void nextColumn(Workspace& workspace, int count = 1);

}  // namespace raystep::app
