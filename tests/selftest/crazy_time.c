#include "harness/selftest.h"

void selftest(void) {
    static const struct {
        uint8_t kind, printed, called, slap;
    } turns[] = {
        {LASTMOVE_CRAZY_TIME_HOURGLASS, 5, 1, 0},   {LASTMOVE_CRAZY_TIME_WATCH, 12, 12, 1},
        {LASTMOVE_CRAZY_TIME_HOURGLASS, 11, 11, 0}, {LASTMOVE_CRAZY_TIME_HOURGLASS, 1, 10, 0},
        {LASTMOVE_CRAZY_TIME_CLOCK, 11, 11, 1},     {LASTMOVE_CRAZY_TIME_CLOCK, 1, 12, 0},
        {LASTMOVE_CRAZY_TIME_WATCH, 1, 1, 1},
    };
    static lastmove_crazy_time_game game, before;
    lastmove_crazy_time_call call;

    CALL(LASTMOVE_BAD_STATE, lastmove_crazy_time_play, &game, 1, 1, &call);
    OK(lastmove_crazy_time_init, &game);
    for (size_t i = 0; i < COUNT(turns); i++) {
        OK(lastmove_crazy_time_play, &game, turns[i].kind, turns[i].printed, &call);
        before = game;
        CALL(LASTMOVE_OUT_OF_RANGE, lastmove_crazy_time_play, &game, i % 2 ? 0 : 4, 1, &call);
        CALL(LASTMOVE_OUT_OF_RANGE, lastmove_crazy_time_play, &game, 3, i % 2 ? 0 : 13, &call);
        CALL(LASTMOVE_NULL_POINTER, lastmove_crazy_time_play, &game, 3, 7, NULL);
        REQUIRE(memcmp(&game, &before, sizeof game) == 0);
        REQUIRE(call.hour == turns[i].called && call.slap == turns[i].slap);
        SHOW(call);
    }

    game.opaque[1] = UINT64_MAX;
    CALL(LASTMOVE_BAD_STATE, lastmove_crazy_time_play, &game, 1, 1, &call);
    CALL(LASTMOVE_MISALIGNED, lastmove_crazy_time_play, misaligned, 1, 1, &call);
    CALL(LASTMOVE_NULL_POINTER, lastmove_crazy_time_init, NULL);
}
