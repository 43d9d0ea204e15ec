file(GLOB drivers CONFIGURE_DEPENDS drivers/*.*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${drivers})
foreach(driver IN LISTS drivers)
  cmake_path(GET driver FILENAME name)
  file(READ "${driver}" text)
  string(APPEND lookups "if (file_name == \"${name}\") return R\"driver(${text})driver\";\n")
endforeach()
file(CONFIGURE OUTPUT drivers.cpp @ONLY CONTENT [[
#include "tools/hitbox-check/drivers.hpp"
std::string_view hitbox_check::get_driver_text(std::string_view file_name) {
@lookups@return {};
}
]])

add_executable(hitbox-check "${CMAKE_CURRENT_BINARY_DIR}/drivers.cpp")
add_sources(hitbox-check *.cpp source/*.cpp run/*.cpp)
lower_optimization(hitbox-check -Og)
target_link_libraries(hitbox-check PRIVATE candy_audit candy_desktop)
