/* Records the self-test's successful calls, so that they can be made again with bad arguments.
 * tests/src/hardening.rs describes each export from the header, so none can be left out. */
#ifndef CALLS_H
#define CALLS_H

#include <stddef.h>
#include <stdint.h>

#include <lastmove.h>

enum { MOST_PARAMETERS = 12 };

enum role {
    NUMBER,
    BUDGET,
    COUNT_OF, /* of the pointer before it */
    INPUT,
    OUTPUT,
    SEED,
    STATE,   /* opaque words that are read, and perhaps written */
    KEPT,    /* a workspace or table with contents from an earlier call */
    SCRATCH, /* a workspace that may hold anything */
};

struct parameter {
    enum role role;
    size_t size, alignment; /* of what a pointer points to */
    int count;              /* the index of its count, or -1 */
};

union argument {
    uint64_t number;
    void *pointer;
};

struct function {
    const char *name;
    lastmove_status (*invoke)(const union argument *arguments);
    int arity;
    struct parameter parameters[MOST_PARAMETERS];
};

/* Each pointer is to a heap block of exactly its size, so that valgrind sees any access past it. */
struct call {
    const struct function *function;
    union argument arguments[MOST_PARAMETERS];
};

extern const struct function functions[];
extern struct call calls[];
extern size_t call_count;

void run_selftests(void);
void record(const struct function *function, const union argument *arguments);

int is_pointer(const struct call *call, int i);
size_t bytes_of(const struct call *call, int i);
/* Outputs and scratch are filled with `dirt`, or left uninitialised if that is negative. */
struct call copy_call(const struct call *call, int dirt);
void free_call(struct call *call);
/* Gives an array another count, which must not be larger. */
void shorten(struct call *call, int i, size_t count);
/* Makes a call that has been altered. It may be refused, but then must leave its outputs and state
 * alone. */
lastmove_status call_altered(struct call *call, const char *how);
void expect(int holds, const struct call *call, const char *how, const char *what);

#endif
