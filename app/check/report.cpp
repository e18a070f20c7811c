#include "check/report.h"

#include <cmath>
#include <span>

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

std::string inWords(const Fault& fault, const Catalogue& words) {
  const LogField field = fault.difference.value_or(ValueMismatch{}).field;
  const bool isOfDirection =
      field == Variable::RayDirLen || field == Variable::URayDirX || field == Variable::URayDirY;
  return isOfDirection ? words.say("part.direction") : inWords(fault.part, words);
}

/// What the student is to do about the first stage that is not done.
Message nextStep(const Diagnosis& diagnosis, const Catalogue& words) {
  const int done = diagnosis.starter->stagesDone;
  if (done == stageCount) return {"stage.finished"};
  const StageInfo& stage = allStages.at(done);
  const bool isWritten = done < diagnosis.starter->program.stagesWritten;
  const char* key = diagnosis.fault ? "stage.mend" : isWritten ? "stage.noWall" : "stage.next";
  // A fault in the camera is in code that the student was given, not in the stage's function.
  const bool isInCamera = diagnosis.fault && diagnosis.fault->part == Part::Camera;
  return {key,
          {{"number", done + 1},
           {"name", words.say(stage.nameKey)},
           {"function", isInCamera ? "aimColumn" : stage.function}}};
}

/// Puts a starter's progress before any fault.
void addStages(Report& report, const Diagnosis& diagnosis, const Catalogue& words) {
  const int done = diagnosis.starter->stagesDone;
  std::vector<std::string> lines;
  const auto name = [&words](const StageInfo& stage) { return words.say(stage.nameKey); };
  const std::string names = joined(mapped(std::span(allStages).first(done), name), ", ");
  if (done > 0) lines.push_back(words.say("stage.done", {{"names", names}}));
  lines.push_back(words.say(nextStep(diagnosis, words)));
  report.headline = words.say("stage.count", {{"done", done}, {"stages", stageCount}});
  report.findings.insert(report.findings.begin(), lines.begin(), lines.end());
}

using ReportJson = nlohmann::ordered_json;

ReportJson jsonValueOf(LogField field, double value) {
  if (field == Variable::Side) return value == 0 ? "x" : value == 1 ? "y" : "?";
  if (field == Variable::Hit) return value != 0;
  constexpr std::array faces{"north", "south", "west", "east"};
  if (field == Extra::Face) return faces.at(static_cast<std::size_t>(value));
  return std::isnan(value) ? ReportJson("nan") : ReportJson(numberJson(value));
}

}  // namespace

Report reportOn(const Diagnosis& diagnosis, const Catalogue& words) {
  Report report;
  for (const Fault& suspect : diagnosis.suspects)
    report.suspects.push_back(words.say("check.suspect", {{"part", inWords(suspect.part, words)}}) +
                              ' ' + words.say(suspect.sentences));
  Placeholders counts{{"rays", diagnosis.rays}, {"differing", diagnosis.differing}};
  if (diagnosis.fault) {
    counts.emplace_back("part", inWords(*diagnosis.fault, words));
    report.headline =
        words.say(diagnosis.differing > 0 ? "check.differs" : "check.differsBetweenFrames", counts);
    for (const Message& sentence : diagnosis.fault->sentences)
      report.findings.push_back(words.say(sentence));
  } else if (!diagnosis.starter) {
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
  if (diagnosis.starter) addStages(report, diagnosis, words);
  if (diagnosis.lode) report.details.push_back(words.say("check.lode"));
  for (const Message& note : diagnosis.notes) report.details.push_back(words.say(note));
  if (diagnosis.matches() && !diagnosis.untested.empty() && !diagnosis.usesTan &&
      !diagnosis.starter)
    report.details.push_back(
        words.say("check.untested", {{"names", mistakeNames(diagnosis.untested, words)}}));
  return report;
}

std::string reportText(const Diagnosis& diagnosis, const Catalogue& words) {
  const Report report = reportOn(diagnosis, words);
  std::string text = report.suspects.empty() ? "" : joined(report.suspects, "\n") + "\n\n";
  text += report.headline + '\n' + joined(report.findings, "\n") + '\n';
  if (const Mistake* mistake = diagnosis.mistake)
    text += '\n' + std::string(mistake->id) + ": " + words.say(mistake->why()) + '\n';
  if (diagnosis.patch) {
    for (const std::string_view line : split(diagnosis.patch->wrong, '\n'))
      text += "  - " + std::string(line) + '\n';
    for (const std::string_view line : split(diagnosis.patch->right, '\n'))
      text += "  + " + std::string(line) + '\n';
  }
  return report.details.empty() ? text : text + '\n' + joined(report.details, "\n") + '\n';
}

std::string reportJson(const Diagnosis& diagnosis, const Catalogue& words) {
  ReportJson json;
  const auto add = [&json](const char* key, const ReportJson& value, bool known = true) {
    json[key] = known ? value : ReportJson();
  };
  const auto idOf = [](const Mistake* mistake) { return std::string(mistake->id); };
  const Diagnosis::Culprit culprit = diagnosis.culprit.value_or(Diagnosis::Culprit{});
  const ValueMismatch difference = culprit.difference.value_or(ValueMismatch{});
  const bool hasValue = culprit.difference.has_value();
  const Fault fault = diagnosis.fault.value_or(Fault{});
  add("verdict", diagnosis.matches() ? "matches" : "differs");
  if (diagnosis.starter) {
    add("stages", stageCount);
    add("stagesDone", diagnosis.starter->stagesDone);
  }
  add("part", nameOf(fault.part), !diagnosis.matches());
  add("axis", fault.axis == Axis::X ? "x" : "y", fault.axis.has_value());
  add("suspects", mapped(diagnosis.suspects, [](const Fault& one) { return nameOf(one.part); }));
  add("rays", diagnosis.rays);
  add("differing", diagnosis.differing);
  add("ray", culprit.ray, !diagnosis.matches());
  add("convention", diagnosis.lode ? "lode" : "normalised");
  add("iteration", difference.iteration, !diagnosis.matches());
  add("variable", std::string(difference.field.name()), hasValue);
  add("expected", jsonValueOf(difference.field, difference.expected), hasValue);
  add("got", jsonValueOf(difference.field, difference.got), hasValue);
  add("line", culprit.line, !diagnosis.matches());
  add("mistake", diagnosis.mistake == nullptr ? ReportJson() : ReportJson(idOf(diagnosis.mistake)));
  add("alsoFits", mapped(diagnosis.alsoFits, idOf));
  add("untested", mapped(diagnosis.untested, idOf));
  add("untestedParts", mapped(diagnosis.untestedParts, [](Part part) { return nameOf(part); }));
  add("untestedDirections", diagnosis.untestedDirections);
  add("notes", mapped(diagnosis.notes, [&](const Message& note) { return words.say(note); }));
  return json.dump(2) + '\n';
}

}  // namespace raystep::app
