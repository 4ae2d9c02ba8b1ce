#include "harness/opponent.h"

#include "harness/kayles.h"

static lastmove_heap_analysis analysis;
static lastmove_heap_move moves[4];
static size_t found;
/* These outlast the self-test, as the hardening test follows the heaps' pointers afterwards. */
static uint8_t range[LASTMOVE_RANGE_TABLE_SIZE], misere[LASTMOVE_RANGE_TABLE_SIZE];

void selftest(void) {
    size_t size;
    OK(lastmove_range_table, 3, LASTMOVE_NORMAL, range, sizeof range, &size);

    lastmove_heap heaps[] = {{0, kayles, sizeof kayles}, {3, NULL, 0}, {10, range, size}};
    const lastmove_heap_move start = {0, 0, 0};
    for (size_t i = 0; i < COUNT(edges); i++) {
        heaps[0].size = edges[i];
        OK(lastmove_sum_analyze, heaps, COUNT(heaps), &analysis);
        SHOW(analysis);
        OK(lastmove_sum_winning_moves, heaps, COUNT(heaps), &start, moves, COUNT(moves), &found);
        show_bytes(moves, found * sizeof *moves);
        TRY_OPPONENT(sum, lastmove_heap_move, BY_POINTER, heaps, COUNT(heaps));
    }
    REQUIRE(analysis.grundy == (8 ^ 3 ^ 2) && found == COUNT(moves));
    const lastmove_heap_move third = moves[2], fourth = moves[3];
    OK(lastmove_sum_winning_moves, heaps, COUNT(heaps), &third, moves, 1, &found);
    REQUIRE(memcmp(&moves[0], &fourth, sizeof fourth) == 0);

    const lastmove_heap_move last = {0x100000000, UINT64_MAX, UINT64_MAX};
    OK(lastmove_sum_winning_moves, heaps, COUNT(heaps), &last, moves, 1, &found);
    REQUIRE(found == 0);
    OK(lastmove_sum_analyze, NULL, 0, &analysis);
    REQUIRE(analysis.winner == LASTMOVE_SECOND);

    OK(lastmove_range_table, 3, LASTMOVE_MISERE, misere, sizeof misere, &size);
    heaps[2].table = misere;
    CALL(LASTMOVE_MISERE_SUM, lastmove_sum_analyze, heaps, COUNT(heaps), &analysis);
    heaps[1].table_size = 1;
    CALL(LASTMOVE_NULL_POINTER, lastmove_sum_analyze, heaps, COUNT(heaps), &analysis);
    heaps[0].table_size = 60;
    CALL(LASTMOVE_BAD_TABLE, lastmove_sum_winning_moves, heaps, 1, &start, moves, 1, &found);
}
