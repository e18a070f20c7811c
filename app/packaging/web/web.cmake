# Makes raystep.html.
target_link_options(raystep PRIVATE --bind --no-entry  -sMODULARIZE=1
  -sEXPORT_NAME=loadRaystep -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH=1 -sDYNAMIC_EXECUTION=0)

set(here ${CMAKE_CURRENT_LIST_DIR})
set(page ${PROJECT_BINARY_DIR}/raystep.html)
set(scripts base/system/stored_files.js shell/web/page_address.js shell/web/page_program.js
  shell/web/page_services.js shell/web/page_pointers.js shell/web/page_accessibility.js
  shell/web/page_fields.js shell/web/page_pictures.js shell/web/page_input.js shell/web/page.js)
list(TRANSFORM scripts PREPEND ${PROJECT_SOURCE_DIR}/app/)
add_custom_command(OUTPUT ${page} VERBATIM
  DEPENDS raystep ${scripts} ${icon} ${here}/page.html ${here}/assemble.cmake ${here}/offline.js
          ${here}/raystep.webmanifest
  COMMAND ${CMAKE_COMMAND} -DICON=${icon} -DPROGRAM=$<TARGET_FILE:raystep> "-DSCRIPTS=${scripts}"
          -DWASM=$<TARGET_FILE_DIR:raystep>/raystep.wasm
          -DTEMPLATE=${here}/page.html -DOUTPUT=${page} -P ${here}/assemble.cmake)
add_custom_target(web_page ALL DEPENDS ${page})
