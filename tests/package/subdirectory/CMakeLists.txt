# A project that vendors lastmove.
cmake_minimum_required(VERSION 3.20)
project(vendoring LANGUAGES C)

add_subdirectory(../../.. lastmove)

add_executable(doubling ../../../examples/c/doubling.c)
target_link_libraries(doubling PRIVATE lastmove::lastmove)
