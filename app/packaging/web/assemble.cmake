# Script: puts ICON, the compiled PROGRAM with its WASM, and the SCRIPTS into TEMPLATE, as the one
# file OUTPUT.
file(READ ${ICON} hex HEX)
string(REGEX REPLACE "(..)" "%\\1" icon "${hex}")
file(READ ${PROGRAM} program)
# Reading the page is most of its start, so the WebAssembly goes in packed.
execute_process(COMMAND gzip -9nc ${WASM} COMMAND base64 OUTPUT_VARIABLE wasm
  COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" "" wasm "${wasm}")
set(scripts "")
foreach(script ${SCRIPTS})
  file(READ ${script} text)
  string(APPEND scripts "${text}\n")
endforeach()
configure_file(${TEMPLATE} ${OUTPUT} @ONLY)
file(TOUCH ${OUTPUT})

# The same page for a static host, where it can be installed.
cmake_path(GET TEMPLATE PARENT_PATH here)
cmake_path(REPLACE_FILENAME OUTPUT site OUTPUT_VARIABLE site)
set(manifest "\n<link rel=\"manifest\" href=\"raystep.webmanifest\">")
configure_file(${TEMPLATE} ${site}/index.html @ONLY)
file(COPY ${ICON} ${here}/raystep.webmanifest ${here}/offline.js DESTINATION ${site})
