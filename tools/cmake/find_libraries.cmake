# The libraries of the desktop host. An installed copy includes this too, to link a learner's game.
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(GIF 5 REQUIRED)
# libzip's CMake package is broken on Debian 12, and toml++'s may pick the slow header-only form.
find_package(PkgConfig REQUIRED)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
find_package(Threads REQUIRED)
find_package(X11 REQUIRED COMPONENTS Xrandr)

# A search that fails forgets SFML_DIR, which may have named a copy of SFML 2.
set(chosen_sfml "${SFML_DIR}")
find_package(SFML 3 QUIET COMPONENTS Graphics Audio GLOBAL)
if(SFML_FOUND)
  set(sfml_libraries SFML::Graphics SFML::Audio)
else()
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio HINTS "${chosen_sfml}" GLOBAL)
  set(sfml_libraries sfml-graphics sfml-audio)
endif()
# SDL2 supplies what SFML lacks: gamepad mappings and screen saver control.
find_package(SDL2 2.26 REQUIRED GLOBAL)
add_library(candy_sfml_libraries INTERFACE IMPORTED GLOBAL)
target_link_libraries(candy_sfml_libraries INTERFACE ${sfml_libraries} SDL2::SDL2)
