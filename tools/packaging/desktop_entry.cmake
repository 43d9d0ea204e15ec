# Runs at install time. A desktop session's PATH often lacks ~/.local/bin, so the installed entry
# names the program by its absolute path.
function(set_desktop_entry_program entry program)
  cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
  cmake_path(ABSOLUTE_PATH entry BASE_DIRECTORY "${prefix}")
  cmake_path(ABSOLUTE_PATH program BASE_DIRECTORY "${prefix}" NORMALIZE)
  # The Desktop Entry Specification escapes twice: for the quoted argument, then for the value.
  if(program MATCHES "[^-A-Za-z0-9/._]")
    string(REGEX REPLACE "([\"`$\\])" "\\\\\\1" program "${program}")
    string(REPLACE "\\" "\\\\" program "${program}")
    string(REPLACE "%" "%%" program "\"${program}\"")
  endif()
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/candy-hunt.desktop" text)
  string(REPLACE "Exec=candy-hunt" "Exec=${program}" text "${text}")
  file(WRITE "$ENV{DESTDIR}${entry}" "${text}")
endfunction()
