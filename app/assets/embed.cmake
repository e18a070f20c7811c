# Script: writes INPUT's bytes to OUTPUT as the function raystep::app::assets::NAME().
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace raystep::app::assets {
std::string_view ${NAME}() {
  static const char bytes[] = \"${escaped}\";
  return {bytes, sizeof bytes - 1};
}
}
")
