#include "harness/selftest.h"

/* A cycle of four cells on the left, and a tail of two that joins it from the right. */
static const uint8_t arrows[] = {
    LASTMOVE_BRUE_MARBLE_RIGHT, LASTMOVE_BRUE_MARBLE_DOWN, LASTMOVE_BRUE_MARBLE_DOWN_LEFT,
    LASTMOVE_BRUE_MARBLE_UP,    LASTMOVE_BRUE_MARBLE_LEFT, LASTMOVE_BRUE_MARBLE_UP,
};
static const uint8_t unknown[] = {LASTMOVE_BRUE_MARBLE_RIGHT, 0};
enum { LEN = LASTMOVE_BRUE_MARBLE_WORKSPACE_LEN(2, 3) };
static uint32_t workspace[LEN];

void selftest(void) {
    const uint32_t last = LASTMOVE_BRUE_MARBLE_MAX_TURNS, most = LASTMOVE_BRUE_MARBLE_MAX_PAYOUT;
    lastmove_brue_marble_game game = {{0}};
    uint64_t score;
    size_t len;

    OK(lastmove_brue_marble_workspace_len, 2, 3, &len);
    REQUIRE(len == LEN);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_brue_marble_workspace_len, 65536, 65537, &len);
    CALL(LASTMOVE_BAD_STATE, lastmove_brue_marble_score, &game, workspace, LEN, 0, 0, &score);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_brue_marble_init, 1, 2, unknown, 2, 1, workspace, LEN,
         &game);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_brue_marble_init, 2, 3, arrows, 6, 0, workspace, LEN,
         &game);
    CALL(LASTMOVE_LENGTH_MISMATCH, lastmove_brue_marble_init, 2, 3, arrows, 5, 1, workspace, LEN,
         &game);
    CALL(LASTMOVE_OFF_GRID, lastmove_brue_marble_init, 1, 6, arrows, 6, 1, workspace, LEN, &game);
    CALL(LASTMOVE_WORKSPACE_TOO_SMALL, lastmove_brue_marble_init, 2, 3, arrows, 6, 1, workspace,
         LEN - 1, &game);
    OK(lastmove_brue_marble_init, 2, 3, arrows, 6, last, workspace, LEN, &game);

    for (int i = 0; i < 5; i++)
        OK(lastmove_brue_marble_add, &game, workspace, LEN, last, 0, 0, most);
    OK(lastmove_brue_marble_add, &game, workspace, LEN, 1, 0, 2, 7);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_brue_marble_add, &game, workspace, LEN, last + 1, 0, 0, 1);
    CALL(LASTMOVE_OFF_GRID, lastmove_brue_marble_add, &game, workspace, LEN, 1, 2, 0, 1);
    CALL(LASTMOVE_NULL_POINTER, lastmove_brue_marble_add, NULL, workspace, LEN, 1, 0, 0, 1);
    CALL(LASTMOVE_MISALIGNED, lastmove_brue_marble_score, &game, misaligned, LEN, 0, 0, &score);
    for (uint32_t cell = 0; cell < 6; cell++) {
        OK(lastmove_brue_marble_score, &game, workspace, LEN, cell / 3, cell % 3, &score);
        REQUIRE(score == (cell == 0 ? 5000000000u : cell == 5 ? 5000000007u : 0));
        SHOW(score);
    }

    memset(workspace, 0xFF, sizeof workspace);
    CALL(LASTMOVE_BAD_STATE, lastmove_brue_marble_add, &game, workspace, LEN, 1, 0, 0, 1);
    CALL(LASTMOVE_BAD_STATE, lastmove_brue_marble_score, &game, workspace, LEN, 0, 0, &score);
}
