# Script: fills TEMPLATE with PROGRAM's own help in LANGUAGE, so that the two cannot differ, and
# writes it to OUTPUT.gz.
function(ask answer)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --lang ${LANGUAGE} OUTPUT_VARIABLE text
    OUTPUT_STRIP_TRAILING_WHITESPACE ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  set(${answer} "${text}" PARENT_SCOPE)
endfunction()

ask(version --version)
ask(overview --help)
# The help is laid out for 80 columns, which leaves no room for an indent.
set(commands ".SS raystep\n.in 0\n.nf\n${overview}\n.fi")
string(REGEX MATCHALL "\n  raystep [a-z]+" names "${overview}")
list(TRANSFORM names REPLACE ".* " "")
foreach(name ${names})
  ask(help ${name} --help)
  string(APPEND commands "\n.SS raystep ${name}\n.in 0\n.nf\n${help}\n.fi")
endforeach()
configure_file(${TEMPLATE} ${OUTPUT} @ONLY)
execute_process(COMMAND gzip -9nf ${OUTPUT} COMMAND_ERROR_IS_FATAL ANY)
