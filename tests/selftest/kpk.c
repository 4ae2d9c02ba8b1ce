#include "harness/selftest.h"

enum { WHITE = LASTMOVE_KPK_WHITE, BLACK = LASTMOVE_KPK_BLACK };
enum { PAWN = LASTMOVE_KPK_PAWN, ROOK = LASTMOVE_KPK_ROOK, QUEEN = LASTMOVE_KPK_QUEEN };

static lastmove_kpk_outcome outcome;
static lastmove_kpk_move moves[LASTMOVE_KPK_MAX_MOVES];
static size_t count;

static void ask(const lastmove_kpk_position *position) {
    OK(lastmove_kpk_mate, position, &outcome);
    SHOW(outcome);
    OK(lastmove_kpk_best_moves, position, moves, COUNT(moves), &count);
    show_bytes(moves, count * sizeof *moves);
}

/* Plays best moves, each of which must bring the mate one ply nearer. */
static void play_out(lastmove_kpk_position position, int plies) {
    for (; plies >= 0; plies--) {
        ask(&position);
        REQUIRE(outcome.winner == (plies % 2 ? LASTMOVE_FIRST : LASTMOVE_SECOND));
        REQUIRE(outcome.plies == plies && outcome.moves == (plies + 1) / 2);
        REQUIRE((count == 0) == (plies == 0));
        if (count == 0) return;
        const lastmove_kpk_move best = moves[0];
        if (best.from_square == position.strong_king) position.strong_king = best.to_square;
        if (best.from_square == position.piece_square) position.piece_square = best.to_square;
        if (best.from_square == position.bare_king) position.bare_king = best.to_square;
        if (best.promotion) position.piece = best.promotion;
        position.to_move = position.to_move == WHITE ? BLACK : WHITE;
    }
}

void selftest(void) {
    static const lastmove_kpk_position longest = {WHITE, WHITE, PAWN, 8, 14, 33, {0}};
    static const lastmove_kpk_position longest_for_black = {BLACK, BLACK, PAWN, 48, 54, 25, {0}};
    static const lastmove_kpk_position only_a_rook = {WHITE, WHITE, PAWN, 32, 50, 48, {0}};
    static const lastmove_kpk_position stalemate = {WHITE, BLACK, QUEEN, 0, 41, 56, {0}};
    static const lastmove_kpk_position lost_pawn = {WHITE, WHITE, PAWN, 0, 55, 54, {0}};
    static const struct {
        lastmove_kpk_position position;
        lastmove_status status;
    } bad[] = {
        {{2, WHITE, PAWN, 0, 8, 63, {0}}, LASTMOVE_OUT_OF_RANGE},
        {{WHITE, 255, PAWN, 0, 8, 63, {0}}, LASTMOVE_OUT_OF_RANGE},
        {{WHITE, WHITE, LASTMOVE_KPK_BISHOP, 0, 8, 63, {0}}, LASTMOVE_OUT_OF_RANGE},
        {{WHITE, WHITE, PAWN, 0, 8, 64, {0}}, LASTMOVE_OFF_GRID},
        {{WHITE, WHITE, PAWN, 8, 8, 63, {0}}, LASTMOVE_SAME_SQUARE},
        {{WHITE, WHITE, PAWN, 0, 8, 1, {0}}, LASTMOVE_KINGS_TOUCH},
        {{BLACK, WHITE, PAWN, 0, 4, 63, {0}}, LASTMOVE_PAWN_ON_END_RANK},
        {{WHITE, WHITE, ROOK, 0, 7, 63, {0}}, LASTMOVE_OPPONENT_IN_CHECK},
    };

    play_out(longest, 55);
    play_out(longest_for_black, 55);
    play_out(only_a_rook, 11);
    ask(&only_a_rook);
    REQUIRE(count == 1 && moves[0].to_square == 58 && moves[0].promotion == ROOK);
    ask(&stalemate);
    REQUIRE(outcome.winner == 0 && count == 0);
    ask(&lost_pawn);
    REQUIRE(outcome.winner == 0 && count == 7 && moves[6].promotion == LASTMOVE_KPK_KNIGHT);

    for (size_t i = 0; i < COUNT(bad); i++) {
        CALL(bad[i].status, lastmove_kpk_mate, &bad[i].position, &outcome);
        CALL(bad[i].status, lastmove_kpk_best_moves, &bad[i].position, moves, COUNT(moves), &count);
    }
    CALL(LASTMOVE_OUTPUT_TOO_SMALL, lastmove_kpk_best_moves, &lost_pawn, moves, 6, &count);
    REQUIRE(count == 7);
    OK(lastmove_kpk_best_moves, &lost_pawn, moves, 7, &count);
    OK(lastmove_kpk_best_moves, &stalemate, NULL, 0, &count);
    CALL(LASTMOVE_NULL_POINTER, lastmove_kpk_mate, NULL, &outcome);
    CALL(LASTMOVE_NULL_POINTER, lastmove_kpk_mate, &longest, NULL);
    CALL(LASTMOVE_MISALIGNED, lastmove_kpk_best_moves, &longest, moves, COUNT(moves), misaligned);
}
