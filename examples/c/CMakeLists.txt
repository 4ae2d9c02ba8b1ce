cmake_minimum_required(VERSION 3.20)
project(doubling LANGUAGES C)

find_package(lastmove 0.1 REQUIRED)

add_executable(doubling doubling.c)
target_link_libraries(doubling PRIVATE lastmove::lastmove)
