#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#include <lastmove.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define ARROW(name) LASTMOVE_BRUE_MARBLE_##name
#define KPK(name) LASTMOVE_KPK_##name

static uint32_t workspace[LASTMOVE_DARTS_WORKSPACE_LEN];

static void marble(void) {
    const uint8_t arrows[] = {ARROW(DOWN_RIGHT), ARROW(LEFT),  ARROW(DOWN_LEFT),
                              ARROW(DOWN),       ARROW(RIGHT), ARROW(UP_LEFT),
                              ARROW(UP_RIGHT),   ARROW(UP),    ARROW(LEFT)};
    lastmove_brue_marble_game game;
    uint64_t score;
    assert(!lastmove_brue_marble_init(3, 3, arrows, 9, 100, workspace, COUNT(workspace), &game));
    for (uint32_t turn = 1; turn <= 60; turn++)
        assert(!lastmove_brue_marble_add(&game, workspace, COUNT(workspace), turn, turn % 2,
                                         turn % 3, 1000000000 - turn));
    for (uint32_t i = 0; i < 9; i++) {
        assert(
            !lastmove_brue_marble_score(&game, workspace, COUNT(workspace), i / 3, i % 3, &score));
        printf("brue_marble %" PRIu64 "\n", score);
    }
}

static void lobby(void) {
    const uint32_t accepts[][2] = {{3, 4}, {1, 1}, {2, 3}, {1, 6}};
    lastmove_matchmaking_lobby state;
    uint32_t group[6];
    size_t size, count;
    assert(!lastmove_matchmaking_init(6, workspace, COUNT(workspace), &state));
    for (size_t i = 0; i < COUNT(accepts); i++) {
        assert(!lastmove_matchmaking_group_size(&state, workspace, COUNT(workspace), accepts[i][0],
                                                accepts[i][1], &size));
        assert(!lastmove_matchmaking_arrive(&state, workspace, COUNT(workspace), accepts[i][0],
                                            accepts[i][1], group, 6, &count));
        printf("matchmaking %zu %zu\n", size, i + 1);
        for (size_t j = 0; j < count; j++) printf("matchmaking %" PRIu32 "\n", group[j]);
    }
}

static void endings(void) {
    const lastmove_kpk_position positions[] = {
        {KPK(WHITE), KPK(WHITE), KPK(PAWN), 42, 50, 48, {0}},
        {KPK(BLACK), KPK(WHITE), KPK(ROOK), 56, 9, 0, {0}},
        {KPK(BLACK), KPK(WHITE), KPK(QUEEN), 56, 30, 11, {0}},
    };
    lastmove_kpk_outcome mate;
    lastmove_kpk_move best[KPK(MAX_MOVES)];
    size_t count;
    for (size_t i = 0; i < COUNT(positions); i++) {
        assert(!lastmove_kpk_mate(&positions[i], &mate));
        assert(!lastmove_kpk_best_moves(&positions[i], best, COUNT(best), &count));
        if (mate.winner) printf("kpk %d %d %d\n", mate.winner, mate.plies, mate.moves);
        for (size_t j = 0; j < count; j++)
            printf("kpk %d %d %d\n", best[j].from_square, best[j].to_square,
                   best[j].promotion == KPK(ROOK));
    }
}

static void throws(void) {
    const lastmove_darts_accuracy accuracy = {40, 11, 50, 7, 20, 80, 6, 70, 30};
    const uint8_t left[][2] = {{100, 2}, {50, 1}, {169, 3}, {41, 3}, {75, 2}};
    lastmove_darts_throw aim;
    assert(!lastmove_darts_solve(&accuracy, workspace, COUNT(workspace)));
    for (size_t i = 0; i < COUNT(left); i++) {
        assert(!lastmove_darts_aim(workspace, COUNT(workspace), left[i][0], left[i][1], &aim));
        if (aim.chance)
            printf("darts %d %d %d %" PRIu32 "\n", left[i][0], aim.ring, aim.number, aim.chance);
    }
}

static void duel(void) {
    const lastmove_orange_juice_fighter first = {5, 1, -1, 2}, second = {4, 2, 0, -2};
    double room[LASTMOVE_ORANGE_JUICE_WORKSPACE_LEN(5, 4)];
    lastmove_orange_juice_odds odds;
    assert(!lastmove_orange_juice_solve(&first, &second, room, COUNT(room), &odds));
    const double figures[] = {odds.first_wins, odds.mean_strikes, odds.strikes_deviation};
    for (size_t i = 0; i < COUNT(figures); i++)
        printf("orange_juice %" PRIu64 "\n", (uint64_t)(figures[i] * 1e9));
}

int main(void) {
    const uint8_t checkers[] = {2, 3, 0, 1, 2};
    for (uint8_t die = 1, found; die <= 4; die++) {
        lastmove_backgammon_safety_move safe;
        assert(!lastmove_backgammon_safety_safe_move(checkers, 5, die, &safe, &found));
        if (found)
            printf("backgammon_safety %d %" PRIu32 " %" PRIu32 "\n", die, safe.from_point,
                   safe.to_point);
    }
    marble();
    lobby();
    endings();
    throws();
    duel();
    for (int i = 0; i <= 12; i++) {
        const lastmove_yacht_turn turn = {i < 12 ? 1u << i : LASTMOVE_YACHT_ALL, {3, 5, 4}, {0}};
        lastmove_yacht_outcome best;
        assert(!lastmove_yacht_best(&turn, &best));
        printf("yacht %d %" PRIu32 " %d %d %d\n", best.score, best.category, best.dice[0],
               best.dice[3], best.dice[4]);
    }
    return 0;
}
