#include "check/diagnosis.h"

#include "check/replay/normalised_log.h"
#include "check/verdict.h"

namespace raystep::app {
namespace {

bool walksRight(const Diagnosis& diagnosis) {
  return !diagnosis.fault || diagnosis.fault->part > Part::Distance ||
         (diagnosis.fault->part == Part::Camera);
}

Diagnosis underBestConvention(const RayLog& log, const CheckedMap& map) {
  const std::vector<RatedConvention> rated = rateConventions(log, map);
  if (log.byAngle && rated.size() == 1) throw UserError({"log.angleOnly"});
  const RatedConvention& plain = rated[0];
  const bool hopeless = log.byAngle || (rated.size() > 1 && plain.fit < 0.1);
  std::optional<Diagnosis> asPrinted;
  if (!hopeless) asPrinted = diagnoseUnder(log, map, plain.convention);
  if (asPrinted && walksRight(*asPrinted)) return *asPrinted;

  const RatedConvention* best = &plain;
  for (const RatedConvention& other : rated) {
    if (other.fit <= std::max(log.byAngle ? 0 : 0.2, plain.fit) || other.fit < rated[1].fit - 0.1)
      continue;
    if (best == &plain) best = &other;
    std::optional<Diagnosis> diagnosis;
    failureOf([&] { diagnosis = diagnoseUnder(log, map, other.convention); });
    if (diagnosis && walksRight(*diagnosis)) return *diagnosis;
  }
  // A convention that not all rays bear out is taken only where the plain one is far worse.
  return !asPrinted || (best->fit > 0.6 && plain.fit < 0.45)
             ? diagnoseUnder(log, map, best->convention)
             : *asPrinted;
}

}  // namespace

Diagnosis diagnose(RayLog log, const CheckedMap& map) {
  trustScenesInputs(log, map.scene.inputs);
  Diagnosis diagnosis = underBestConvention(log, map);
  if (walksRight(diagnosis) || diagnosis.mistake != nullptr) return diagnosis;
  // A position printed shorter than the rest would put nearly every first sideDist off.
  const bool allOff =
      2 * diagnosis.differing > diagnosis.rays &&
      (diagnosis.rays > 2 || diagnosis.culprit->difference.value_or(Difference{}).iteration <= 1);
  if ((log.has(Variable::SideDistX) && !allOff) || !distrustPosition(log)) return diagnosis;
  Diagnosis lenient = underBestConvention(log, map);
  lenient.notes.push_back({"check.note.shortPosition"});
  return lenient.matches() || lenient.mistake != nullptr ? lenient : diagnosis;
}

}  // namespace raystep::app
