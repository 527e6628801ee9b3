bitfall_layer(core)
target_include_directories(bitfall_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_definitions(bitfall_core PUBLIC BITFALL_VERSION="${PROJECT_VERSION}")
