#include "check/report.h"

#include <cmath>

#include "base/language/text.h"
#include "formats/json.h"

namespace raystep::app {
namespace {

std::string mistakeNames(const std::vector<const Mistake*>& mistakes, const Catalogue& words) {
  return joined(mapped(mistakes, [&words](const Mistake* one) { return words.say(one->name()); }),
                "; ");
}

std::string inWords(Part part, const Catalogue& words) { return words.say("part." + nameOf(part)); }

void addUntested(Report& report, const Diagnosis& diagnosis, const Catalogue& words) {
  const auto add = [&](const char* key, const std::string& names) {
    if (!names.empty()) report.findings.push_back(words.say(key, {{"names", names}}));
  };
  const auto direction = [&words](const std::string& name) { return words.say("compass." + name); };
  const auto part = [&words](Part untested) { return inWords(untested, words); };
  add("check.untestedDirections", joined(mapped(diagnosis.untestedDirections, direction), ", "));
  add("check.untestedParts", joined(mapped(diagnosis.untestedParts, part), ", "));
  report.findings.push_back(words.say("check.neverChecked"));
}

std::string jsonValueOf(LogField field, double value) {
  if (field == Variable::Side) return value == 0 ? R"("x")" : R"("y")";
  if (field == Variable::Hit) return value == 0 ? "false" : "true";
  constexpr std::array faces{"north", "south", "west", "east"};
  if (field == Extra::Face) return jsonString(faces.at(static_cast<std::size_t>(value)));
  return std::isnan(value) ? R"("nan")" : jsonNumber(value);
}

template <typename Item, typename TextOf>
std::string jsonList(const std::vector<Item>& items, TextOf textOf) {
  return '[' + joined(mapped(mapped(items, textOf), jsonString), ", ") + ']';
}

}  // namespace

Report reportOn(const Diagnosis& diagnosis, const Catalogue& words) {
  Report report;
  for (const Fault& suspect : diagnosis.suspects)
    report.suspects.push_back(words.say("check.suspect", {{"part", inWords(suspect.part, words)}}) +
                              ' ' + words.say(suspect.sentences));
  Placeholders counts{{"rays", diagnosis.rays}, {"differing", diagnosis.differing}};
  if (diagnosis.fault) {
    counts.emplace_back("part", inWords(diagnosis.fault->part, words));
    report.headline =
        words.say(diagnosis.differing > 0 ? "check.differs" : "check.differsBetweenFrames", counts);
    for (const Message& sentence : diagnosis.fault->sentences)
      report.findings.push_back(words.say(sentence));
    const bool isWall = diagnosis.fault->part == Part::Wall;
    const bool isUnexplained =
        diagnosis.fault->part == Part::Distance && report.findings.size() == 1;
    if (diagnosis.usesTan && (isWall || isUnexplained))
      report.findings.push_back(words.say("check.wall.withTan"));
    if (isWall && diagnosis.mistake == nullptr)
      report.findings.push_back(words.say("check.wall.sameMap"));
  } else {
    report.headline =
        words.say(diagnosis.suspects.empty() ? "check.matches" : "check.otherwiseMatches", counts);
    addUntested(report, diagnosis, words);
  }
  if (diagnosis.mistake != nullptr)
    report.findings.push_back(
        words.say("check.mistake", {{"name", words.say(diagnosis.mistake->name())}}));
  if (!diagnosis.alsoFits.empty())
    report.details.push_back(
        words.say("check.alsoFits", {{"names", mistakeNames(diagnosis.alsoFits, words)}}));
  if (diagnosis.lode) report.details.push_back(words.say("check.lode"));
  for (const Message& note : diagnosis.notes) report.details.push_back(words.say(note));
  if (diagnosis.matches() && !diagnosis.untested.empty() && !diagnosis.usesTan)
    report.details.push_back(
        words.say("check.untested", {{"names", mistakeNames(diagnosis.untested, words)}}));
  return report;
}

std::string reportText(const Diagnosis& diagnosis, const Catalogue& words) {
  const Report report = reportOn(diagnosis, words);
  std::string text = report.suspects.empty() ? "" : joined(report.suspects, "\n") + "\n\n";
  text += report.headline + '\n' + joined(report.findings, "\n") + '\n';
  if (const Mistake* mistake = diagnosis.mistake) {
    text += '\n' + std::string(mistake->id) + ": " + words.say(mistake->why()) + '\n';
    for (const std::string_view line : split(mistake->wrongCode, '\n'))
      text += "  - " + std::string(line) + '\n';
    for (const std::string_view line : split(mistake->rightCode, '\n'))
      text += "  + " + std::string(line) + '\n';
  }
  return report.details.empty() ? text : text + '\n' + joined(report.details, "\n") + '\n';
}

std::string reportJson(const Diagnosis& diagnosis, const Catalogue& words) {
  std::vector<std::string> members;
  const auto add = [&members](const char* key, const std::string& value, bool known = true) {
    members.push_back(jsonString(key) + ": " + (known ? value : "null"));
  };
  const auto idOf = [](const Mistake* mistake) { return mistake->id; };
  const Diagnosis::Culprit culprit = diagnosis.culprit.value_or(Diagnosis::Culprit{});
  const ValueMismatch difference = culprit.difference.value_or(ValueMismatch{});
  const bool hasValue = culprit.difference.has_value();
  const Fault fault = diagnosis.fault.value_or(Fault{});
  add("verdict", jsonString(diagnosis.matches() ? "matches" : "differs"));
  add("part", jsonString(nameOf(fault.part)), !diagnosis.matches());
  add("axis", fault.axis == Axis::X ? R"("x")" : R"("y")", fault.axis.has_value());
  add("suspects", jsonList(diagnosis.suspects, [](const Fault& one) { return nameOf(one.part); }));
  add("rays", std::to_string(diagnosis.rays));
  add("differing", std::to_string(diagnosis.differing));
  add("ray", std::to_string(culprit.ray), !diagnosis.matches());
  add("convention", jsonString(diagnosis.lode ? "lode" : "normalised"));
  add("iteration", std::to_string(difference.iteration), !diagnosis.matches());
  add("variable", jsonString(difference.field.name()), hasValue);
  add("expected", jsonValueOf(difference.field, difference.expected), hasValue);
  add("got", jsonValueOf(difference.field, difference.got), hasValue);
  add("line", std::to_string(culprit.line), !diagnosis.matches());
  add("mistake", diagnosis.mistake == nullptr ? "null" : jsonString(diagnosis.mistake->id));
  add("alsoFits", jsonList(diagnosis.alsoFits, idOf));
  add("untested", jsonList(diagnosis.untested, idOf));
  add("untestedParts", jsonList(diagnosis.untestedParts, [](Part part) { return nameOf(part); }));
  add("untestedDirections", jsonList(diagnosis.untestedDirections, std::identity()));
  add("notes", jsonList(diagnosis.notes, [&](const Message& note) { return words.say(note); }));
  return "{\n  " + joined(members, ",\n  ") + "\n}\n";
}

}  // namespace raystep::app
