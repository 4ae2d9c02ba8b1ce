#include "harness/selftest.h"

/* Each duels every other. The last goes only first, where its hit points cost no workspace. */
static const lastmove_orange_juice_fighter fighters[] = {
    {1, 0, 0, 0}, {1, -2, -2, -2}, {5, 1, -1, 2}, {9, 2, -2, -2}, {17, -2, 2, 2}, {100, -1, 1, 0}};
static const lastmove_orange_juice_fighter fallen = {0, 0, 0, 0}, wild = {1, 0, 0, INT32_MIN};
static double workspace[LASTMOVE_ORANGE_JUICE_WORKSPACE_LEN(100, 17) + 1];

static void duel(const lastmove_orange_juice_fighter *first,
                 const lastmove_orange_juice_fighter *second) {
    lastmove_orange_juice_odds odds;
    uint64_t guard;
    size_t len;

    OK(lastmove_orange_juice_workspace_len, first->hit_points, second->hit_points, &len);
    REQUIRE(len == LASTMOVE_ORANGE_JUICE_WORKSPACE_LEN(first->hit_points, second->hit_points));
    /* These bits are a NaN, which would spoil any sum that read them. */
    memset(workspace, 0xFF, sizeof workspace);
    CALL(LASTMOVE_WORKSPACE_TOO_SMALL, lastmove_orange_juice_solve, first, second, workspace,
         len - 1, &odds);
    OK(lastmove_orange_juice_solve, first, second, workspace, len + 1, &odds);
    memcpy(&guard, &workspace[len], sizeof guard);
    REQUIRE(guard == UINT64_MAX);
    REQUIRE(odds.first_wins > 0 && odds.first_wins <= 1 && odds.strikes_deviation > 0);
    SHOW(odds);
}

void selftest(void) {
    lastmove_orange_juice_odds odds;
    size_t len;

    for (size_t i = 0; i < COUNT(fighters); i++) {
        for (size_t j = 0; j + 1 < COUNT(fighters); j++) duel(&fighters[i], &fighters[j]);
    }
    OK(lastmove_orange_juice_solve, fighters, fighters, workspace, 6, &odds);
    REQUIRE(odds.first_wins == 12.0 / 17 && odds.mean_strikes == 36.0 / 21);
    REQUIRE(odds.strikes_deviation > 1.106566 && odds.strikes_deviation < 1.106567);

    OK(lastmove_orange_juice_workspace_len, 100, 100, &len);
    REQUIRE(len == LASTMOVE_ORANGE_JUICE_WORKSPACE_LEN(100, 100));
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_orange_juice_workspace_len, 101, 1, &len);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_orange_juice_workspace_len, 1, UINT32_MAX, &len);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_orange_juice_solve, &fallen, fighters, workspace, 6,
         &odds);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_orange_juice_solve, fighters, &wild, workspace, 6, &odds);
    CALL(LASTMOVE_MISALIGNED, lastmove_orange_juice_solve, fighters, fighters, misaligned, 6,
         &odds);
    CALL(LASTMOVE_NULL_POINTER, lastmove_orange_juice_solve, fighters, NULL, workspace, 6, &odds);
}
