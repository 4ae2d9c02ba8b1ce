/* Prints the transcript: a line "name stack status results..." for each call. */
#include <stdio.h>
#include <stdlib.h>

#include "selftest.h"

/* Linked into another program, it is silent unless it fails. */
#ifdef SELFTEST_LINKED
#define printf(...) (void)snprintf(NULL, 0, __VA_ARGS__)
#endif

const uint64_t edges[16] = {
    0,
    1,
    2,
    3,
    25,
    26,
    0x7FFFFFFF,
    0xFFFFFFFF,
    0x100000000,
    123456789123456789,
    0x7FFFFFFFFFFFFFFF,
    0x8000000000000000,
    0xAAAAAAAAAAAAAAA9,
    0xAAAAAAAAAAAAAAAA,
    0xFFFFFFFFFFFFFFFE,
    0xFFFFFFFFFFFFFFFF,
};

static uint64_t aligned[16];
void *const misaligned = (char *)aligned + 1;

void show_number(uint64_t number) {
    printf(" %lx:%08lx", (unsigned long)(number >> 32), (unsigned long)(number & 0xFFFFFFFF));
}

void show_bytes(const void *bytes, size_t size) {
    const unsigned char *byte = bytes;
    printf(" ");
    while (size--) printf("%02x", *byte++);
}

void record_call(const char *name, size_t stack) { printf("\n%s %u", name, (unsigned)stack); }

void require(int holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stdout, "\nFAILED at %s:%d: %s\n", file, line, condition);
        exit(1);
    }
}

void record_status(lastmove_status status, lastmove_status expected, const char *file, int line) {
    printf(" %d", (int)status);
    require(status == expected, lastmove_status_message(status), file, line);
}

#ifndef SELFTEST_LINKED
int main(void) {
    selftest();
    printf("\ndone\n");
    return 0;
}
#endif
