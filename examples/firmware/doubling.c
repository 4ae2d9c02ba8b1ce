/* Plays the doubling game against you. */
#include <stdio.h>

#include "console.h"

int main(void) {
    puts("x starts at 1. In turn, make it 2x or 2x + 1. Whoever must pass the limit loses.");
    uint32_t limit, x = 1;
    uint8_t winner;
    lastmove_status status;
    while ((status = lastmove_doubling_winner(limit = ask("Limit?"), &winner)) != LASTMOVE_OK)
        puts(lastmove_status_message(status));
    puts(winner == LASTMOVE_FIRST ? "You can win this." : "You cannot win this.");

    for (;;) {
        lastmove_analysis analysis;
        check(lastmove_doubling_analyze(limit, x, &analysis));
        if (!analysis.has_move) {
            puts("You have no move. I win.");
            return 0;
        }
        printf("x is %lu.\n", (unsigned long)x);
        uint32_t next = ask("Your number?");
        uint8_t legal;
        check(lastmove_doubling_is_legal(limit, x, next, &legal));
        if (!legal) {
            puts("It must be 2x or 2x + 1, and within the limit.");
            continue;
        }

        check(lastmove_doubling_analyze(limit, next, &analysis));
        if (!analysis.has_move) {
            puts("I have no move. You win!");
            return 0;
        }
        x = (uint32_t)analysis.next;
        printf("I make %lu.\n", (unsigned long)x);
    }
}
