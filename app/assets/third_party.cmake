# What is embedded from other people's work.
raystep_embed(sansFont ${RAYSTEP_FONT_DIR}/DejaVuSans.ttf)
raystep_embed(sansBoldFont ${RAYSTEP_FONT_DIR}/DejaVuSans-Bold.ttf)
raystep_embed(monoFont ${RAYSTEP_FONT_DIR}/DejaVuSansMono.ttf)
raystep_embed(monoBoldFont ${RAYSTEP_FONT_DIR}/DejaVuSansMono-Bold.ttf)

get_property(notices GLOBAL PROPERTY RAYSTEP_NOTICES)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/notices.txt CONTENT "@notices@" @ONLY)
raystep_embed(licenceNotices ${PROJECT_BINARY_DIR}/notices.txt)
