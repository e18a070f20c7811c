#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "teaching/practice/judge.h"

namespace raystep::app {

/// One ray's table, as far as it has been filled in. Its run must outlive it.
class Exercise {
 public:
  enum class Purpose : std::uint8_t {
    Practising,  ///< A wrong value gets another try.
    Marking,     ///< Every value is taken as the student wrote it.
  };

  /// Throws a `UserError` for a ray that is too long.
  Exercise(const Run& run, Purpose purpose);

  const Run& run() const { return *run_; }
  Purpose purpose() const { return purpose_; }
  const std::vector<Field>& fields() const { return fields_; }
  /// One for each field, from the first. In marking some may be empty.
  const std::vector<std::optional<Entry>>& entries() const { return entries_; }
  std::size_t position() const { return position_; }
  bool done() const { return position_ == fields_.size(); }
  /// Null once it is done.
  const Field* current() const { return done() ? nullptr : &fields_[position_]; }
  /// The last step whose values are all there. None before the loop's first row is.
  std::optional<std::size_t> lastWholeStep() const;

  /// The current field's wrong try, until the next.
  const std::optional<Entry>& refused() const { return refused_; }
  /// 1 for the formula, and 2 for its numbers too.
  int hintsGiven() const { return hints_; }
  bool wasHelped() const { return helped_; }
  /// Of the wrong tries so far, one of the kind that there were most of. Null if there were none.
  const Entry* commonestMistake() const;
  /// In marking: the first value that is wrong of itself.
  const Entry* firstWrong() const;

  /// Returns false, and does nothing, for a text that is no number.
  bool enter(const std::string& text);
  /// The formula, then its numbers, then the answer.
  void giveHint();
  void showAnswer();
  /// In marking any field can be gone to.
  void moveTo(std::size_t position);

 private:
  std::vector<Entry> entriesBefore(std::size_t position) const;
  void accept(Entry entry);

  const Run* run_;
  Purpose purpose_;
  std::vector<Field> fields_;
  std::vector<std::optional<Entry>> entries_;
  std::size_t position_ = 0;
  std::optional<Entry> refused_;
  std::vector<Entry> mistakes_;
  int hints_ = 0;
  bool helped_ = false;
};

}  // namespace raystep::app
