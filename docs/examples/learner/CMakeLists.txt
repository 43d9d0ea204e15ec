cmake_minimum_required(VERSION 4.4)
project(Learner CXX)

if(CANDY_HUNT_FOLDER)
  # From a checkout. GIT_REPOSITORY and GIT_TAG work in place of SOURCE_DIR.
  include(FetchContent)
  FetchContent_Declare(CandyHunt SOURCE_DIR "${CANDY_HUNT_FOLDER}")
  FetchContent_MakeAvailable(CandyHunt)
else()
  # From an installed copy.
  find_package(CandyHunt 1 REQUIRED)
endif()

add_executable(learner main.cpp)
target_link_libraries(learner PRIVATE CandyHunt::core)
