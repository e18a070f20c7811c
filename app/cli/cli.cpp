#include "cli/cli.h"

#include <CLI/CLI.hpp>

#include "base/language/text.h"
#include "cli/command.h"
#include "cli/help.h"

namespace raystep::app {
namespace {

using Arguments = std::vector<std::string>;

std::vector<Command> allCommands() {
  std::vector<Command> commands{windowCommand(),  traceCommand(),     renderCommand(),
                                convertCommand(), worksheetCommand(), starterCommand(),
                                checkCommand()};
  commands.front().options.push_back({"--licenses", "", "option.licenses"});
  for (Command& command : commands)
    command.options.insert(command.options.end(), {{"--lang", "tr|en", "option.lang"},
                                                   {"--help", "", "option.help"},
                                                   {"--version", "", "option.version"}});
  return commands;
}

/// Read before anything else, since even a usage error is worded in it.
Language languageFor(const Arguments& arguments, const UserEnvironment& user) {
  std::optional<Language> language;
  // Damaged settings must not stop a command. The window reports them.
  failureOf([&] { language = loadSettings(user.settingsFolder).language; });
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    std::string_view code;
    if (arguments[i].starts_with("--lang=")) code = std::string_view(arguments[i]).substr(7);
    if (i > 0 && arguments[i - 1] == "--lang") code = arguments[i];
    if (languageFromCode(code)) language = languageFromCode(code);
  }
  return language.value_or(languageOfLocale(user.locale));
}

/// Takes the command's name out of the arguments. Only --lang may come before it.
const Command& takeCommand(Arguments& arguments, const std::vector<Command>& commands) {
  std::size_t at = 0;
  if (!arguments.empty() && arguments[0].starts_with("--lang"))
    at = arguments[0] == "--lang" ? 2 : 1;
  for (const Command& command : commands) {
    if (at < arguments.size() && !command.name.empty() && arguments[at] == command.name) {
      arguments.erase(arguments.begin() + static_cast<std::ptrdiff_t>(at));
      return command;
    }
  }
  return commands.front();
}

const char* aliasOf(const std::string& name) {
  if (name == "-o") return ",--output";
  return name == "--help" ? ",-h" : "";
}

void parse(const Command& command, const Arguments& arguments, ParsedCommand& call) {
  CLI::App app;
  app.set_help_flag();  // Raystep's own help is in two languages.
  app.allow_extras();
  app.allow_windows_style_options(false);
  for (const Option& option : command.options) {
    const std::string names = option.name + aliasOf(option.name);
    const bool isFlag = option.name[0] == '-' && option.valueName.empty();
    if (option.name.ends_with("...")) {
      app.add_option("SCENES", call.scenes);
      continue;
    }
    CLI::Option* added = isFlag ? app.add_flag(names) : app.add_option(names);
    if (option.name[0] == '-') added->take_last();
  }
  try {
    app.parse(Arguments(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError&) {
    // Extras are allowed and values are plain text, so only a last option with no value is left.
    throw UserError({"usage.needsValue"}, 0, arguments.back());
  }
  for (const std::string& extra : app.remaining()) {
    if (extra == "--") continue;
    throw UserError({extra.starts_with('-') ? "usage.unknownOption" : "usage.extraArgument",
                     {{"found", excerpt(extra)}, {"usage", usageOf(command)}}});
  }
  for (const Option& option : command.options) {
    if (option.name.ends_with("...")) continue;
    const CLI::Option* parsed = app.get_option(option.name);
    if (parsed->count() > 0) call.given[option.name] = parsed->results().back();
  }
}

int run(Arguments arguments, ParsedCommand& call) {
  const std::vector<Command> commands = allCommands();
  const Command& command = takeCommand(arguments, commands);
  parse(command, arguments, call);
  call.choice("--lang", {"tr", "en"});
  if (call.has("--help") || call.has("--version")) {
    call.environment.out << (call.has("--help") ? helpFor(command, commands, call.words)
                                                : "raystep " RAYSTEP_VERSION "\n");
    return exitDone;
  }
  for (const Option& option : command.options) {
    if (option.required && !call.has(option.name) && !call.has("--header"))
      throw UserError({"usage.missing", {{"name", option.name}, {"usage", usageOf(command)}}});
  }
  const int status = command.run(call);
  if (!call.environment.out.flush()) throw UserError({"usage.cannotPrint"});
  return status;
}

}  // namespace

int runCommandLine(const std::vector<std::string>& arguments, const CliEnvironment& environment) {
  ParsedCommand call{environment, Catalogue::of(languageFor(arguments, environment.user)), {}};
  int status = exitBadInput;
  try {
    if (const auto failure = failureOf([&] { status = run(arguments, call); }))
      environment.err << "raystep: " << failure->in(call.words) << '\n';
  } catch (const std::exception& error) {
    const Message fault{"usage.internalError", {{"cause", excerpt(error.what(), 120)}}};
    environment.err << "raystep: " << call.words.say(fault) << '\n';
    return exitInternalError;
  }
  return status;
}

}  // namespace raystep::app
