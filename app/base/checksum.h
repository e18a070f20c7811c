#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace raystep::app {

/// The 64-bit FNV-1a hash, in decimal. It tells versions of a file apart, but stops no forger.
inline std::string checksumOf(std::string_view bytes) {
  constexpr std::uint64_t offsetBasis = 0xcbf29ce484222325;
  constexpr std::uint64_t prime = 0x100000001b3;
  std::uint64_t hash = offsetBasis;
  for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * prime;
  return std::to_string(hash);
}

}  // namespace raystep::app
