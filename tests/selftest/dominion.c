#include "harness/selftest.h"

#define POINT(points) {LASTMOVE_DOMINION_POINT, points, 0, 0}
#define ACT(actions, draws) {LASTMOVE_DOMINION_ACT, 0, actions, draws}
#define LEN LASTMOVE_DOMINION_WORKSPACE_LEN(8)

/* Locked, until the second card of the shop is bought. */
static const lastmove_dominion_card deck[] = {ACT(3, 0), ACT(0, 2), ACT(0, 2), ACT(0, 2),
                                              POINT(7),  POINT(9),  POINT(2),  POINT(4)};
static const lastmove_dominion_card shop[] = {
    ACT(1, 1), ACT(1, 2), ACT(LASTMOVE_DOMINION_MAX_ACTIONS, LASTMOVE_DOMINION_MAX_DRAWS),
    POINT(LASTMOVE_DOMINION_MAX_POINTS)};
static const lastmove_dominion_card bad[] = {{0, 0, 0, 0},
                                             {LASTMOVE_DOMINION_ACT, 1, 1, 1},
                                             {LASTMOVE_DOMINION_POINT, 1, 0, 1},
                                             POINT(LASTMOVE_DOMINION_MAX_POINTS + 1),
                                             ACT(0, UINT32_MAX)};
static uint32_t workspace[LEN + 1];

void selftest(void) {
    lastmove_dominion_purchase purchase;
    size_t len;

    memset(workspace, 0xA5, sizeof workspace);
    OK(lastmove_dominion_workspace_len, 8, &len);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_dominion_workspace_len, LASTMOVE_DOMINION_MAX_CARDS + 1,
         &len);
    REQUIRE(len == LEN);

    OK(lastmove_dominion_buy, deck, 8, shop, 1, workspace, LEN, &purchase);
    REQUIRE(purchase.card == 0 && purchase.score == 16);
    OK(lastmove_dominion_buy, deck, 8, shop, 3, workspace, LEN, &purchase);
    for (size_t i = 0; i < COUNT(bad); i++) {
        CALL(LASTMOVE_OUT_OF_RANGE, lastmove_dominion_buy, bad + i, 1, shop, 1, workspace, LEN,
             &purchase);
        CALL(LASTMOVE_OUT_OF_RANGE, lastmove_dominion_buy, deck, 8, bad + i, 1, workspace, LEN,
             &purchase);
    }
    CALL(LASTMOVE_EMPTY_SET, lastmove_dominion_buy, deck, 8, NULL, 0, workspace, LEN, &purchase);
    CALL(LASTMOVE_WORKSPACE_TOO_SMALL, lastmove_dominion_buy, deck, 8, shop, 1, workspace, LEN - 1,
         &purchase);
    REQUIRE(purchase.card == 1 && purchase.score == 22);
    OK(lastmove_dominion_buy, deck, 8, shop, 4, workspace, LEN, &purchase);
    REQUIRE(purchase.card == 3 && purchase.score == 10009 && workspace[LEN] == 0xA5A5A5A5u);
    SHOW(purchase);
}
