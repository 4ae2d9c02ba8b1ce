// Prints a line of answers with nothing but printf, so that it also runs on the micro:bit.
#ifndef SAY_HPP
#define SAY_HPP

#include <assert.h>
#include <stdio.h>

#include <lastmove.hpp>

inline void print_digits(std::uint64_t number) {
    if (number > 9) print_digits(number / 10);
    printf("%d", static_cast<int>(number % 10));
}

/// Integers, bools and enums.
template <class T> void print_number(T value) {
    printf(" ");
    if constexpr (std::is_signed_v<T>) {
        if (value < 0) printf("-");
        print_digits(static_cast<std::uint64_t>(value < 0 ? -value : value));
    } else {
        print_digits(static_cast<std::uint64_t>(value));
    }
}

template <class... Values> void say(const char *game, Values... values) {
    printf("%s", game);
    (print_number(values), ...);
    printf("\n");
}

/// The answer of a call that must succeed.
template <class T> T must(lastmove::Result<T> result) {
    assert(result);
    if constexpr (!std::is_void_v<T>) return *result;
}

#endif
