#include "harness/selftest.h"

void selftest(void) {
    static const uint8_t straight[] = {5, 2, 3, 1, 4};
    lastmove_yacht_turn turn = {LASTMOVE_YACHT_ALL, {5, 2, 3}, {0}};
    lastmove_yacht_outcome best;

    OK(lastmove_yacht_best, &turn, &best);
    REQUIRE(best.score == 30 && best.category == LASTMOVE_YACHT_LITTLE_STRAIGHT);
    REQUIRE(memcmp(best.dice, straight, sizeof straight) == 0);
    for (turn.open = LASTMOVE_YACHT_ONES; turn.open <= LASTMOVE_YACHT_CHOICE; turn.open *= 2) {
        for (uint8_t face = 1; face <= 6; face += 5) {
            memset(turn.held, face, sizeof turn.held);
            OK(lastmove_yacht_best, &turn, &best);
            REQUIRE(best.category == turn.open);
            SHOW(best);
        }
    }

    turn.open = LASTMOVE_YACHT_ALL + 1;
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_yacht_best, &turn, &best);
    turn.open = 0;
    CALL(LASTMOVE_EMPTY_SET, lastmove_yacht_best, &turn, &best);
    turn.open = LASTMOVE_YACHT_ALL;
    turn.held[2] = 7;
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_yacht_best, &turn, &best);
    CALL(LASTMOVE_NULL_POINTER, lastmove_yacht_best, NULL, &best);
    CALL(LASTMOVE_MISALIGNED, lastmove_yacht_best, &turn, misaligned);
    REQUIRE(best.score == 30 && best.category == LASTMOVE_YACHT_CHOICE);
}
