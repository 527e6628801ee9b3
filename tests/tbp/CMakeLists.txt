# The mock bot is a shell script.
if(NOT WIN32)
  bitfall_tests()
  get_directory_property(programs BUILDSYSTEM_TARGETS)
  foreach(program ${programs})
    add_dependencies(${program} bitfall-cli)
  endforeach()
endif()
