# The core needs only the standard library.
add_library(candy_core STATIC)
add_library(CandyHunt::core ALIAS candy_core)
add_sources(candy_core core/*.cpp)
embed_resources(candy_core engine::core_resources core)
target_compile_features(candy_core PUBLIC cxx_std_23)
# A fused multiply-add rounds differently, which would change how any game's replay plays back.
target_compile_options(candy_core PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
target_include_directories(candy_core PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/candy-hunt>")
set_target_properties(candy_core PROPERTIES EXPORT_NAME core)

if(NOT CANDY_HUNT_PROGRAMS)
  return()
endif()

find_package(CLI11 REQUIRED)
include(../tools/cmake/find_libraries.cmake)

add_layer(replay candy_core)
add_layer(audit candy_core)
add_layer(console candy_replay)
embed_resources(candy_console engine::console_resources console)
lower_optimization(candy_console -O1)

# tools/web.sh builds the page with Emscripten. This target gives clang-tidy and editors its flags.
add_layer(web candy_console)
set_target_properties(candy_web PROPERTIES EXCLUDE_FROM_ALL ON)

add_library(candy_formats STATIC)
add_sources(candy_formats formats/*.cpp)
target_link_libraries(candy_formats
  PUBLIC candy_replay PkgConfig::toml
  PRIVATE PNG::PNG GIF::GIF PkgConfig::zip ZLIB::ZLIB)

add_layer(desktop candy_console candy_formats Threads::Threads)
target_link_libraries(candy_desktop PRIVATE candy_sfml_libraries X11::X11 X11::Xrandr
                                            $<BUILD_LOCAL_INTERFACE:CLI11::CLI11>)
target_compile_definitions(candy_desktop PUBLIC CANDY_HUNT_VERSION="${PROJECT_VERSION}")
lower_optimization(candy_desktop -Og)
# The tools use only this unit, and so load no window or sound library.
set_unity_group(system desktop/child_process.cpp desktop/*output*.cpp desktop/platform.cpp
                       desktop/temporary_directory.cpp desktop/terminal.cpp)
# CLI11 runs once, and optimising it would double its compile time.
set_source_files_properties(desktop/command_line.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O0>)
# Xlib defines macros such as Status and None. The x11_ files sort last in this unit.
set_unity_group(sfml desktop/sfml/*.cpp)

# A game's shared object takes the core from the program that loads it, so that program holds all
# of the core, and exports it.
add_layer(devtools candy_desktop ${CMAKE_DL_LIBS})
target_link_libraries(candy_devtools INTERFACE $<TARGET_OBJECTS:candy_core>)
target_link_options(candy_devtools INTERFACE
  "LINKER:--dynamic-list=${CMAKE_CURRENT_SOURCE_DIR}/devtools/exported_symbols.txt")
file(RELATIVE_PATH sdk_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/candy-hunt")
target_compile_definitions(candy_devtools PRIVATE CANDY_HUNT_SDK_FROM_PROGRAM="${sdk_from_program}")
# These commands wait for the compiler, so optimising them further would only slow the build.
lower_optimization(candy_devtools -Og)
file(WRITE "${PROJECT_BINARY_DIR}/source-directory.txt" "${PROJECT_SOURCE_DIR}")

# A learner's project builds these. This target gives clang-tidy and editors their flags.
add_library(candy_sdk OBJECT EXCLUDE_FROM_ALL sdk/entry.cpp sdk/desktop_main.cpp sdk/web_main.cpp
                                              sdk/starter/game.cpp ../docs/examples/breakout/game.cpp)
target_include_directories(candy_sdk PRIVATE sdk sdk/starter)
target_link_libraries(candy_sdk PRIVATE candy_desktop)
set_target_properties(candy_sdk PROPERTIES UNITY_BUILD OFF)
