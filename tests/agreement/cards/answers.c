#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#include <lastmove.h>

static void hands(void) {
    const uint8_t hand[] = {30, 9, 8, 35, 3, 29};
    const lastmove_halli_galli_card table[] = {
        {LASTMOVE_HALLI_GALLI_LIME, 1},   {LASTMOVE_HALLI_GALLI_PLUM, 4},
        {LASTMOVE_HALLI_GALLI_LIME, 4},   {LASTMOVE_HALLI_GALLI_LIME, 5},
        {LASTMOVE_HALLI_GALLI_BANANA, 1}, {LASTMOVE_HALLI_GALLI_STRAWBERRY, 5},
    };
    for (size_t count = 0; count <= 6; count++) {
        uint32_t points;
        uint8_t ring;
        assert(!lastmove_no_thanks_score(hand, count, &points));
        assert(!lastmove_halli_galli_bell(table, count, &ring));
        printf("no_thanks %" PRIu32 "\nhalli_galli %d\n", points, ring);
    }
}

static void crazy_time(void) {
    const uint8_t cards[][2] = {
        {LASTMOVE_CRAZY_TIME_HOURGLASS, 6},  {LASTMOVE_CRAZY_TIME_WATCH, 12},
        {LASTMOVE_CRAZY_TIME_HOURGLASS, 11}, {LASTMOVE_CRAZY_TIME_CLOCK, 10},
        {LASTMOVE_CRAZY_TIME_CLOCK, 4},
    };
    lastmove_crazy_time_game game;
    lastmove_crazy_time_call call;
    assert(!lastmove_crazy_time_init(&game));
    for (int i = 0; i < 5; i++) {
        assert(!lastmove_crazy_time_play(&game, cards[i][0], cards[i][1], &call));
        printf("crazy_time %d %d\n", call.hour, call.slap);
    }
}

static void dominion(void) {
    enum { POINT = LASTMOVE_DOMINION_POINT, ACT = LASTMOVE_DOMINION_ACT };
    const lastmove_dominion_card deck[] = {
        {POINT, 6, 0, 0}, {POINT, 3, 0, 0}, {POINT, 2, 0, 0}, {ACT, 0, 0, 2}};
    const lastmove_dominion_card shop[] = {{POINT, 1, 0, 0}, {POINT, 8, 0, 0}, {ACT, 0, 1, 3}};
    uint32_t workspace[LASTMOVE_DOMINION_WORKSPACE_LEN(4)];
    lastmove_dominion_purchase purchase;
    for (size_t count = 1; count <= 4; count++) {
        assert(!lastmove_dominion_buy(deck, count, shop, 3, workspace,
                                      sizeof workspace / sizeof *workspace, &purchase));
        printf("dominion %" PRIu32 " %" PRIu32 "\n", purchase.card, purchase.score);
    }
}

static void sakura_duel(void) {
    const lastmove_sakura_duel_attack attacks[] = {
        {1, 2}, {4, 9}, {LASTMOVE_SAKURA_DUEL_NO_SIDE, 1}, {2, LASTMOVE_SAKURA_DUEL_NO_SIDE}};
    const uint32_t auras[] = {3, 4, 9};
    uint32_t workspace[LASTMOVE_SAKURA_DUEL_WORKSPACE_LEN(4, 5)];
    lastmove_sakura_duel_outcome outcome;
    uint8_t sides[4];
    for (int i = 0; i < 3; i++) {
        assert(!lastmove_sakura_duel_survive(auras[i], 5, attacks, 4, workspace,
                                             sizeof workspace / sizeof *workspace, sides, 4,
                                             &outcome));
        if (!outcome.survives) {
            printf("sakura_duel\n");
            continue;
        }
        printf("sakura_duel %" PRIu32 " %" PRIu32 "\n", outcome.aura, outcome.life);
        for (int j = 0; j < 4; j++)
            printf("sakura_duel %d\n", sides[j] == LASTMOVE_SAKURA_DUEL_LIFE);
    }
}

static void divisor_duel(void) {
    const uint32_t numbers[] = {10, 5, 7, 60, 1};
    uint8_t workspace[LASTMOVE_DIVISOR_DUEL_WORKSPACE_LEN(60)];
    int32_t scores[5];
    assert(!lastmove_divisor_duel_scores(numbers, 5, workspace, sizeof workspace, scores, 5));
    for (int i = 0; i < 5; i++) printf("divisor_duel %" PRId32 "\n", scores[i]);
}

static void terraforming(void) {
    const uint32_t ratings[] = {1, 30, 100000};
    lastmove_terraforming_plan plan;
    for (int i = 0; i < 3; i++) {
        assert(!lastmove_terraforming_reach(7, 2, 11, 40, ratings[i], &plan));
        printf("terraforming %" PRIu64 " %" PRIu32 "\n", plan.turns, plan.upgrades);
    }
}

int main(void) {
    hands();
    crazy_time();
    dominion();
    sakura_duel();
    divisor_duel();
    terraforming();
    return 0;
}
