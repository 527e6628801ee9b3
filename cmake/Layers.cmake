# Each folder of src/ is one layer: a static library that sees the headers of the layers it names, and no others.

add_compile_options(-Wall -Wextra)
if(BITFALL_WERROR)
  add_compile_options(-Werror)
endif()
if(BITFALL_SANITIZERS)
  add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(BITFALL_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

set(BITFALL_STRICT_WARNINGS
    -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wold-style-definition -Wcast-qual -Wwrite-strings -Wvla -Wformat=2 -Wno-format-nonliteral)

# bitfall_layer(NAME [USES layer...]) builds every source below the current folder but main.c as bitfall_NAME.
function(bitfall_layer name)
  cmake_parse_arguments(arg "" "" "USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(bitfall_${name} STATIC ${sources})
  target_compile_options(bitfall_${name} PRIVATE ${BITFALL_STRICT_WARNINGS})

  # A folder holding one link makes "NAME/file.h" visible without showing the rest of src/.
  set(view "${PROJECT_BINARY_DIR}/layers/${name}")
  file(MAKE_DIRECTORY "${view}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${view}/${name}" SYMBOLIC RESULT failure)
  if(failure)
    set(view "${PROJECT_SOURCE_DIR}/src")
  endif()
  target_include_directories(bitfall_${name} PUBLIC "$<BUILD_INTERFACE:${view}>")

  list(TRANSFORM arg_USES PREPEND bitfall_)
  target_link_libraries(bitfall_${name} PUBLIC ${arg_USES})
endfunction()

# bitfall_program(NAME LAYER) links the layer's main.c into a program at the top of the build folder.
function(bitfall_program name layer)
  add_executable(${name} main.c)
  target_link_libraries(${name} PRIVATE bitfall_${layer})
  target_compile_options(${name} PRIVATE ${BITFALL_STRICT_WARNINGS})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()
