# Builds game.cpp and res/ of the current directory into a program with the whole console. The
# program is named after the directory.
function(candy_hunt_add_game)
  set(sdk "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  cmake_path(SET root NORMALIZE "${sdk}/../../")
  include("${root}tools/cmake/require_compiler.cmake")
  include("${root}tools/cmake/static_runtime.cmake")
  # Searched for only here, so that CandyHunt::core needs none of these libraries.
  include("${root}tools/cmake/find_libraries.cmake")
  include("${CandyHunt_DIR}/CandyHuntConsoleTargets.cmake")
  get_target_property(tool CandyHunt::candy-hunt LOCATION)
  execute_process(COMMAND "${tool}" --print-game-id "${CMAKE_CURRENT_SOURCE_DIR}"
                  OUTPUT_VARIABLE id COMMAND_ERROR_IS_FATAL ANY)

  # This runs on every build, and rewrites the file only if a resource has changed.
  set(generated "${CMAKE_CURRENT_BINARY_DIR}/game_resources.cpp")
  add_custom_target(game_resources
    COMMAND "${tool}" --embed-resources "${CMAKE_CURRENT_SOURCE_DIR}" "${generated}"
    BYPRODUCTS "${generated}" VERBATIM)

  add_executable(game_program "${sdk}/entry.cpp" "${sdk}/desktop_main.cpp" "${generated}")
  add_dependencies(game_program game_resources)
  target_include_directories(game_program PRIVATE "${sdk}" "${root}")
  target_link_libraries(game_program PRIVATE CandyHunt::candy_desktop)
  target_compile_options(game_program PRIVATE "-iquote${CMAKE_CURRENT_SOURCE_DIR}"
                         -Wall -Wno-sign-compare $<$<CONFIG:>:-O2>)
  set_target_properties(game_program PROPERTIES CXX_SCAN_FOR_MODULES OFF EXPORT_COMPILE_COMMANDS ON)

  # The program is copied to its name, because that may be a build tool's own, such as `clean`.
  add_custom_command(TARGET game_program POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${CMAKE_CURRENT_BINARY_DIR}/${id}"
    COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:game_program> "${CMAKE_CURRENT_BINARY_DIR}/${id}"
    VERBATIM)
  return(PROPAGATE CMAKE_CXX_STANDARD_LIBRARIES)
endfunction()
