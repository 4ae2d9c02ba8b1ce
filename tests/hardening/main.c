/* Breaks each recorded call in every way that the C contract speaks of. */
#include <stdio.h>
#include <string.h>

#include "calls.h"

enum { SCRIBBLES = 60 };

static uint64_t random_word(void) {
    static uint64_t state = 2026;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return state ^ state >> 29;
}

static int same_outputs(const struct call *one, const struct call *other) {
    for (int i = 0; i < one->function->arity; i++) {
        const struct parameter *parameter = &one->function->parameters[i];
        /* An array is written only as far as its answer goes. */
        if (parameter->role == OUTPUT && parameter->count < 0 &&
            memcmp(one->arguments[i].pointer, other->arguments[i].pointer, parameter->size) != 0)
            return 0;
    }
    return 1;
}

/* The answer is the same whatever the outputs and scratch held, so every byte of it is written. */
static void try_dirt(const struct call *call) {
    struct call clean = copy_call(call, 0);
    expect(call->function->invoke(clean.arguments) == LASTMOVE_OK, call, "as recorded", "success");
    const int dirts[] = {-1, 0xFF, 0x5A};
    for (int i = 0; i < 3; i++) {
        struct call dirty = copy_call(call, dirts[i]);
        const lastmove_status status = call->function->invoke(dirty.arguments);
        expect(status == LASTMOVE_OK && same_outputs(&clean, &dirty), call, "dirty",
               "the same answer");
        free_call(&dirty);
    }
    free_call(&clean);
}

/* One argument is replaced by one that must be refused before anything is touched. */
static void try_refused(const struct call *call, int i, union argument bad,
                        lastmove_status expected, const char *how) {
    struct call before = copy_call(call, 0x5A), after = copy_call(call, 0x5A), broken = after;
    broken.arguments[i] = bad;
    expect(call->function->invoke(broken.arguments) == expected, call, how,
           lastmove_status_message(expected));
    for (int j = 0; j < call->function->arity; j++)
        if (is_pointer(call, j))
            expect(memcmp(before.arguments[j].pointer, after.arguments[j].pointer,
                          bytes_of(call, j)) == 0,
                   call, how, "nothing written");
    free_call(&before);
    free_call(&after);
}

static void try_pointer(const struct call *call, int i) {
    const struct parameter *parameter = &call->function->parameters[i];
    if (bytes_of(call, i) > 0)
        try_refused(call, i, (union argument){.pointer = NULL}, LASTMOVE_NULL_POINTER, "NULL");
    for (size_t offset = 1; offset < parameter->alignment; offset *= 2) {
        const union argument odd = {.pointer = (char *)call->arguments[i].pointer + offset};
        try_refused(call, i, odd, LASTMOVE_MISALIGNED, "misaligned");
    }
    if (parameter->count != i + 1) return;
    const uint64_t huge[] = {SIZE_MAX, SIZE_MAX / 2 / parameter->size + 1};
    for (int j = 0; j < 2; j++)
        try_refused(call, i + 1, (union argument){huge[j]}, LASTMOVE_COUNT_OVERFLOW,
                    "a huge count");
}

static void try_shorter(const struct call *call, int i) {
    const enum role role = call->function->parameters[i].role;
    const size_t count = call->arguments[i + 1].number,
                 counts[] = {0, count / 2, count - (count > 0)};
    for (int j = 0; j < 3; j++) {
        struct call cut = copy_call(call, 0x5A);
        shorten(&cut, i, counts[j]);
        const lastmove_status status = call_altered(&cut, "short");
        if (role == SCRATCH)
            expect(status == LASTMOVE_OK || status == LASTMOVE_WORKSPACE_TOO_SMALL, call, "short",
                   "a workspace too small");
        if (role == OUTPUT)
            expect(status == LASTMOVE_OK || status == LASTMOVE_OUTPUT_TOO_SMALL ||
                       status == LASTMOVE_UNFINISHED,
                   call, "short", "an output too small");
        free_call(&cut);
        if (counts[j] > 0) continue;

        cut = copy_call(call, 0x5A);
        shorten(&cut, i, 0);
        struct call null = cut;
        null.arguments[i].pointer = NULL;
        expect(call_altered(&null, "(NULL, 0)") == status, call, "(NULL, 0)", "an empty array");
        free_call(&cut);
    }
}

static void try_tags(const struct call *call, int i) {
    for (int zeroed = 0; zeroed < 2; zeroed++) {
        struct call broken = copy_call(call, 0x5A);
        if (zeroed)
            memset(broken.arguments[i].pointer, 0, bytes_of(call, i));
        else
            *(uint64_t *)broken.arguments[i].pointer ^= 0x100;
        expect(call_altered(&broken, "a wrong tag") == LASTMOVE_BAD_STATE, call, "a wrong tag",
               "bad state");
        free_call(&broken);
    }
}

static void try_scribbles(const struct call *call, int i) {
    const size_t size = bytes_of(call, i),
                 start = call->function->parameters[i].role == STATE ? 8 : 0;
    for (int round = 0; round < SCRIBBLES && size > start; round++) {
        struct call broken = copy_call(call, 0x5A);
        unsigned char *bytes = broken.arguments[i].pointer;
        for (size_t left = round % 10 == 0 ? 4 * size : 1 + (size_t)round % 4; left > 0; left--) {
            const uint64_t word = random_word();
            const unsigned char values[] = {0, 1, 0xFF, (unsigned char)(word >> 8)};
            bytes[start + (word >> 16) % (size - start)] = values[word % 4];
        }
        call_altered(&broken, "scribbled");
        free_call(&broken);
    }
}

static void try_extremes(const struct call *call, int i) {
    const uint64_t extremes[] = {0, 1, INT32_MAX, UINT32_MAX, UINT64_MAX};
    for (int j = 0; j < 5; j++) {
        struct call extreme = copy_call(call, 0x5A);
        extreme.arguments[i].number = extremes[j];
        call_altered(&extreme, "an extreme number");
        free_call(&extreme);
    }
}

static void harden(const struct call *call) {
    try_dirt(call);
    for (int i = 0; i < call->function->arity; i++) {
        const struct parameter *parameter = &call->function->parameters[i];
        if (is_pointer(call, i)) try_pointer(call, i);
        if (parameter->count == i + 1) try_shorter(call, i);
        if (parameter->role == STATE) try_tags(call, i);
        if (parameter->role == STATE || parameter->role == KEPT) try_scribbles(call, i);
        if (parameter->role == NUMBER || parameter->role == BUDGET) try_extremes(call, i);
    }
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    run_selftests();
    for (size_t i = 0; i < call_count; i++) {
        harden(&calls[i]);
        printf("hardened %s\n", calls[i].function->name);
    }
    return 0;
}
