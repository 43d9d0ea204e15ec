# What `cmake --install` and `cpack` ship. The art and music are inside the programs.
include(CMakePackageConfigHelpers)
set(here "${CMAKE_CURRENT_LIST_DIR}")

install(TARGETS hitbox-audit hitbox-check)
set_target_properties(candy-hunt hitbox-audit hitbox-check PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(FILES "${here}/candy-hunt.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
# A package does not know where it will be unpacked, so its entry relies on the PATH.
set(CPACK_CUSTOM_INSTALL_VARIABLES CANDY_HUNT_PACKAGING=ON)
install(CODE "
  if(NOT CANDY_HUNT_PACKAGING)
    include([[${here}/desktop_entry.cmake]])
    set_desktop_entry_program([[${CMAKE_INSTALL_DATADIR}/applications/candy-hunt.desktop]]
                              [[${CMAKE_INSTALL_BINDIR}/candy-hunt]])
  endif()")
install(FILES "${here}/candy-hunt.svg"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES README.md CHANGELOG.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/candy-hunt")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/candy-hunt" PATTERN build EXCLUDE)

# The core, for find_package(CandyHunt).
set(package_directory "${CMAKE_INSTALL_LIBDIR}/cmake/CandyHunt")
install(TARGETS candy_core EXPORT CandyHunt)
install(DIRECTORY engine/core DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/candy-hunt/engine"
        FILES_MATCHING PATTERN *.hpp)
install(EXPORT CandyHunt NAMESPACE CandyHunt:: FILE CandyHuntCoreTargets.cmake
        DESTINATION "${package_directory}")
write_basic_package_version_file(CandyHuntConfigVersion.cmake COMPATIBILITY SameMajorVersion)
set(sdk_directory "${CMAKE_INSTALL_DATADIR}/candy-hunt")
configure_package_config_file("${here}/CandyHuntConfig.cmake.in" CandyHuntConfig.cmake
  INSTALL_DESTINATION "${package_directory}" PATH_VARS sdk_directory NO_CHECK_REQUIRED_COMPONENTS_MACRO)
install(FILES "${PROJECT_BINARY_DIR}/CandyHuntConfig.cmake" "${PROJECT_BINARY_DIR}/CandyHuntConfigVersion.cmake"
        DESTINATION "${package_directory}")

# For a learner's game: the whole console as libraries, and as sources for the web page.
install(TARGETS candy-hunt candy_replay candy_console candy_formats candy_desktop EXPORT CandyHuntConsole)
install(EXPORT CandyHuntConsole NAMESPACE CandyHunt:: FILE CandyHuntConsoleTargets.cmake
        DESTINATION "${package_directory}")
install(DIRECTORY engine/core engine/replay engine/audit engine/console engine/web engine/sdk
        DESTINATION "${sdk_directory}/engine")
install(DIRECTORY engine/desktop DESTINATION "${sdk_directory}/engine" FILES_MATCHING PATTERN *.hpp)
install(DIRECTORY res/core res/console DESTINATION "${sdk_directory}/res")
install(DIRECTORY tools/cmake DESTINATION "${sdk_directory}/tools")
install(FILES tools/web/build-page.sh tools/web/build_page.mjs tools/web/pack_page.mjs
              tools/web/trace_code.mjs
        DESTINATION "${sdk_directory}/tools/web")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME candy-hunt)
set(CPACK_PACKAGE_CONTACT "Candy Hunt maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Retro games, a replay viewer, and tools that audit and test hitboxes.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, nodejs, lua5.4, g++")  # for hitbox-check
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What CMake needs to link a learner's game. `dev` and `check` need only the compiler.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libsfml-dev, libsdl2-dev, libxrandr-dev, libtomlplusplus-dev, libzip-dev, libpng-dev, libgif-dev, pkgconf")
include(CPack)
