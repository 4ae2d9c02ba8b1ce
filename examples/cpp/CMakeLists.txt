cmake_minimum_required(VERSION 3.20)
project(tour LANGUAGES CXX)

find_package(lastmove 0.1 REQUIRED)

add_executable(tour tour.cpp)
target_compile_features(tour PRIVATE cxx_std_17)
target_link_libraries(tour PRIVATE lastmove::lastmove)
