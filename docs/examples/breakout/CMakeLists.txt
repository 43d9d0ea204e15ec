cmake_minimum_required(VERSION 4.4)
project(Game CXX)

find_package(CandyHunt 1.1 REQUIRED)
candy_hunt_add_game()
