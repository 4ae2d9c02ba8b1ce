#include "harness/selftest.h"

void selftest(void) {
    static const lastmove_halli_galli_card cards[] = {
        {LASTMOVE_HALLI_GALLI_STRAWBERRY, 1}, {LASTMOVE_HALLI_GALLI_BANANA, 4},
        {LASTMOVE_HALLI_GALLI_LIME, 4},       {LASTMOVE_HALLI_GALLI_PLUM, 1},
        {LASTMOVE_HALLI_GALLI_LIME, 1},       {LASTMOVE_HALLI_GALLI_LIME, 5},
    };
    static const lastmove_halli_galli_card bad[] = {
        {0, 1},
        {5, 1},
        {LASTMOVE_HALLI_GALLI_PLUM, 0},
        {LASTMOVE_HALLI_GALLI_PLUM, 6},
    };
    uint8_t ring;

    for (size_t count = 0; count <= COUNT(cards); count++) {
        OK(lastmove_halli_galli_bell, cards, count, &ring);
        REQUIRE(ring == (count == 5));
        SHOW(ring);
    }

    ring = 7;
    for (size_t i = 0; i < COUNT(bad); i++) {
        CALL(LASTMOVE_OUT_OF_RANGE, lastmove_halli_galli_bell, bad + i, 1, &ring);
    }
    CALL(LASTMOVE_COUNT_OVERFLOW, lastmove_halli_galli_bell, cards, SIZE_MAX, &ring);
    CALL(LASTMOVE_NULL_POINTER, lastmove_halli_galli_bell, NULL, 1, &ring);
    CALL(LASTMOVE_NULL_POINTER, lastmove_halli_galli_bell, cards, 1, NULL);
    REQUIRE(ring == 7);
}
