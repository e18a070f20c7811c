# Script: writes the bytes of INPUTS to OUTPUT as the function raystep::app::assets::NAME().
# They are one literal, which GCC and Clang take at any length. MSVC does not, and is not supported.
foreach(input ${INPUTS})
  file(READ ${input} part HEX)
  string(APPEND hex "${part}")
endforeach()
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace raystep::app::assets {
std::string_view ${NAME}() {
  static const char bytes[] = \"${escaped}\";
  return {bytes, sizeof bytes - 1};
}
}
")
