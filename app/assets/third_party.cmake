# What is embedded from other people's work.

# Whole fonts would take most of the page, so it gets Latin, Greek, Cyrillic, the usual signs, and
# whatever else the program's own texts use.
function(raystep_embed_font name font)
  cmake_path(GET font FILENAME file)
  if(EMSCRIPTEN)
    raystep_require_program(PYFTSUBSET pyftsubset "It trims the fonts, and comes with fontTools.")
    file(GLOB_RECURSE texts CONFIGURE_DEPENDS *.json)
    list(APPEND texts ${PROJECT_SOURCE_DIR}/app/draw/fonts.cpp)
    list(TRANSFORM texts PREPEND --text-file= OUTPUT_VARIABLE text_options)
    set(subset ${CMAKE_CURRENT_BINARY_DIR}/${file})
    add_custom_command(OUTPUT ${subset} DEPENDS ${font} ${texts} VERBATIM
      COMMAND ${PYFTSUBSET} ${font} --output-file=${subset} ${text_options}
              --unicodes=20-24F,370-45F,2010-20BF,2190-21FF,2200-22C5,25A0-25CF,FFFD
              --no-hinting --notdef-outline --drop-tables+=FFTM,GDEF,GPOS,GSUB,MATH,kern)
    set(font ${subset})
  endif()
  raystep_embed(${name} ${font})
endfunction()
raystep_embed_font(sansFont ${RAYSTEP_INTER_DIR}/Inter-Medium.${RAYSTEP_INTER_FORMAT})
raystep_embed_font(sansBoldFont ${RAYSTEP_INTER_DIR}/Inter-Bold.${RAYSTEP_INTER_FORMAT})
raystep_embed_font(monoFont ${RAYSTEP_DEJAVU_DIR}/DejaVuSansMono.ttf)

raystep_embed(x11Colors ${RAYSTEP_X11_COLORS})

get_property(notices GLOBAL PROPERTY RAYSTEP_NOTICES)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/notices.txt CONTENT "@notices@" @ONLY)
raystep_embed(licenceNotices ${PROJECT_BINARY_DIR}/notices.txt)
