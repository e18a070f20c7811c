#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace raystep::app {

/// Reads a fuzzer's input as a list of choices, a byte for each. Past its end the first is taken.
/// Clang's FuzzedDataProvider does the same, but GCC compiles the fuzzers too.
class Choices {
 public:
  Choices(const std::uint8_t* data, std::size_t size)
      : rest_(reinterpret_cast<const char*>(data), size) {}

  /// From 0 to `last`, which is at most 255.
  int upTo(int last) {
    const std::string_view byte = text(1);
    return byte.empty() ? 0 : static_cast<std::uint8_t>(byte[0]) % (last + 1);
  }
  bool flag() { return upTo(1) == 1; }
  template <typename Value>
  Value oneOf(std::initializer_list<Value> values) {
    return values.begin()[upTo(static_cast<int>(values.size()) - 1)];
  }
  std::string_view text(std::size_t longest) {
    const std::string_view taken = rest_.substr(0, longest);
    rest_.remove_prefix(taken.size());
    return taken;
  }

 private:
  std::string_view rest_;
};

}  // namespace raystep::app
