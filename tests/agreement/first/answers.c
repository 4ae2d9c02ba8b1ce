#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#include <lastmove.h>

#define U " %" PRIu64

int main(void) {
    const uint64_t numbers[] = {25, 26, 123456789123456789, UINT64_MAX};
    uint64_t seed = 2026, line[LASTMOVE_DOUBLING_MAX_PLIES], move, turns;
    lastmove_interval runs[LASTMOVE_DOUBLING_MAX_INTERVALS];
    lastmove_analysis analysis;
    uint8_t winner, found;
    for (int i = 0; i < 4; i++) {
        const uint64_t number = numbers[i];
        size_t plies, count, moves = 0;
        assert(!lastmove_doubling_winner(number, &winner));
        assert(!lastmove_doubling_analyze(number, 2, &analysis));
        assert(!lastmove_doubling_line(number, 2, line, LASTMOVE_DOUBLING_MAX_PLIES, &plies));
        assert(!lastmove_doubling_intervals(number, runs, LASTMOVE_DOUBLING_MAX_INTERVALS, &count));
        while (!lastmove_doubling_nth_move(number, 2, moves, &move, &found) && found) moves++;
        assert(!lastmove_doubling_choose(number, 2, 40, &seed, &move, &found));
        printf("doubling %d" U U U U " %zu" U "\n", winner, analysis.next, analysis.plies,
               line[plies - 1], runs[0].low, moves, move);

        assert(!lastmove_stones_winner(number, &winner));
        assert(!lastmove_stones_analyze(number, &analysis));
        assert(!lastmove_stones_fewest_turns(number, &turns));
        assert(!lastmove_stones_choose(number, 40, &seed, &move, &found));
        printf("stones %d" U U U U "\n", winner, analysis.next, analysis.plies, turns, move);
    }
    printf("doubling %d\n", lastmove_doubling_winner(0, &winner));
    return 0;
}
