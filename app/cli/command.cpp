#include "cli/command.h"

#include <algorithm>

#include "base/language/numbers.h"
#include "base/language/text.h"

namespace raystep::app {

void ParsedCommand::refuse(const char* key, const std::string& option, Placeholders more) const {
  more.emplace_back("found", excerpt(text(option).value_or("")));
  throw UserError({key, std::move(more)}, 0, option);
}

std::vector<double> ParsedCommand::numbers(const std::string& option, std::size_t count,
                                           const char* faultKey) const {
  const std::string value = text(option).value();
  const auto parsed = mapped(split(value, ','), parseNumber);
  if (parsed.size() != count || contains(parsed, std::nullopt)) refuse(faultKey, option);
  return mapped(parsed, [](std::optional<double> one) { return *one; });
}

std::optional<std::string> ParsedCommand::text(std::string_view option) const {
  const auto found = given.find(option);
  return found == given.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Path> ParsedCommand::path(std::string_view option) const {
  const std::optional<std::string> value = text(option);
  return value ? std::optional(pathFromUtf8(*value)) : std::nullopt;
}

std::optional<double> ParsedCommand::number(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  const std::optional<double> parsed = parseNumber(*text(option));
  if (!parsed) refuse("usage.needsNumber", option);
  return parsed;
}

std::optional<Vec2> ParsedCommand::pair(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  const std::vector<double> parts = numbers(option, 2, "usage.needsPair");
  return Vec2{parts[0], parts[1]};
}

std::optional<int> ParsedCommand::whole(const std::string& option, int low, int high) const {
  const std::optional<std::string> value = text(option);
  if (!value) return std::nullopt;
  const std::optional<int> parsed = parseWhole(*value, low, high);
  if (!parsed) refuse("usage.needsWhole", option, {{"low", low}, {"high", high}});
  return parsed;
}

std::optional<Cell> ParsedCommand::size(const std::string& option) const {
  const std::optional<std::string> value = text(option);
  if (!value) return std::nullopt;
  const std::vector<std::string_view> parts = split(*value, ',');
  const std::optional<int> width = parseWhole(parts.front(), 1, maxScreenSide);
  const std::optional<int> height = parseWhole(parts.back(), 1, maxScreenSide);
  if (parts.size() != 2 || !width || !height)
    refuse("usage.needsSize", option, {{"high", maxScreenSide}});
  return Cell{*width, *height};
}

std::size_t ParsedCommand::choice(const std::string& option,
                                  const std::vector<std::string>& choices) const {
  const std::string value = text(option).value_or(choices.front());
  const auto found = std::find(choices.begin(), choices.end(), value);
  if (found == choices.end())
    refuse("usage.needsChoice", option, {{"choices", joined(choices, ", ")}});
  return static_cast<std::size_t>(found - choices.begin());
}

bool ParsedCommand::hasAnyOf(const std::vector<Option>& options) const {
  return anyWhere(options, [this](const Option& option) { return has(option.name); });
}

Path ParsedCommand::output() const {
  Path target = path("-o").value();
  refuseInputs(target);
  return target;
}

void ParsedCommand::refuseInputs(const Path& target) const {
  std::vector<std::string> inputs = scenes;
  for (const char* option : {"FILE", "--students"}) inputs.push_back(text(option).value_or(""));
  for (const std::string& input : inputs) {
    std::error_code ignored;
    if (std::filesystem::equivalent(pathFromUtf8(input), target, ignored))
      throw UserError({"file.sameAsInput"}, 0, toUtf8(target));
  }
}

}  // namespace raystep::app
