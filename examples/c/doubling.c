/* Names the winner of a doubling game, then plays it out. Usage: doubling [LIMIT] */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <lastmove.h>

static void check(lastmove_status status) {
    if (status != LASTMOVE_OK) {
        fprintf(stderr, "error: %s\n", lastmove_status_message(status));
        exit(2);
    }
}

static uint64_t parse_limit(const char *text) {
    char *end;
    errno = 0;
    uint64_t limit = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end != '\0' || errno != 0) {
        fprintf(stderr, "error: '%s' is not a number from 1 to 2^64 - 1\n", text);
        exit(2);
    }
    return limit;
}

int main(int argc, char **argv) {
    const char *const names[] = {"first", "second"};
    uint64_t limit = argc > 1 ? parse_limit(argv[1]) : 100;

    uint8_t winner;
    check(lastmove_doubling_winner(limit, &winner));
    printf("With a limit of %" PRIu64 " the %s player wins.\n", limit,
           names[winner == LASTMOVE_SECOND]);

    uint64_t x = 1;
    for (int turn = 0;; turn = !turn) {
        lastmove_analysis analysis;
        check(lastmove_doubling_analyze(limit, x, &analysis));
        if (!analysis.has_move) {
            printf("The %s player has no move and loses.\n", names[turn]);
            return 0;
        }
        x = analysis.next;
        printf("The %s player makes %" PRIu64 ".\n", names[turn], x);
    }
}
