#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "formats/link/link.h"
#include "stage/shown_step.h"
#include "workspace/stored/activity_record.h"

namespace raystep::app {

class Workspace;

/// What the user is doing. Each has an editor of its own, on the user's document or on another, and
/// writes nothing into those beneath it, so ending it leaves nothing behind. This is plain
/// exploring. One that ends itself or begins another is destroyed by that call, and must not touch
/// its members afterwards.
class Activity {
 public:
  explicit Activity(Editor editor) : editor_(std::move(editor)) {}
  Activity(const Activity&) = delete;
  Activity& operator=(const Activity&) = delete;
  virtual ~Activity() = default;

  Editor& editor() { return editor_; }
  const Editor& editor() const { return editor_; }

  /// Whether it has put something on screen, which the window should keep.
  virtual bool isGuided() const { return false; }
  virtual Overlay overlay(const Workspace& workspace) const;
  virtual const CameraView& camera() const { return editor_.camera(); }

  virtual bool canGoForward(const Workspace& workspace) const;
  virtual bool canGoBack(const Workspace& workspace) const;
  /// May give something to tell the user.
  virtual std::optional<Message> goForward(Workspace& workspace);
  virtual void goBack(Workspace& workspace);
  /// Goes to any step, as the strip of steps does.
  virtual void goTo(Workspace& workspace, std::size_t index);

  /// The lesson that it plays or makes, for an export.
  virtual std::shared_ptr<const Lesson> lessonAtHand() const { return nullptr; }
  /// `beneath` is the editor of the activity under it.
  virtual void addTo(ActivityRecord& /*record*/, const Editor& /*beneath*/) const {}
  /// Whether ending it would lose edits or strokes.
  virtual bool holdsWork(const Editor& beneath) const;
  /// Grows with whatever `addTo` would write.
  virtual std::uint64_t storedRevision() const { return editor_.storedRevision(); }

 protected:
  bool hasOwnDocument(const Editor& beneath) const {
    return &editor_.document() != &beneath.document();
  }

 private:
  Editor editor_;
};

bool hasNextColumn(const Editor& editor);
/// Moves right, at the same step. If no column is chosen, shows the first one at its last step.
void nextColumn(Editor& editor, int count = 1);

}  // namespace raystep::app
