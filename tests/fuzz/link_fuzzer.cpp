#include <cstdint>
#include <cstdlib>

#include "formats/link/link.h"

// A fragment is refused with a sentence, or gives a view that survives another link.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace raystep::app;
  const auto failure = failureOf([&] {
    const Link link = readLink({reinterpret_cast<const char*>(data), size});
    if (readLink(writeLink(link)) != link) std::abort();
  });
  if (failure) failure->in(Catalogue::of(Language::Turkish));
  return 0;
}
