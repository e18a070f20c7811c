#pragma once

#include <exception>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "base/language/catalogue.h"
#include "raystep/refusal.h"

namespace raystep::app {

/// An error or a notice, with the place that it is about.
struct Notice {
  Message message;
  std::size_t line = 0;  ///< Counted from 1; 0 for none.
  std::string source{};  ///< A file's name or an option; empty for none.
  std::size_t page = 0;  ///< Of a lesson, counted from 1; 0 for none.

  /// "maze.cub, line 3: ..."
  std::string in(const Catalogue& words) const;
};

using Notices = std::vector<Notice>;

/// Bad input, or a file that could not be read or written.
class UserError : public std::exception {
 public:
  explicit UserError(Message message, std::size_t line = 0, std::string source = {})
      : notice{std::move(message), line, std::move(source)} {}
  static UserError onPage(Message message, std::size_t page) {
    UserError error(std::move(message));
    error.notice.page = page;
    return error;
  }

  const char* what() const noexcept override { return notice.message.key.c_str(); }

  Notice notice;
};

/// For a file's key that holds none of its choices.
[[noreturn]] void refuseChoice(const char* key, const std::vector<std::string>& choices,
                               std::string_view found);

Message describe(const Refusal& refusal);
Message describe(const std::error_code& code);

/// Runs `action`, and turns whatever it refuses into a `UserError` about `source`.
template <typename Action>
auto withErrorContext(const std::string& source, Action action) {
  try {
    return action();
  } catch (UserError& error) {
    if (error.notice.source.empty()) error.notice.source = source;
    throw;
  } catch (const Refusal& refusal) {
    throw UserError(describe(refusal), 0, source);
  } catch (const std::system_error& error) {
    throw UserError(describe(error.code()), 0, source);
  }
}

/// Runs `action`, and returns why it failed, if it did.
template <typename Action>
std::optional<Notice> failureOf(Action action) {
  try {
    withErrorContext({}, action);
    return std::nullopt;
  } catch (const UserError& error) {
    return error.notice;
  }
}

}  // namespace raystep::app
