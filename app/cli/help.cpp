#include "cli/help.h"

#include "draw/fonts.h"

namespace raystep::app {
namespace {

constexpr std::size_t helpColumn = 28;
constexpr double helpWidth = 52;

std::string helpEntry(std::string name, const std::string& description) {
  std::string entry;
  name.insert(0, "  ");
  if (name.size() + 2 > helpColumn) entry = std::exchange(name, {}) + '\n';
  for (const std::string& line :
       wrapText(description, styles::code, helpWidth * textWidth("m", styles::code))) {
    name.resize(helpColumn, ' ');
    entry += std::exchange(name, {}) + line + '\n';
  }
  return entry;
}

std::string spelling(const Option& option) {
  return option.valueName.empty() ? option.name : option.name + ' ' + option.valueName;
}

}  // namespace

std::string usageOf(const Command& command) {
  std::string usage = command.name.empty() ? "raystep" : "raystep " + command.name;
  for (const Option& option : command.options) {
    if (option.required) {
      usage += ' ' + spelling(option);
    } else if (option.name[0] != '-') {
      usage += " [" + option.name + ']';
    }
  }
  return usage;
}

std::string helpFor(const Command& command, const std::vector<Command>& all,
                    const Catalogue& words) {
  std::string help = words.say("usage.heading") + '\n';
  for (const Command& other : all) {
    if (command.name.empty() || other.name == command.name)
      help += helpEntry(usageOf(other), words.say(other.helpKey));
  }
  help += '\n' + words.say("usage.options") + '\n';
  for (const Option& option : command.options)
    help += helpEntry(spelling(option), words.say(option.helpKey));
  return help + '\n' + words.say("usage.exitStatus") + '\n';
}

}  // namespace raystep::app
