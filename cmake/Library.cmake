# libbitfall, the shared library behind include/bitfall/. It exports bf_ names only: the layers' own could clash with a user's.

include(CMakePackageConfigHelpers)

set_target_properties(bitfall_core bitfall_formats PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # Otherwise position-independent code is not inlined, and the game shares these objects.
  target_compile_options(bitfall_core PRIVATE -fno-semantic-interposition)
  target_compile_options(bitfall_formats PRIVATE -fno-semantic-interposition)
endif()

add_library(bitfall_library SHARED src/formats/library.c)
add_library(bitfall::bitfall ALIAS bitfall_library)
target_link_libraries(bitfall_library PRIVATE bitfall_formats)
target_include_directories(bitfall_library INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
set_target_properties(bitfall_library PROPERTIES
  OUTPUT_NAME bitfall EXPORT_NAME bitfall VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(APPLE)
  target_link_options(bitfall_library PRIVATE "LINKER:-exported_symbol,_bf_*")
else()
  file(CONFIGURE OUTPUT exports.map CONTENT "{ global: bf_*; local: *; };\n")
  target_link_options(bitfall_library PRIVATE "LINKER:--as-needed,--version-script=${PROJECT_BINARY_DIR}/exports.map")
endif()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/bitfall")
write_basic_package_version_file(bitfallConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS bitfall_library EXPORT bitfallConfig
        LIBRARY COMPONENT library ARCHIVE COMPONENT library RUNTIME COMPONENT library
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/bitfall TYPE INCLUDE COMPONENT library)
install(EXPORT bitfallConfig NAMESPACE bitfall:: DESTINATION "${package_folder}" COMPONENT library)
install(FILES "${PROJECT_BINARY_DIR}/bitfallConfigVersion.cmake" DESTINATION "${package_folder}" COMPONENT library)
