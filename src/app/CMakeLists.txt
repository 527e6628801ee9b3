pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_ttf SDL2_mixer)

bitfall_layer(app USES store ai tbp)
target_link_libraries(bitfall_app PUBLIC PkgConfig::sdl m)
bitfall_program(bitfall app)

# The program looks for `assets` beside itself, so the build folder gets a copy.
file(GLOB_RECURSE assets RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/assets/*.png" "${PROJECT_SOURCE_DIR}/assets/*.wav" "${PROJECT_SOURCE_DIR}/assets/*.ogg")
foreach(asset ${assets})
  configure_file("${PROJECT_SOURCE_DIR}/${asset}" "${PROJECT_BINARY_DIR}/${asset}" COPYONLY)
endforeach()
