add_library(candy_games STATIC)
add_sources(candy_games cartridges.cpp config.cpp logo.cpp */*.cpp)
# What a learner edits first rebuilds quickly.
set_unity_group(hunt hunt/*.cpp)
# game/NAME gets the files of res/NAME, as game::NAME::resources.
file(GLOB names CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
foreach(name IN LISTS names)
  if(IS_DIRECTORY "${PROJECT_SOURCE_DIR}/res/${name}")
    embed_resources(candy_games game::${name}::resources ${name})
  endif()
endforeach()
target_link_libraries(candy_games PUBLIC candy_console candy_audit)

add_executable(candy-hunt main.cpp)
target_link_libraries(candy-hunt PRIVATE candy_games candy_devtools)
