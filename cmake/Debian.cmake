# `cpack` makes the Debian package, which holds the component `game`.

set(BITFALL_MAINTAINER "The Bitfall developers <bitfall@example.org>" CACHE STRING
    "The Debian package's maintainer. The default address is a reserved one, which reaches nobody")
set(BITFALL_DEBIAN_DATE "Fri, 25 Dec 2026 00:00:00 +0000")
configure_file(packaging/debian/changelog.in packaging/changelog @ONLY)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};bitfall;game;/")
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/packaging/debian/follow_policy.cmake")
set(CPACK_BITFALL_CHANGELOG "${PROJECT_BINARY_DIR}/packaging/changelog")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "${BITFALL_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "falling-block game with a built-in coach")
set(CPACK_PACKAGE_DESCRIPTION_FILE "${PROJECT_SOURCE_DIR}/packaging/debian/description")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-inter)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-wqy-microhei | fonts-noto-cjk")
include(CPack)
