#include "check/diagnosis/diagnosis.h"

#include <algorithm>

#include "base/error.h"
#include "check/diagnosis/evidence.h"
#include "check/diagnosis/ray_starts.h"
#include "check/diagnosis/theories.h"

namespace raystep::app {
namespace {

using Kind = Finding::Kind;

bool couldShow(const Mistake& mistake, const Theory& right, const std::vector<Finding>& findings) {
  const CameraClues& camera = right.evidence->camera;
  if (mistake.raycaster.rayOfColumn != right.raycaster.rayOfColumn)
    return camera.evenOnPlane || camera.equalAngles;
  Theory wrong = withMistake(right, &mistake);
  wrong.exactTies = mistake.stepNumber == 4;
  for (std::size_t index = 0; index < findings.size(); ++index) {
    const Finding finding = judge(wrong, index);
    const Difference& a = finding.difference;
    const Difference& b = findings[index].difference;
    if (finding.kind != findings[index].kind || a.iteration != b.iteration || a.field != b.field)
      return true;
  }
  return false;
}

Diagnosis::Culprit culpritOf(const Theory& theory, std::size_t index, Difference difference) {
  const Evidence& evidence = *theory.evidence;
  const Record& logged = evidence.log.rays[index].inputs;
  Inputs inputs = inputsOf(logged, evidence.map.scene.inputs);
  const Printed* range = logged.find(Variable::MaxRayLength);
  inputs.maxRayLength =
      range != nullptr && range->value > 0 && std::isfinite(range->value)
          ? range->value
          : evidence.map.range.value_or(defaultRange(evidence.map.scene.grid, inputs));
  if (evidence.exchanged) difference.field = difference.field.partner();
  if (evidence.exchanged && difference.field == Variable::Side) {
    difference.expected = 1 - difference.expected;
    difference.got = 1 - difference.got;
  }
  return {index, inputs, difference, evidence.exchanged};
}

void addNotes(Diagnosis& diagnosis, const Theory& theory, const std::vector<Finding>& findings) {
  const Evidence& evidence = *theory.evidence;
  const RayLog& log = evidence.log;
  const auto any = [&findings](auto test) {
    return std::any_of(findings.begin(), findings.end(), test);
  };
  const auto note = [&diagnosis](bool due, const char* key) {
    if (due) diagnosis.notes.push_back({key, {{"count", std::to_string(diagnosis.rays)}}});
  };
  const auto untested = [&diagnosis](std::string_view id) {
    return std::count(diagnosis.untested.begin(), diagnosis.untested.end(), findMistake(id)) > 0;
  };
  note(!log.has(Variable::RayPosX) || !log.has(Variable::RayDirX), "check.note.sceneRay");
  note(evidence.exchanged, "check.note.exchanged");
  note(theory.sidesSwapped, "check.note.sidesSwapped");
  note(any([](const Finding& finding) { return finding.passedDoor; }), "check.note.doors");
  note(any([](const Finding& finding) { return finding.kind == Kind::TooCoarse; }),
       "check.note.coarse");
  note(log.tooLong, "check.note.tooLong");
  note(!log.tooLong && (log.lastRayEmpty || findings.back().kind == Kind::StopsShort),
       "check.note.cutOff");
  note(evidence.camera.equalAngles, "check.note.equalAngles");
  note(diagnosis.matches() && untested("wrong-first-line") && startsAtCellCentres(evidence),
       "check.note.move");
}

Diagnosis diagnosisUnder(const Theory& theory, std::vector<const Mistake*> fitting) {
  Diagnosis diagnosis{.lode = theory.lode, .fitting = std::move(fitting)};
  std::vector<Finding> findings;
  for (std::size_t index = 0; index < rayCount(theory); ++index) {
    const Finding& finding = findings.emplace_back(judge(theory, index));
    if (finding.kind == Kind::Agrees || finding.kind == Kind::Differs) ++diagnosis.rays;
    if (finding.kind == Kind::Differs && diagnosis.differing++ == 0) {
      diagnosis.culprit = culpritOf(theory, index, finding.difference);
    }
  }
  if (diagnosis.rays == 0)
    throw UserError({findings.back().kind == Kind::StopsShort ? "log.cutOff" : "log.coarse"});
  for (const Mistake& mistake : mistakesInLogs()) {
    // With the axes exchanged, swapped indices are the one thing that the log cannot rule out.
    const bool inDoubt = mistake.stepNumber == 6 && theory.evidence->exchanged &&
                         theory.evidence->log.has(Variable::RayPosX);
    const bool shown = std::count(diagnosis.fitting.begin(), diagnosis.fitting.end(), &mistake) > 0;
    if (!shown && (inDoubt || !couldShow(mistake, theory, findings)))
      diagnosis.untested.push_back(&mistake);
  }
  addNotes(diagnosis, theory, findings);
  return diagnosis;
}

Diagnosis diagnoseAsRead(const RayLog& log, const CheckedMap& map) {
  const Evidence straight = gatherEvidence(log, map, false).value();
  const std::optional<Evidence> exchanged = gatherEvidence(log, map, true);
  std::vector<Theory> theories = theoriesFor(straight);
  if (exchanged && !surelySwappedIndices(straight, *exchanged)) {
    const std::vector<Theory> more = theoriesFor(*exchanged);
    theories.insert(theories.end(), more.begin(), more.end());
  }
  std::optional<Theory> cutOff;
  for (const Theory& theory : theories) {
    if (!explainsLog(theory)) continue;
    if (comparesAnyRay(theory)) return diagnosisUnder(theory, {});
    cutOff = cutOff.value_or(theory);
  }
  if (cutOff) return diagnosisUnder(*cutOff, {});

  std::vector<const Mistake*> fitting;
  std::optional<Theory> chosen;
  for (const Mistake& mistake : mistakesInLogs()) {
    const std::optional<Theory> theory = reproduce(mistake, theories);
    if (theory) fitting.push_back(&mistake);
    if (!chosen) chosen = theory;
  }
  // More likely pixels, or another map, than a fault in the program.
  const bool offMap =
      log.has(Variable::RayPosX) && startsOutsideGrid(straight) &&
      (!exchanged || startsOutsideGrid(*exchanged)) &&
      inputsOf(log.rays[0].inputs, map.scene.inputs).rayPos != map.scene.inputs.rayPos;
  if (!chosen && offMap) throw UserError({"log.outsideMap"}, log.rays[0].inputs.line);
  if (!chosen) return diagnosisUnder(closestOf(theories), {});
  Diagnosis diagnosis = diagnosisUnder(withMistake(*chosen, nullptr), std::move(fitting));
  diagnosis.asWritten = chosen->mistake;
  return diagnosis;
}

}  // namespace

Diagnosis diagnose(RayLog log, const CheckedMap& map) {
  trustScenesInputs(log, map.scene.inputs);
  Diagnosis diagnosis = diagnoseAsRead(log, map);
  if (diagnosis.matches() || !diagnosis.fitting.empty()) return diagnosis;
  // A position printed shorter than the rest would put nearly every first sideDist off.
  const bool allOff = 2 * diagnosis.differing > diagnosis.rays &&
                      (diagnosis.rays > 2 || diagnosis.culprit->difference.iteration <= 1);
  if ((log.has(Variable::SideDistX) && !allOff) || !distrustPosition(log)) return diagnosis;
  Diagnosis lenient = diagnoseAsRead(log, map);
  lenient.notes.push_back({"check.note.shortPosition"});
  return lenient.matches() || !lenient.fitting.empty() ? lenient : diagnosis;
}

}  // namespace raystep::app
