#include "check/report.h"

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/json.h"
#include "methods/explain/value.h"

namespace raystep::app {
namespace {

std::string mistakeNames(const std::vector<const Mistake*>& mistakes, std::size_t from,
                         const Catalogue& words) {
  std::vector<std::string> names;
  for (std::size_t i = from; i < mistakes.size(); ++i)
    names.push_back(words.say(mistakes[i]->name()));
  return joined(names, "; ");
}

Message differenceInWords(const Diagnosis::Culprit& culprit) {
  const Difference& difference = culprit.difference;
  const int decimals =
      std::max(4, decimalsToSeparate(difference.expected, difference.got).value_or(allDecimals));
  const auto show = [&](double value) {
    const std::optional<Variable> variable = difference.field.variable();
    return variable == Variable::Side ? showValue(*variable, value, 0)
                                      : showNumber(value, decimals);
  };
  const char* key = difference.iteration == 0 ? "check.differsInSetUp" : "check.differsInLoop";
  if (difference.field == Variable::Hit)
    key = difference.expected == 0 ? "check.stopsEarly" : "check.passesWall";
  if (difference.field == Variable::MaxRayLength) key = "check.passesRange";
  return {key,
          {{"line", std::to_string(difference.line)},
           {"iteration", std::to_string(difference.iteration)},
           {"name", std::string(difference.field.name())},
           {"expected", show(difference.expected)},
           {"got", show(difference.got)}}};
}

std::string jsonValueOf(Field field, double value) {
  if (field == Variable::Side) return value == 0 ? R"("x")" : R"("y")";
  if (field == Variable::Hit) return value == 0 ? "false" : "true";
  return std::isnan(value) ? R"("nan")" : jsonNumber(value);
}

std::string jsonIds(const std::vector<const Mistake*>& mistakes, std::size_t from) {
  std::vector<std::string> ids;
  for (std::size_t i = from; i < mistakes.size(); ++i) ids.push_back(jsonString(mistakes[i]->id));
  return '[' + joined(ids, ", ") + ']';
}

}  // namespace

Report reportOn(const Diagnosis& diagnosis, const Catalogue& words) {
  Report report{words.say(diagnosis.matches() ? "check.matches" : "check.differs",
                          {{"rays", std::to_string(diagnosis.rays)},
                           {"differing", std::to_string(diagnosis.differing)}})};
  if (diagnosis.matches()) {
    report.findings.push_back(words.say("check.lookElsewhere"));
  } else {
    report.findings.push_back(words.say(differenceInWords(*diagnosis.culprit)));
    report.findings.push_back(
        diagnosis.fitting.empty()
            ? words.say("check.noKnownMistake")
            : words.say("check.mistake", {{"name", words.say(diagnosis.fitting[0]->name())}}));
  }
  if (diagnosis.fitting.size() > 1) {
    report.details.push_back(
        words.say("check.alsoFits", {{"names", mistakeNames(diagnosis.fitting, 1, words)}}));
  }
  if (diagnosis.lode) report.details.push_back(words.say("check.lode"));
  for (const Message& note : diagnosis.notes) report.details.push_back(words.say(note));
  if (diagnosis.matches() && !diagnosis.untested.empty()) {
    report.details.push_back(
        words.say("check.untested", {{"names", mistakeNames(diagnosis.untested, 0, words)}}));
  }
  return report;
}

std::string reportText(const Diagnosis& diagnosis, const Catalogue& words) {
  const Report report = reportOn(diagnosis, words);
  std::string text = report.headline + '\n' + joined(report.findings, "\n") + '\n';
  if (!diagnosis.fitting.empty()) {
    const Mistake& mistake = *diagnosis.fitting[0];
    text += '\n' + std::string(mistake.id) + ": " + words.say(mistake.why()) + '\n';
    for (const std::string_view line : split(mistake.wrongCode, '\n'))
      text += "  - " + std::string(line) + '\n';
    for (const std::string_view line : split(mistake.rightCode, '\n'))
      text += "  + " + std::string(line) + '\n';
  }
  return report.details.empty() ? text : text + '\n' + joined(report.details, "\n") + '\n';
}

std::string reportJson(const Diagnosis& diagnosis, const Catalogue& words) {
  std::vector<std::string> members;
  const auto add = [&members](const char* key, const std::string& value) {
    members.push_back(jsonString(key) + ": " + value);
  };
  const auto ifDiffers = [&diagnosis](const std::string& value) {
    return diagnosis.matches() ? "null" : value;
  };
  const Difference difference = diagnosis.culprit ? diagnosis.culprit->difference : Difference{};
  add("verdict", jsonString(diagnosis.matches() ? "matches" : "differs"));
  add("rays", std::to_string(diagnosis.rays));
  add("differing", std::to_string(diagnosis.differing));
  add("ray", diagnosis.culprit ? std::to_string(diagnosis.culprit->ray) : "null");
  add("convention", jsonString(diagnosis.lode ? "lode" : "normalised"));
  add("iteration", ifDiffers(std::to_string(difference.iteration)));
  add("variable", ifDiffers(jsonString(difference.field.name())));
  add("expected", ifDiffers(jsonValueOf(difference.field, difference.expected)));
  add("got", ifDiffers(jsonValueOf(difference.field, difference.got)));
  add("line", ifDiffers(std::to_string(difference.line)));
  add("mistake", diagnosis.fitting.empty() ? "null" : jsonString(diagnosis.fitting[0]->id));
  add("alsoFits", jsonIds(diagnosis.fitting, 1));
  add("untested", jsonIds(diagnosis.untested, 0));
  std::vector<std::string> notes;
  for (const Message& note : diagnosis.notes) notes.push_back(jsonString(words.say(note)));
  add("notes", '[' + joined(notes, ", ") + ']');
  return "{\n  " + joined(members, ",\n  ") + "\n}\n";
}

std::string linesToAdd(const Catalogue& words) {
  const auto comment = [&words](const char* key) { return "/* " + words.say(key) + " */\n"; };
  return comment("check.print.before") +
         "printf(\"RAY posX=%.17g posY=%.17g rayDirX=%.17g rayDirY=%.17g\\n\",\n"
         "       POS_X, POS_Y, RAY_DIR_X, RAY_DIR_Y);\n" +
         comment("check.print.inside") +
         "printf(\"mapX=%d mapY=%d sideDistX=%.17g sideDistY=%.17g\\n\",\n"
         "       MAP_X, MAP_Y, SIDE_DIST_X, SIDE_DIST_Y);\n" +
         comment("check.print.after") + "printf(\"HIT perpWallDist=%.17g\\n\", PERP_WALL_DIST);\n" +
         comment("check.print.exit") + "exit(0);\n";
}

StepPlace placeOf(const Difference& difference) {
  if (difference.field == Variable::MaxRayLength) return {5, difference.iteration};
  const std::optional<Variable> variable = difference.field.variable();
  const int first = variable ? infoOf(*variable).firstStep : 7;
  return {difference.iteration == 0 ? std::min(first, 3) : std::max(first, 4),
          difference.iteration};
}

}  // namespace raystep::app
