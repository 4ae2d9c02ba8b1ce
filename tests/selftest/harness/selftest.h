/* The self-test. Each file of tests/selftest defines selftest() for one game, and becomes one
 * program, on the host and on each chip. The transcripts must be equal. */
#ifndef SELFTEST_H
#define SELFTEST_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <lastmove.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

void selftest(void);

/* Calls an export, stores what it returns, and records its name and the stack it used. */
#define MEASURE(result, function, arguments)          \
    do {                                              \
        volatile uint32_t *const top = paint_stack(); \
        (result) = function arguments;                \
        record_call(#function, stack_used(top));      \
    } while (0)

/* The hardening test defines this, to collect valid calls that it can then break. */
#ifndef RECORD
#define RECORD(...) (void)0
#endif

/* Calls an export that must return the status `expected`. */
#define CALL(expected, function, ...)                                 \
    do {                                                              \
        lastmove_status returned;                                     \
        if ((expected) == LASTMOVE_OK) RECORD(function, __VA_ARGS__); \
        MEASURE(returned, function, (__VA_ARGS__));                   \
        record_status(returned, expected, __FILE__, __LINE__);        \
    } while (0)

#define OK(...) CALL(LASTMOVE_OK, __VA_ARGS__)

/* Fails the self-test unless the condition holds. */
#define REQUIRE(condition) require(condition, #condition, __FILE__, __LINE__)

/* These add to the transcript. A size_t differs in size between chips, so show it as a number. */
void show_number(uint64_t number);
void show_bytes(const void *bytes, size_t size);
#define SHOW(value) show_bytes(&(value), sizeof(value))

/* Numbers at which 32-bit and 64-bit arithmetic tends to go wrong. The first is 0. */
extern const uint64_t edges[16];

/* An address that is misaligned for every type wider than a byte. */
extern void *const misaligned;

void record_call(const char *name, size_t stack);
void record_status(lastmove_status status, lastmove_status expected, const char *file, int line);
void require(int holds, const char *condition, const char *file, int line);

#ifdef SELFTEST_CHIP
/* Twice the largest budget, so that a frame that skips the end of the paint is still seen. */
enum { PAINTED_WORDS = 512 };
#define PAINT 0xC5A3E187u

__attribute__((always_inline)) static inline volatile uint32_t *paint_stack(void) {
    volatile uint32_t *top;
#ifdef __riscv
    __asm__ volatile("mv %0, sp" : "=r"(top));
#else
    __asm__ volatile("mov %0, sp" : "=r"(top));
#endif
    for (int depth = 1; depth <= PAINTED_WORDS; depth++) top[-depth] = PAINT;
    return top;
}

__attribute__((always_inline)) static inline size_t stack_used(volatile uint32_t *top) {
    int depth = PAINTED_WORDS;
    while (depth > 0 && top[-depth] == PAINT) depth--;
    return sizeof *top * (size_t)depth;
}
#else
#define paint_stack() NULL
#define stack_used(top) ((void)(top), 0)
#endif

#endif
