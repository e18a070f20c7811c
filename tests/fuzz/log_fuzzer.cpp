#include <cstdint>
#include <cstdlib>

#include "check/report.h"
#include "formats/load.h"

// Any bytes are either refused with a reason, or give a report whose counts make sense.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace raystep::app;
  static const LoadedFile map = loadText("1111111\n1000D01\n10N0001\n1001000\n1111111\n");
  const Catalogue& words = Catalogue::of(Language::Turkish);
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  try {
    looksLikeRayLog(bytes);
    const Diagnosis diagnosis = diagnose(
        readRayLog(bytes), ProgramScene::of(map.document.scene, map.doors, map.marks.get()));
    if (diagnosis.rays == 0 || diagnosis.differing > diagnosis.rays) std::abort();
    if (diagnosis.matches() && diagnosis.mistake != nullptr) std::abort();
    reportText(diagnosis, words);
    reportJson(diagnosis, words);
  } catch (const UserError& error) {
    error.notice.in(words);
  }
  return 0;
}
