#include "harness/selftest.h"

void selftest(void) {
    static const uint8_t track[] = {2, 1, 0, LASTMOVE_BACKGAMMON_SAFETY_MAX_CHECKERS, 11};
    static const uint32_t bad_dice[] = {0, 4, UINT32_MAX};
    lastmove_backgammon_safety_move safe = {9, 9};
    uint8_t found;

    OK(lastmove_backgammon_safety_safe_move, track, 4, 3, &safe, &found);
    REQUIRE(found == 0 && safe.from_point == 0 && safe.to_point == 0);
    OK(lastmove_backgammon_safety_safe_move, track, 4, 2, &safe, &found);
    SHOW(safe);

    for (size_t i = 0; i < COUNT(bad_dice); i++) {
        const uint32_t die = bad_dice[i];
        CALL(LASTMOVE_OUT_OF_RANGE, lastmove_backgammon_safety_safe_move, track, 4, die, &safe,
             &found);
    }
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_backgammon_safety_safe_move, track, 5, 1, &safe, &found);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_backgammon_safety_safe_move, NULL, 0, 1, &safe, &found);
    CALL(LASTMOVE_MISALIGNED, lastmove_backgammon_safety_safe_move, track, 4, 1, misaligned,
         &found);
    CALL(LASTMOVE_NULL_POINTER, lastmove_backgammon_safety_safe_move, track, 4, 1, &safe, NULL);
    REQUIRE(found == 1 && safe.from_point == 1 && safe.to_point == 3);
}
