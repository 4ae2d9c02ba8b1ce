if(CONFIG_LASTMOVE)
  # Zephyr keeps the CPU flags here rather than in CMAKE_C_FLAGS.
  set(lastmove_cpu_flags ${TOOLCHAIN_C_FLAGS})
  add_subdirectory(.. lastmove)
  zephyr_include_directories(../include)
  zephyr_link_libraries(lastmove::lastmove)
endif()
