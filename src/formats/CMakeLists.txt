pkg_check_modules(inih REQUIRED IMPORTED_TARGET GLOBAL inih)
pkg_check_modules(cjson REQUIRED IMPORTED_TARGET GLOBAL libcjson)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET GLOBAL zlib)

bitfall_layer(formats USES core)
target_link_libraries(bitfall_formats PUBLIC PkgConfig::inih PkgConfig::cjson PkgConfig::zlib)
