add_executable(hitbox-audit)
add_sources(hitbox-audit hitbox-audit/*.cpp)
target_link_libraries(hitbox-audit PRIVATE candy_games candy_desktop)

add_subdirectory(hitbox-check)

add_library(candy_bots STATIC)
add_sources(candy_bots candy-bot/bots/*.cpp)
target_link_libraries(candy_bots PUBLIC candy_games candy_replay)
add_executable(candy-bot candy-bot/main.cpp)
target_link_libraries(candy-bot PRIVATE candy_bots candy_desktop)

# Built only for tools/measure.sh.
add_executable(minimal-sfml EXCLUDE_FROM_ALL measure/minimal_sfml.cpp)
target_link_libraries(minimal-sfml PRIVATE candy_core candy_sfml_libraries)
add_custom_target(measured)
add_dependencies(measured candy-hunt hitbox-audit hitbox-check minimal-sfml)

# Times the canvas against SDL2's software renderer.
add_executable(candy-bench)
add_sources(candy-bench candy-bench/*.cpp)
target_link_libraries(candy-bench PRIVATE candy_games candy_desktop SDL2::SDL2)
add_dependencies(measured candy-bench)
