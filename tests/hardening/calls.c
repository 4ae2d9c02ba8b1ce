#include "calls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CALLS = 8192, LARGEST_BUDGET = 300 };

struct call calls[MOST_CALLS];
size_t call_count;

void expect(int holds, const struct call *call, const char *how, const char *what) {
    if (holds) return;
    fprintf(stderr, "%s, %s: expected %s\n", call->function->name, how, what);
    abort();
}

int is_pointer(const struct call *call, int i) {
    return call->function->parameters[i].role >= INPUT;
}

size_t bytes_of(const struct call *call, int i) {
    const struct parameter *parameter = &call->function->parameters[i];
    return parameter->size * (parameter->count < 0 ? 1 : call->arguments[parameter->count].number);
}

static void *allocate(size_t bytes) {
    void *block = malloc(bytes ? bytes : 1);
    if (!block) abort();
    return block;
}

struct call copy_call(const struct call *call, int dirt) {
    struct call copy = *call;
    for (int i = 0; i < call->function->arity; i++) {
        if (!is_pointer(call, i)) continue;
        const enum role role = call->function->parameters[i].role;
        const size_t bytes = bytes_of(call, i);
        copy.arguments[i].pointer = allocate(bytes);
        if (role == OUTPUT || role == SCRATCH) {
            if (dirt >= 0) memset(copy.arguments[i].pointer, dirt, bytes);
        } else if (bytes > 0) {
            memcpy(copy.arguments[i].pointer, call->arguments[i].pointer, bytes);
        }
    }
    return copy;
}

void free_call(struct call *call) {
    for (int i = 0; i < call->function->arity; i++)
        if (is_pointer(call, i)) free(call->arguments[i].pointer);
}

void shorten(struct call *call, int i, size_t count) {
    call->arguments[call->function->parameters[i].count].number = count;
    void *block = allocate(bytes_of(call, i));
    memcpy(block, call->arguments[i].pointer, bytes_of(call, i));
    free(call->arguments[i].pointer);
    call->arguments[i].pointer = block;
}

void record(const struct function *function, const union argument *arguments) {
    /* The first few calls of each export, then ever fewer. */
    static unsigned seen[1024];
    const unsigned nth = ++seen[function - functions];
    if (nth > 4 && (nth & (nth - 1)) != 0) return;
    struct call call = {function, {{0}}};
    memcpy(call.arguments, arguments, (size_t)function->arity * sizeof *arguments);
    expect(call_count < MOST_CALLS, &call, "recording", "room");
    calls[call_count++] = copy_call(&call, 0);
}

/* Everything that a refused call must leave alone. */
static uint64_t digest(const struct call *call) {
    uint64_t hash = 0;
    for (int i = 0; i < call->function->arity; i++) {
        const enum role role = call->function->parameters[i].role;
        if (role != OUTPUT && role != STATE && role != SEED) continue;
        const unsigned char *bytes = call->arguments[i].pointer;
        for (size_t at = bytes_of(call, i); at-- > 0;) hash = (hash + bytes[at]) * 0x100000001B3;
    }
    return hash;
}

lastmove_status call_altered(struct call *call, const char *how) {
    for (int i = 0; i < call->function->arity; i++)
        if (call->function->parameters[i].role == BUDGET &&
            call->arguments[i].number > LARGEST_BUDGET)
            call->arguments[i].number = LARGEST_BUDGET;
    const uint64_t before = digest(call);
    const lastmove_status status = call->function->invoke(call->arguments);
    const int is_batch = strstr(call->function->name, "_winners") != NULL;
    const int may_write = status == LASTMOVE_OK || status == LASTMOVE_UNFINISHED || is_batch;
    expect(may_write || digest(call) == before, call, how, "a refusal to change nothing");
    expect(strcmp(lastmove_status_message(status), "unknown status") != 0, call, how,
           "a known status");
    return status;
}
