# A project of its own, which uses an installed Bitfall. See docs/library.md.
cmake_minimum_required(VERSION 3.21)
project(drop LANGUAGES C)

find_package(bitfall 1 REQUIRED)
add_executable(drop drop.c)
target_link_libraries(drop PRIVATE bitfall::bitfall)
