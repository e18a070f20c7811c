#pragma once

#include <exception>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "i18n/catalogue.h"
#include "raystep/refusal.h"

namespace raystep::app {

/// An error or a notice, with the place that it is about.
struct Remark {
  Message message;
  std::size_t line = 0;  ///< Counted from 1; 0 for none.
  std::string source{};  ///< A file's name or an option; empty for none.
  std::size_t page = 0;  ///< Of a lesson, counted from 1; 0 for none.

  /// "maze.cub, line 3: ..."
  std::string in(const Catalogue& words) const;
};

using Notices = std::vector<Remark>;

/// Bad input, or a file that could not be read or written.
class Problem : public std::exception {
 public:
  explicit Problem(Message message, std::size_t line = 0, std::string source = {})
      : remark{std::move(message), line, std::move(source)} {}
  static Problem onPage(Message message, std::size_t page) {
    Problem problem(std::move(message));
    problem.remark.page = page;
    return problem;
  }

  const char* what() const noexcept override { return remark.message.key.c_str(); }

  Remark remark;
};

Message describe(const Refusal& refusal);
Message describe(const std::error_code& code);

/// Runs `action`, and turns whatever it refuses into a `Problem` about `source`.
template <typename Action>
auto about(const std::string& source, Action action) {
  try {
    return action();
  } catch (Problem& problem) {
    if (problem.remark.source.empty()) problem.remark.source = source;
    throw;
  } catch (const Refusal& refusal) {
    throw Problem(describe(refusal), 0, source);
  } catch (const std::system_error& error) {
    throw Problem(describe(error.code()), 0, source);
  }
}

/// Runs `action`, and returns why it failed, if it did.
template <typename Action>
std::optional<Remark> failureOf(Action action) {
  try {
    about({}, action);
    return std::nullopt;
  } catch (const Problem& problem) {
    return problem.remark;
  }
}

}  // namespace raystep::app
