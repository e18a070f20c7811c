#pragma once

#include <memory>
#include <optional>
#include <string>

#include "teaching/practice/exercise.h"
#include "workspace/activities/activity.h"

namespace raystep::app {

/// Filling in a ray's table: to practise, or to mark what a student has written. The scene is a
/// copy that cannot be changed.
class Practising final : public Activity {
 public:
  /// `level` is 0 for a scene that is of none. Throws a `UserError` for a ray that is too long.
  Practising(Document document, const ViewState& view, Exercise::Purpose purpose, int level = 0);

  /// The record must hold its scene.
  static std::unique_ptr<Practising> from(const PracticeRecord& record);

  LocalText paperTitle;  ///< In marking.

  const Exercise& exercise() const { return exercise_; }
  int level() const { return level_; }
  bool isMarking() const { return exercise_.purpose() == Exercise::Purpose::Marking; }
  /// The page of the first lesson about what went wrong most often, once the table is full.
  std::optional<std::size_t> pageToRevise() const;

  /// Returns false for a text that is no number.
  bool enter(Workspace& workspace, const std::string& text);
  void giveHint(Workspace& workspace);
  void moveTo(std::size_t position);
  /// Goes on with a stored table.
  void restore(const PracticeRecord& record);
  PracticeRecord record() const;
  /// Whether it is a level's table that has been begun and not finished.
  bool isHalfDone() const { return level_ > 0 && exercise_.position() > 0 && !exercise_.done(); }

  bool isGuided() const override { return true; }
  Overlay overlay(const Workspace& workspace) const override;
  bool canGoForward(const Workspace& /*workspace*/) const override {
    return !exercise_.done() || !isMarking();
  }
  bool canGoBack(const Workspace& /*workspace*/) const override {
    return isMarking() && exercise_.position() > 0;
  }
  /// Fills the cell, or in marking passes over it. From a full table it goes on to a new ray.
  std::optional<Message> goForward(Workspace& workspace) override;
  void goBack(Workspace& /*workspace*/) override { moveTo(exercise_.position() - 1); }
  void goTo(Workspace& /*workspace*/, std::size_t /*index*/) override {}
  void addTo(ActivityRecord& all, const Editor& beneath) const override;
  std::uint64_t storedRevision() const override { return editor().storedRevision() + changes_; }

 private:
  void updateProgress(Workspace& workspace);
  bool wasHelped() const { return helpedBefore_ || exercise_.wasHelped(); }

  World world_;
  ViewRuns runs_;  ///< The editor starts its own anew whenever the view changes.
  Exercise exercise_;
  int level_;
  bool helpedBefore_ = false;  ///< Before the table was stored.
  bool finishedLevel_ = false;
  std::uint64_t changes_ = 0;
};

// A lesson waits under each of these. Any other activity ends.

/// The scene and the method that are on screen.
void practiseOpenScene(Workspace& workspace);
/// The table of that level that was left half done, or else a new ray. Levels count from 1.
void practiseLevel(Workspace& workspace, int level);
/// The title may name a student, so it is in no draft or link.
void startMarking(Workspace& workspace, const Scene& exercise, const LocalText& title);

}  // namespace raystep::app
