#include "harness/selftest.h"

enum { LEN = LASTMOVE_MATCHMAKING_WORKSPACE_LEN(5) };
static uint32_t workspace[LEN], before[LEN];

void selftest(void) {
    lastmove_matchmaking_lobby lobby = {{0}};
    uint32_t group[3] = {0};
    size_t count;

    OK(lastmove_matchmaking_workspace_len, 5, &count);
    REQUIRE(count == LEN);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_matchmaking_workspace_len,
         LASTMOVE_MATCHMAKING_MAX_PLAYERS + 1, &count);
    CALL(LASTMOVE_BAD_STATE, lastmove_matchmaking_arrive, &lobby, workspace, LEN, 1, 1, group, 3,
         &count);
    CALL(LASTMOVE_WORKSPACE_TOO_SMALL, lastmove_matchmaking_init, 5, workspace, LEN - 1, &lobby);
    CALL(LASTMOVE_MISALIGNED, lastmove_matchmaking_init, 5, misaligned, LEN, &lobby);
    OK(lastmove_matchmaking_init, 5, workspace, LEN, &lobby);

    OK(lastmove_matchmaking_arrive, &lobby, workspace, LEN, 3, 4, NULL, 0, &count);
    OK(lastmove_matchmaking_arrive, &lobby, workspace, LEN, 5, 5, NULL, 0, &count);
    OK(lastmove_matchmaking_arrive, &lobby, workspace, LEN, 3, 5, NULL, 0, &count);
    REQUIRE(count == 0);
    OK(lastmove_matchmaking_group_size, &lobby, workspace, LEN, 1, 5, &count);
    REQUIRE(count == 3);

    memcpy(before, workspace, sizeof before);
    CALL(LASTMOVE_OUTPUT_TOO_SMALL, lastmove_matchmaking_arrive, &lobby, workspace, LEN, 1, 5,
         group, 2, &count);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_matchmaking_arrive, &lobby, workspace, LEN, 1, 6, group, 3,
         &count);
    CALL(LASTMOVE_NULL_POINTER, lastmove_matchmaking_arrive, &lobby, workspace, LEN, 1, 5, group, 3,
         NULL);
    for (size_t i = 0; i < LEN; i++) REQUIRE(workspace[i] == before[i]);
    REQUIRE(group[0] == 0 && count == 3);

    OK(lastmove_matchmaking_arrive, &lobby, workspace, LEN, 1, 5, group, 3, &count);
    REQUIRE(count == 3 && group[0] == 1 && group[1] == 3 && group[2] == 4);
    SHOW(group);
    OK(lastmove_matchmaking_arrive, &lobby, workspace, LEN, 1, 1, group, 3, &count);
    REQUIRE(count == 1 && group[0] == 5);
    CALL(LASTMOVE_CAPACITY_REACHED, lastmove_matchmaking_arrive, &lobby, workspace, LEN, 1, 1,
         group, 3, &count);
    CALL(LASTMOVE_CAPACITY_REACHED, lastmove_matchmaking_group_size, &lobby, workspace, LEN, 1, 1,
         &count);
}
