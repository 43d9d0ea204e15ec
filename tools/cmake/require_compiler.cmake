# tools/common.sh checks the same versions before it installs anything. Emscripten brings its own
# Clang and standard library.
if(NOT (EMSCRIPTEN
        OR (CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16)
        OR (CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 21)))
  message(FATAL_ERROR
    "Candy Hunt needs GCC 16 or later (or Clang 21 or later) for C++23, but ${CMAKE_CXX_COMPILER} "
    "is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Install GCC 16, delete "
    "${CMAKE_BINARY_DIR}/CMakeCache.txt, and configure again with CXX set to its g++.")
endif()
