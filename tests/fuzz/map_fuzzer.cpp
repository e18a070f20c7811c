#include <array>
#include <cstdint>
#include <cstdlib>

#include "formats/class_list/class_list.h"
#include "formats/load.h"
#include "formats/scene/scene_json.h"
#include "raystep/cast.h"

// The first byte picks the form. Whatever is read must cast, and come back whole from a scene file.
// The same bytes are tried as a class list.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace raystep::app;
  constexpr std::array names{"", "a.json", "a.cub", "a.map", "a.csv", "a.c"};
  if (size == 0) return 0;
  const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
  const Catalogue& words = Catalogue::of(Language::Turkish);
  if (const auto failure = failureOf([&] { readClassList(text).students(); })) failure->in(words);
  std::optional<LoadedFile> loaded;
  if (const auto failure =
          failureOf([&] { loaded = loadText(text, names[data[0] % names.size()]); })) {
    failure->in(words);
    return 0;
  }
  for (const Notice& notice : loaded->notices) notice.in(words);
  raystep::cast(loaded->document.world.flat.grid, loaded->document.world.flat.inputs);
  if (loadText(writeSceneJson(loaded->document)).document != loaded->document) std::abort();
  return 0;
}
