if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    $<$<BOOL:${CANDY_HUNT_STRICT}>:-Werror>)
endif()

if(LINUX AND PROJECT_IS_TOP_LEVEL AND NOT CANDY_HUNT_SANITIZE)
  include("${CMAKE_CURRENT_LIST_DIR}/static_runtime.cmake")
  add_link_options(LINKER:--as-needed)
endif()

if(CANDY_HUNT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  # Under the sanitizers, g++ warns falsely of this. The other builds still check for it.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  add_link_options(-fsanitize=address,undefined)
endif()

# -O3 takes longer to compile and measures no faster.
add_compile_options($<$<CONFIG:Release>:-O2>)

# For a target that spends its time waiting for the player, the disk or another program.
function(lower_optimization target level)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
endfunction()

# Adds the sources that match the patterns, so that a new file needs no change to the build. In a
# unity build they compile as one unit, which parses the headers and instantiates templates once.
function(add_sources target)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
  # clang's analyzer looks into the included sources only of a file with this prefix.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP UNITY_BUILD_RELOCATABLE ON
                                             UNITY_BUILD_FILENAME_PREFIX UnifiedSource_)
  set_unity_group(all ${ARGN})
endfunction()

# Moves the sources that match the patterns to a unit of their own.
function(set_unity_group group)
  file(GLOB sources ${ARGN})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()

# Defines candy_DIRECTORY from the sources under engine/DIRECTORY. ARGN is what it links.
function(add_layer directory)
  add_library(candy_${directory} STATIC)
  add_sources(candy_${directory} ${directory}/*.cpp ${directory}/*/*.cpp)
  target_link_libraries(candy_${directory} PUBLIC ${ARGN})
endfunction()

# Defines `symbol`, an engine::Resources with the text files under res/`name`.
function(embed_resources target symbol name)
  set(directory "${PROJECT_SOURCE_DIR}/res/${name}")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}_resources.cpp")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${directory}" "${directory}/*.txt")
  list(TRANSFORM files PREPEND "${directory}/" OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DDIRECTORY=${directory}" "-DFILES=${files}" "-DSYMBOL=${symbol}"
            "-DPATH_PREFIX=res/${name}" "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${paths} "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES UNITY_GROUP resources)
endfunction()
