# Gives raystep.exe its icon, manifest and version.
raystep_require_program(RSVG_CONVERT rsvg-convert "It draws the icon.")
raystep_require_program(ICOTOOL icotool "It packs the icon, and comes with icoutils.")
foreach(size 16 24 32 48 256)
  add_custom_command(OUTPUT icon${size}.png DEPENDS ${icon} VERBATIM
    COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} --output icon${size}.png ${icon})
endforeach()
set(small_icons icon16.png icon24.png icon32.png icon48.png)
add_custom_command(OUTPUT raystep.ico DEPENDS ${small_icons} icon256.png VERBATIM
  COMMAND ${ICOTOOL} --create --output raystep.ico ${small_icons} --raw icon256.png)

set(manifest ${CMAKE_CURRENT_LIST_DIR}/raystep.manifest)
set(resources ${CMAKE_CURRENT_BINARY_DIR}/raystep.rc)
configure_file(${CMAKE_CURRENT_LIST_DIR}/raystep.rc.in ${resources} @ONLY)
target_sources(raystep PRIVATE ${resources})
set_source_files_properties(${resources} PROPERTIES
  OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/raystep.ico;${manifest}")
