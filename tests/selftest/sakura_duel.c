#include "harness/selftest.h"

#define NO_SIDE LASTMOVE_SAKURA_DUEL_NO_SIDE
#define LEN LASTMOVE_SAKURA_DUEL_WORKSPACE_LEN(4, 41)

static const lastmove_sakura_duel_attack attacks[] = {
    {1, 33},
    {LASTMOVE_SAKURA_DUEL_MAX_AURA, LASTMOVE_SAKURA_DUEL_MAX_LIFE},
    {7, NO_SIDE},
    {NO_SIDE, 2}};
static const lastmove_sakura_duel_attack bad[] = {
    {NO_SIDE, NO_SIDE}, {-2, 1}, {1, INT32_MIN}, {INT32_MAX, 1}};
static uint32_t workspace[LEN + 1];

void selftest(void) {
    const uint32_t aura = LASTMOVE_SAKURA_DUEL_MAX_AURA;
    lastmove_sakura_duel_outcome outcome;
    uint8_t sides[4];
    size_t len;

    memset(workspace, 0xA5, sizeof workspace);
    OK(lastmove_sakura_duel_workspace_len, 5000, 5000, &len);
    REQUIRE(len == LASTMOVE_SAKURA_DUEL_WORKSPACE_LEN(5000, 5000));
    CALL(LASTMOVE_EMPTY_SET, lastmove_sakura_duel_workspace_len, 0, 1, &len);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_sakura_duel_workspace_len, SIZE_MAX, 1, &len);
    OK(lastmove_sakura_duel_workspace_len, 4, 41, &len);
    REQUIRE(len == LEN);

    OK(lastmove_sakura_duel_survive, aura, 41, attacks, 4, workspace, LEN, sides, 4, &outcome);
    for (size_t i = 0; i < COUNT(bad); i++) {
        CALL(LASTMOVE_OUT_OF_RANGE, lastmove_sakura_duel_survive, 1, 41, bad + i, 1, workspace, LEN,
             sides, 4, &outcome);
    }
    CALL(LASTMOVE_WORKSPACE_TOO_SMALL, lastmove_sakura_duel_survive, aura, 41, attacks, 4,
         workspace, LEN - 1, sides, 4, &outcome);
    CALL(LASTMOVE_OUTPUT_TOO_SMALL, lastmove_sakura_duel_survive, aura, 41, attacks, 4, workspace,
         LEN, sides, 3, &outcome);
    REQUIRE(outcome.survives && outcome.life == 6 && outcome.aura == 0);
    SHOW(outcome);

    OK(lastmove_sakura_duel_survive, aura, 35, attacks, 4, workspace, LEN, sides, 4, &outcome);
    REQUIRE(!outcome.survives && outcome.life == 0 && workspace[LEN] == 0xA5A5A5A5u);
    REQUIRE(sides[0] == LASTMOVE_SAKURA_DUEL_LIFE && sides[1] == LASTMOVE_SAKURA_DUEL_AURA);
    REQUIRE(sides[2] == LASTMOVE_SAKURA_DUEL_AURA && sides[3] == LASTMOVE_SAKURA_DUEL_LIFE);
    SHOW(sides);
}
