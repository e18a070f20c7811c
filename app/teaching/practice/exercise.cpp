#include "teaching/practice/exercise.h"

#include <algorithm>

#include "base/language/numbers.h"
#include "base/language/text.h"

namespace raystep::app {

Exercise::Exercise(const Run& run, Purpose purpose)
    : run_(&run), purpose_(purpose), fields_(fieldsOf(run)), entries_(fields_.size()) {}

std::optional<std::size_t> Exercise::lastWholeStep() const {
  if (done() || purpose_ == Purpose::Marking) return run_->last();
  const std::size_t coming = fields_[position_].step;
  return coming > run_->rowIndex(0) ? std::optional(coming - 1) : std::nullopt;
}

const Entry* Exercise::firstWrong() const {
  for (const std::optional<Entry>& entry : entries_) {
    if (entry && entry->verdict.kind == Verdict::Kind::Wrong) return &*entry;
  }
  return nullptr;
}

const Entry* Exercise::commonestMistake() const {
  const auto causeKeyOf = [](const Entry& entry) {
    return entry.verdict.cause ? entry.verdict.cause->key
                               : std::string(entry.field.value.symbol.name);
  };
  const auto countOf = [&](const Entry& one) {
    return countWhere(mistakes_,
                      [&](const Entry& other) { return causeKeyOf(other) == causeKeyOf(one); });
  };
  const auto most =
      std::max_element(mistakes_.begin(), mistakes_.end(),
                       [&](const Entry& a, const Entry& b) { return countOf(a) < countOf(b); });
  return most == mistakes_.end() ? nullptr : &*most;
}

std::vector<Entry> Exercise::entriesBefore(std::size_t position) const {
  std::vector<Entry> earlier;
  for (std::size_t index = 0; index < position; ++index) {
    // A value that the paper leaves out is taken to be right.
    const Field& field = fields_[index];
    earlier.push_back(
        entries_[index].value_or(Entry{field, {}, field.value.number, {Verdict::Kind::Right}}));
  }
  return earlier;
}

bool Exercise::enter(const std::string& text) {
  const std::optional<double> number = parseQuotient(text);
  if (!number || done()) return false;
  const Field& field = fields_[position_];
  Entry entry{field, std::string(trimmed(text)), *number,
              judge(*run_, field, *number, entriesBefore(position_))};
  if (entry.verdict.kind == Verdict::Kind::Right || purpose_ == Purpose::Marking) {
    accept(std::move(entry));
  } else {
    mistakes_.push_back(entry);
    refused_ = std::move(entry);
  }
  return true;
}

void Exercise::accept(Entry entry) {
  entries_[position_] = std::move(entry);
  moveTo(position_ + 1);
  // In marking, a corrected value changes what the later ones follow from.
  for (std::size_t index = position_; index < entries_.size(); ++index) {
    if (std::optional<Entry>& later = entries_[index])
      later->verdict = judge(*run_, later->field, later->number, entriesBefore(index));
  }
}

void Exercise::giveHint() {
  helped_ = true;
  refused_.reset();
  if (++hints_ > 2) showAnswer();
}

void Exercise::showAnswer() {
  if (done()) return;
  helped_ = true;
  const Field& field = fields_[position_];
  const int decimals = decimalsAskedFor(*run_);
  accept({field,
          showValue(field.value, decimals),
          shownValue(field.value.number, decimals),
          {Verdict::Kind::Right}});
}

void Exercise::moveTo(std::size_t position) {
  position_ = std::min(position, fields_.size());
  refused_.reset();
  hints_ = 0;
}

}  // namespace raystep::app
