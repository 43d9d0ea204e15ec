cmake_minimum_required(VERSION 4.4)
project(CandyHunt VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "A small fantasy console about hitboxes")
include(tools/cmake/require_compiler.cmake)

# A project that takes this one in through FetchContent gets only the engine's core, which needs
# no library at all.
option(CANDY_HUNT_PROGRAMS "Build the programs as well as the core" ${PROJECT_IS_TOP_LEVEL})
option(CANDY_HUNT_TESTS "Build the tests, if Catch2 is installed" ON)
option(CANDY_HUNT_STRICT "Treat warnings as errors" OFF)
option(CANDY_HUNT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Optimised, unless you ask for Debug" FORCE)
  endif()
  option(CMAKE_UNITY_BUILD "Compile the files of each target as one unit" ON)
  # A static library then compiles without waiting for those that it links.
  set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(GNUInstallDirs)
include(tools/cmake/helpers.cmake)
add_subdirectory(engine)

if(CANDY_HUNT_PROGRAMS)
  add_subdirectory(game)
  add_subdirectory(tools)
  include(tools/packaging/install.cmake)
  if(CANDY_HUNT_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
