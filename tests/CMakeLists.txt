find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(STATUS "Catch2 is not installed, so the tests are left out. tools/test.sh installs it.")
  return()
endif()
include(Catch)

# The tests make and read pictures for themselves.
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(GIF REQUIRED)

add_library(candy_test_support STATIC)
add_sources(candy_test_support support/*.cpp)
lower_optimization(candy_test_support -Og)
target_link_libraries(candy_test_support PUBLIC candy_games candy_desktop ZLIB::ZLIB PRIVATE PNG::PNG GIF::GIF)
target_compile_definitions(candy_test_support PUBLIC
  SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}" PROGRAM_DIRECTORY="${PROJECT_BINARY_DIR}"
  $<$<BOOL:${CANDY_HUNT_SANITIZE}>:CANDY_HUNT_SANITIZED>)

set(CANDY_HUNT_TEST_FILES "*.cpp;engine/*/*.cpp;game/*.cpp;game/*/*.cpp;tools/*.cpp;window/*.cpp"
    CACHE STRING "Glob patterns, relative to tests/, of the test files to build")
add_executable(candy-tests)
add_sources(candy-tests ${CANDY_HUNT_TEST_FILES})
target_link_libraries(candy-tests PRIVATE candy_test_support candy_bots candy_devtools SDL2::SDL2
                                          Catch2::Catch2WithMain)
target_include_directories(candy-tests SYSTEM PRIVATE
  $<TARGET_PROPERTY:candy_sfml_libraries,INTERFACE_INCLUDE_DIRECTORIES>)
target_precompile_headers(candy-tests PRIVATE
  <algorithm> <array> <filesystem> <functional> <map> <optional> <random> <variant> support/catch.hpp)
lower_optimization(candy-tests -Og)
# A unit for each directory, so that file-local names clash only within one.
file(GLOB test_sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${CANDY_HUNT_TEST_FILES})
foreach(source IN LISTS test_sources)
  cmake_path(GET source PARENT_PATH directory)
  string(MAKE_C_IDENTIFIER "tests/${directory}" group)
  set_unity_group(${group} "${source}")
endforeach()
# It checks hundreds of millions of cases.
set_source_files_properties(engine/core/collision_test.cpp PROPERTIES
  COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
add_dependencies(candy-tests candy-hunt candy-bench candy-bot hitbox-audit hitbox-check)
catch_discover_tests(candy-tests PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 600)

# Always compiled, so that it cannot rot, but linked only for tools/fuzz.sh.
add_library(candy_fuzz_readers OBJECT fuzz/fuzz_readers.cpp)
target_link_libraries(candy_fuzz_readers PUBLIC candy_test_support)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(candy-fuzz)
  target_link_libraries(candy-fuzz PRIVATE candy_fuzz_readers -fsanitize=fuzzer)
endif()

# A sanitized library cannot be linked into a learner's plain program.
if(NOT CANDY_HUNT_SANITIZE)
  add_test(NAME "The installed programs run anywhere, and a learner's project can use the core"
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh" "${PROJECT_BINARY_DIR}"
                   "${CMAKE_CXX_COMPILER}")
  add_test(NAME "The packages run on the distribution's own C++ runtime"
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh" "${PROJECT_BINARY_DIR}"
                   "${CMAKE_CXX_COMPILER}")
  set_tests_properties("The packages run on the distribution's own C++ runtime"
                       PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:")
  add_test(NAME "The scripts refuse an old toolchain before installing anything"
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/toolchain_test.sh")
endif()
