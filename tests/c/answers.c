/* Reads pairs of a number and an x, and prints all that the doubling and stone games say of them.
 */
#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <lastmove.h>

#define MOST 4096

static void print_analysis(const lastmove_analysis *analysis) {
    assert(analysis->overshoots == 0 && memcmp(analysis->reserved, "\0\0\0\0", 5) == 0);
    printf(" %d %d %" PRIu64 " %" PRIu64, analysis->winner, analysis->has_move, analysis->next,
           analysis->plies);
}

static void print_doubling(uint64_t limit, uint64_t x) {
    lastmove_analysis analysis;
    memset(&analysis, 0xFF, sizeof analysis);
    assert(lastmove_doubling_analyze(limit, x, &analysis) == LASTMOVE_OK);
    print_analysis(&analysis);

    uint64_t line[LASTMOVE_DOUBLING_MAX_PLIES];
    size_t count;
    assert(lastmove_doubling_line(limit, x, line, LASTMOVE_DOUBLING_MAX_PLIES, &count) == 0);
    for (size_t i = 0; i < count; i++) printf(" %" PRIu64, line[i]);

    lastmove_interval runs[LASTMOVE_DOUBLING_MAX_INTERVALS];
    assert(lastmove_doubling_intervals(limit, runs, LASTMOVE_DOUBLING_MAX_INTERVALS, &count) == 0);
    for (size_t i = 0; i < count; i++)
        printf(" %" PRIu64 "-%" PRIu64 ":%d", runs[i].low, runs[i].high, runs[i].winner);
}

int main(void) {
    static uint64_t numbers[MOST], xs[MOST];
    static uint8_t doubling[MOST], stones[MOST];
    size_t count = 0;
    while (count < MOST && scanf("%" SCNu64 " %" SCNu64, &numbers[count], &xs[count]) == 2) count++;
    assert(lastmove_doubling_winners(numbers, count, doubling) == LASTMOVE_OK);
    assert(lastmove_stones_winners(numbers, count, stones) == LASTMOVE_OK);

    for (size_t i = 0; i < count; i++) {
        uint8_t winner;
        uint64_t turns;
        lastmove_analysis analysis;
        assert(lastmove_doubling_winner(numbers[i], &winner) == 0 && winner == doubling[i]);
        assert(lastmove_stones_winner(numbers[i], &winner) == 0 && winner == stones[i]);
        assert(lastmove_stones_fewest_turns(numbers[i], &turns) == LASTMOVE_OK);
        assert(lastmove_stones_analyze(numbers[i], &analysis) == LASTMOVE_OK);
        printf("%d %d %" PRIu64, doubling[i], stones[i], turns);
        print_analysis(&analysis);
        print_doubling(numbers[i], xs[i]);
        printf("\n");
    }
    return 0;
}
