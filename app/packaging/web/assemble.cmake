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

# For a static host. The WebAssembly is named by the page's hash, so that no cache pairs it with
# another version's scripts.
cmake_path(GET TEMPLATE PARENT_PATH here)
cmake_path(REPLACE_FILENAME OUTPUT site OUTPUT_VARIABLE site)
file(SHA256 ${OUTPUT} version)
string(SUBSTRING ${version} 0 12 version)
set(wasm "")
set(links "
<link rel=\"preload\" as=\"fetch\" href=\"raystep-${version}.wasm\" crossorigin>
<link rel=\"manifest\" href=\"raystep.webmanifest\">")
file(REMOVE_RECURSE ${site})
configure_file(${TEMPLATE} ${site}/index.html @ONLY)
configure_file(${here}/offline.js ${site}/offline.js @ONLY)
file(COPY_FILE ${WASM} ${site}/raystep-${version}.wasm)
file(COPY ${OUTPUT} ${ICON} ${here}/raystep.webmanifest DESTINATION ${site})
