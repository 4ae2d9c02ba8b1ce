# Sets `result` to the Rust target that suits the C compiler with CMAKE_C_FLAGS, the directory's
# compile options and any further arguments.
function(lastmove_pick_target result)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${config}}")
  get_directory_property(options COMPILE_OPTIONS)
  string(GENEX_STRIP "${options};${ARGN}" options)
  list(FILTER options INCLUDE REGEX "^(-m|--target=)")
  if(CMAKE_C_COMPILER_TARGET)
    list(APPEND flags "--target=${CMAKE_C_COMPILER_TARGET}")
  endif()
  execute_process(
    COMMAND "${CMAKE_C_COMPILER}" ${flags} ${options} -E "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pick-target.h"
    OUTPUT_VARIABLE output ERROR_VARIABLE errors)
  if(NOT output MATCHES "lastmove_target \"([^\"]+)\"")
    list(JOIN flags " " flags)
    message(FATAL_ERROR "No lastmove target suits ${CMAKE_C_COMPILER} ${flags} ${options}\n${errors}"
                        "Put the CPU flags in CMAKE_C_FLAGS, or set LASTMOVE_RUST_TARGET.")
  endif()
  set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()
