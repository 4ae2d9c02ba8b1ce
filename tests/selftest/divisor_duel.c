#include "harness/selftest.h"

enum { LARGEST = 5040, LEN = LASTMOVE_DIVISOR_DUEL_WORKSPACE_LEN(LARGEST) };

void selftest(void) {
    static const uint32_t numbers[] = {LARGEST, 11, 1, 70, 7}, twins[] = {9, 9}, zero[] = {9, 0};
    static const int32_t expected[] = {-3, -1, 4, -1, 1};
    static uint8_t room[LEN + 1];
    int32_t scores[COUNT(numbers)];
    size_t len;

    OK(lastmove_divisor_duel_workspace_len, LASTMOVE_DIVISOR_DUEL_MAX_NUMBER, &len);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_divisor_duel_workspace_len, 0, &len);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_divisor_duel_workspace_len, 1000001, &len);
    REQUIRE(len == LASTMOVE_DIVISOR_DUEL_WORKSPACE_LEN(LASTMOVE_DIVISOR_DUEL_MAX_NUMBER));

    memset(room, 0xFF, sizeof room);
    OK(lastmove_divisor_duel_scores, numbers, 5, room, LEN, scores, 5);
    REQUIRE(room[LEN] == 0xFF);
    SHOW(scores);

    CALL(LASTMOVE_WORKSPACE_TOO_SMALL, lastmove_divisor_duel_scores, numbers, 5, room, LEN - 1,
         scores, 5);
    CALL(LASTMOVE_OUTPUT_TOO_SMALL, lastmove_divisor_duel_scores, numbers + 1, 4, room, LEN, scores,
         3);
    CALL(LASTMOVE_DUPLICATE, lastmove_divisor_duel_scores, twins, 2, room, LEN, scores, 5);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_divisor_duel_scores, zero, 2, room, LEN, scores, 5);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_divisor_duel_scores, numbers, 1, room, LEN, scores, 5);
    CALL(LASTMOVE_NULL_POINTER, lastmove_divisor_duel_scores, numbers, 5, NULL, LEN, scores, 5);
    CALL(LASTMOVE_MISALIGNED, lastmove_divisor_duel_scores, numbers, 5, room, LEN, misaligned, 5);
    REQUIRE(memcmp(scores, expected, sizeof scores) == 0);
}
