#include "harness/selftest.h"

enum { LEN = LASTMOVE_DARTS_WORKSPACE_LEN };
static const lastmove_darts_accuracy perfect = {100, 0, 100, 0, 0, 100, 0, 100, 100},
                                     amateur = {23, 11, 31, 7, 29, 67, 13, 41, 19},
                                     too_sure = {0, 0, 50, 20, 11, 0, 0, 0, 0},
                                     past_100 = {0, 0, 0, 0, 0, 0, 0, 0, 255};
static uint32_t workspace[LEN + 1];

void selftest(void) {
    static const uint32_t scores[] = {1, 2, 3, 50, 61, 99, 170, LASTMOVE_DARTS_MAX_SCORE};
    lastmove_darts_throw best;
    uint64_t digest = 0;
    size_t len;

    OK(lastmove_darts_workspace_len, &len);
    REQUIRE(len == LEN);
    CALL(LASTMOVE_BAD_STATE, lastmove_darts_aim, workspace, LEN, 40, 1, &best);
    memset(workspace, 0xA5, sizeof workspace);
    CALL(LASTMOVE_BAD_STATE, lastmove_darts_aim, workspace, LEN, 40, 1, &best);

    OK(lastmove_darts_solve, &perfect, workspace, LEN);
    OK(lastmove_darts_aim, workspace, LEN, 50, 1, &best);
    REQUIRE(best.chance == LASTMOVE_DARTS_CERTAIN);
    REQUIRE(best.ring == LASTMOVE_DARTS_DOUBLE && best.number == LASTMOVE_DARTS_BULL);
    OK(lastmove_darts_aim, workspace, LEN, 169, 3, &best);
    REQUIRE(best.chance == 0 && best.ring == 0 && best.number == 0);

    OK(lastmove_darts_solve, &amateur, workspace, LEN + 1);
    REQUIRE(workspace[LEN] == 0xA5A5A5A5u);
    for (size_t i = 0; i < LEN; i++) digest = 31 * digest + workspace[i];
    show_number(digest);
    for (size_t i = 0; i < COUNT(scores); i++) {
        OK(lastmove_darts_aim, workspace, LEN, scores[i], LASTMOVE_DARTS_MAX_DARTS, &best);
        SHOW(best);
    }

    CALL(LASTMOVE_CHANCES_TOO_HIGH, lastmove_darts_solve, &too_sure, workspace, LEN);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_darts_solve, &past_100, workspace, LEN);
    CALL(LASTMOVE_WORKSPACE_TOO_SMALL, lastmove_darts_solve, &perfect, workspace, LEN - 1);
    CALL(LASTMOVE_NULL_POINTER, lastmove_darts_solve, NULL, workspace, LEN);
    /* The refusals left the table alone. */
    OK(lastmove_darts_aim, workspace, LEN, 170, 3, &best);
    REQUIRE(best.chance == 23 * 23 * 59 && best.ring == LASTMOVE_DARTS_TRIPLE && best.number == 20);

    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_darts_aim, workspace, LEN, 0, 1, &best);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_darts_aim, workspace, LEN, 181, 1, &best);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_darts_aim, workspace, LEN, 2, UINT32_MAX, &best);
    CALL(LASTMOVE_WORKSPACE_TOO_SMALL, lastmove_darts_aim, workspace, LEN - 1, 2, 1, &best);
    CALL(LASTMOVE_MISALIGNED, lastmove_darts_aim, misaligned, LEN, 2, 1, &best);
    CALL(LASTMOVE_NULL_POINTER, lastmove_darts_workspace_len, NULL);
}
