if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME install_moved_tree
           COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/moved_tree.sh" "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
  # The example must be linked as the library was.
  set_property(TEST install_moved_tree PROPERTY ENVIRONMENT "CC=${CMAKE_C_COMPILER}" "CMAKE_GENERATOR=${CMAKE_GENERATOR}"
              
               "CFLAGS=$<$<BOOL:${BITFALL_SANITIZERS}>:-fsanitize=address,undefined>")
endif()
