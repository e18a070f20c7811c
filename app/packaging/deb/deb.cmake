# Makes the target `package` build the Debian package.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

foreach(program dpkg-shlibdeps file gzip)
  raystep_require_program(${program}_PROGRAM ${program} "It is needed to make the package.")
endforeach()

add_custom_target(man_pages ALL)
function(raystep_man_page language folder)
  set(page ${CMAKE_CURRENT_BINARY_DIR}/${language}/raystep.1)
  set(template ${here}/raystep.${language}.1)
  add_custom_command(OUTPUT ${page}.gz DEPENDS raystep ${template} ${here}/man_page.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:raystep> -DLANGUAGE=${language}
            -DTEMPLATE=${template} -DOUTPUT=${page} -P ${here}/man_page.cmake)
  add_custom_target(man_page_${language} DEPENDS ${page}.gz)
  add_dependencies(man_pages man_page_${language})
  install(FILES ${page}.gz DESTINATION ${folder})
endfunction()
raystep_man_page(en share/man/man1)
raystep_man_page(tr share/man/tr/man1)

install(TARGETS raystep)
install(FILES ${here}/raystep.desktop DESTINATION share/applications)
install(FILES ${icon} DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_BINARY_DIR}/notices.txt DESTINATION share/doc/raystep RENAME copyright)

set(CPACK_PACKAGE_CONTACT "Raystep <raystep@example.invalid>" CACHE STRING "The Maintainer field")

# Debian's policy wants a changelog in every package.
set(changelog ${CMAKE_CURRENT_BINARY_DIR}/changelog)
string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog} "raystep (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
  "  * Raystep ${PROJECT_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${today}\n")
execute_process(COMMAND gzip -9nf ${changelog} COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${changelog}.gz DESTINATION share/doc/raystep)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} raystep program /)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION
  "A teaching tool, in Turkish and English, that shows each step of the DDA\nalgorithm as a picture and as formulas with their values filled in.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL is loaded at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
include(CPack)
