#include "harness/selftest.h"

#include "harness/kayles.h"

void selftest(void) {
    lastmove_period period;
    uint64_t grundy;
    uint8_t winner;

    OK(lastmove_table_period, kayles, sizeof kayles, &period);
    REQUIRE(period.preperiod == 71 && period.period == 12);
    for (size_t i = 0; i < COUNT(edges); i++) {
        OK(lastmove_table_grundy, kayles, sizeof kayles, edges[i], &grundy);
        SHOW(grundy);
        OK(lastmove_table_winner, kayles, sizeof kayles, edges[i], &winner);
        REQUIRE(winner == (i == 0 ? LASTMOVE_SECOND : LASTMOVE_FIRST));
    }
    REQUIRE(grundy == 8);

    CALL(LASTMOVE_BAD_TABLE, lastmove_table_period, kayles, sizeof kayles - 1, &period);
    CALL(LASTMOVE_BAD_TABLE, lastmove_table_winner, NULL, 0, 5, &winner);

    uint8_t misere[LASTMOVE_RANGE_TABLE_SIZE];
    size_t size;
    OK(lastmove_range_table, UINT64_MAX, LASTMOVE_MISERE, misere, sizeof misere, &size);
    CALL(LASTMOVE_MISERE_SUM, lastmove_table_grundy, misere, size, 5, &grundy);
    CALL(LASTMOVE_UNFINISHED, lastmove_table_period, misere, size, &period);
}
