cmake_minimum_required(VERSION 3.21)
project(bitfall VERSION 1.0.0 LANGUAGES C DESCRIPTION "Falling-block game with a built-in coach")

option(BITFALL_TESTS "Build the tests and benchmarks" OFF)
option(BITFALL_SANITIZERS "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BITFALL_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
include(cmake/Layers.cmake)
find_package(PkgConfig REQUIRED)

foreach(layer core ai formats os store cli app)
  if(EXISTS "${PROJECT_SOURCE_DIR}/src/${layer}/CMakeLists.txt")
    add_subdirectory(src/${layer})
  endif()
endforeach()

if(BITFALL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
