// Which side of its wall a ray is drawn with.

#include <map>
#include <string_view>

#include "base/language/numbers.h"
#include "check/parts/drawn_columns.h"

namespace raystep::app {

void testFaces(const DrawnColumns& columns, FaultsAndNotes& verdicts) {
  constexpr std::string_view faceLetters = "NSWE";  // In the order of `WallFace`.
  const std::vector<Drawn> rays = columns.thoseWith(Extra::Face, true);
  const auto faceOnCompass = [&](const Drawn& drawn) {
    const State& end = drawn.compared->end;
    return faceLetters.find(
        letterOf(columns.context.convention.onCompass(along(end.side, -end.step[end.side]))));
  };
  // All four may be named for the way the player looks. Each face that was seen has a vote.
  std::map<std::size_t, int> votes;
  const auto printedFace = [](const Drawn& one) { return static_cast<unsigned>(one[Extra::Face]); };
  for (const Drawn& drawn : rays)
    votes[faceOnCompass(drawn)] += printedFace(drawn) == (faceOnCompass(drawn) ^ 1U) ? 1 : -1;
  const bool isOpposite = shareWhere(votes, [](auto vote) { return vote.second > 0; }) > 0.5;
  std::vector<ValueCheck> checks;
  for (const Drawn& drawn : rays) {
    const std::size_t right = faceOnCompass(drawn) ^ (isOpposite ? 1U : 0U);
    checks.push_back(drawn.check(Extra::Face, static_cast<double>(right), 0, ""));
    checks.back().said = atLine(checks.back().difference.line, "check.face",
                                {{"got", faceLetters.at(printedFace(drawn))},
                                 {"expected", faceLetters.at(right)},
                                 {"cell", showCell(drawn.compared->end.map)}});
  }
  std::optional<Fault> fault = columns.commonFaultIn(checks, Part::Face);
  if (fault && fault->axis &&
      (static_cast<int>(fault->difference->got) ^ 1) ==
          static_cast<int>(fault->difference->expected))
    fault->sentences.push_back({"check.face.pairs"});
  verdicts.add(fault);
}

}  // namespace raystep::app
