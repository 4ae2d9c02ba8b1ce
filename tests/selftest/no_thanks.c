#include "harness/selftest.h"

void selftest(void) {
    static const uint8_t hand[] = {33, 3, 35, 31, 32}, twice[] = {35, 8, 35}, off[] = {2, 36};
    uint8_t deck[LASTMOVE_NO_THANKS_MAX_CARDS + 1];
    uint32_t points;

    for (size_t i = 0; i < COUNT(deck); i++) deck[i] = (uint8_t)(LASTMOVE_NO_THANKS_MAX_CARD - i);
    OK(lastmove_no_thanks_score, deck, LASTMOVE_NO_THANKS_MAX_CARDS, &points);
    REQUIRE(points == LASTMOVE_NO_THANKS_MIN_CARD);
    OK(lastmove_no_thanks_score, NULL, 0, &points);
    REQUIRE(points == 0);
    OK(lastmove_no_thanks_score, hand, COUNT(hand), &points);
    SHOW(points);

    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_no_thanks_score, deck, COUNT(deck), &points);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_no_thanks_score, off, 1, &points);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_no_thanks_score, off + 1, 1, &points);
    CALL(LASTMOVE_DUPLICATE, lastmove_no_thanks_score, twice, COUNT(twice), &points);
    CALL(LASTMOVE_NULL_POINTER, lastmove_no_thanks_score, NULL, 1, &points);
    CALL(LASTMOVE_MISALIGNED, lastmove_no_thanks_score, hand, 1, misaligned);
    REQUIRE(points == 3 + 31 + 35);
}
