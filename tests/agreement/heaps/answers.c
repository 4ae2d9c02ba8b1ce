#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#include <lastmove.h>

#define U " %" PRIu64
#define HUGE_HEAP UINT64_C(1000000000000000000)
#define ALL(array) array, sizeof array

static const uint32_t moves[] = {2, 4, 7};
static uint8_t searched[2400], values[1100], workspace[800], set[1200], kayles[500],
    five[LASTMOVE_RANGE_TABLE_SIZE];
static lastmove_subtraction_tabulation tabulation;

static void say_move(const char *game, lastmove_heap_move move) {
    printf("%s" U U U "\n", game, move.heap, move.take, move.split);
}

static void say_table(const uint8_t *table, size_t size, uint64_t heap) {
    lastmove_period period = {0, 0};
    const lastmove_status status = lastmove_table_period(table, size, &period);
    uint64_t grundy;
    uint8_t winner;
    assert(status == LASTMOVE_OK || status == LASTMOVE_UNFINISHED);
    assert(!lastmove_table_grundy(table, size, heap, &grundy));
    assert(!lastmove_table_winner(table, size, heap, &winner));
    printf("table %zu" U " %d" U "\n", size, grundy, winner, period.period);
}

static size_t finish(uint64_t heap) {
    size_t size;
    assert(!lastmove_subtraction_run(&tabulation, ALL(values), 10000));
    assert(!lastmove_subtraction_table(&tabulation, ALL(values), ALL(set), &size));
    say_table(set, size, heap);
    return size;
}

int main(void) {
    const uint64_t sizes[] = {1, 1, 6};
    const uint8_t digits[] = {7, 7};
    lastmove_heap heaps[] = {{20, kayles, 0}, {HUGE_HEAP, set, 0}, {9, five, 0}, {4, NULL, 0}};
    lastmove_heap_move move, winning[32], start = {0, 0, 0};
    lastmove_heap_analysis analysis;
    lastmove_subtraction_search search;
    lastmove_subtraction_totals totals;
    lastmove_octal_search octal;
    lastmove_period period, outcomes;
    uint64_t seed = 2026, number, legal;
    uint8_t found;
    size_t count;

    for (uint8_t convention = LASTMOVE_NORMAL; convention <= LASTMOVE_MISERE; convention++) {
        assert(!lastmove_nim_analyze(sizes, 3, convention, &analysis));
        assert(!lastmove_nim_winning_moves(sizes, 3, convention, winning, 3, &count));
        for (legal = 0;
             !lastmove_nim_nth_move(sizes, 3, convention, legal, &move, &found) && found;)
            legal++;
        printf("nim %d %zu" U "\n", analysis.winner, count, legal);
        say_move("nim", analysis.winning_move);
        assert(!lastmove_nim_choose(sizes, 3, convention, 40, &seed, &move, &found));
        say_move("nim", move);

        assert(!lastmove_range_analyze(3, 31, convention, &analysis));
        for (legal = 0;
             !lastmove_range_nth_move(3, 31, convention, legal, &number, &found) && found;)
            legal++;
        assert(!lastmove_range_choose(3, 31, convention, 40, &seed, &number, &found));
        printf("range" U U U "\n", analysis.winning_move.take, legal, number);
    }

    assert(!lastmove_subtraction_search_init(moves, 3, LASTMOVE_NORMAL, ALL(searched), &search));
    assert(lastmove_subtraction_search_prove(&search, ALL(searched), 20, &period) ==
           LASTMOVE_UNFINISHED);
    assert(!lastmove_subtraction_search_look_back(&search, ALL(searched)));
    assert(!lastmove_subtraction_search_prove(&search, ALL(searched), 1000, &period));
    assert(!lastmove_subtraction_normal_outcome_period(&search, ALL(searched), &outcomes));
    assert(!lastmove_subtraction_search_computed(&search, &number));
    printf("subtraction" U U U U "\n", period.preperiod, period.period, outcomes.preperiod, number);

    assert(
        !lastmove_subtraction_first_init(moves, 3, LASTMOVE_NORMAL, 10, ALL(values), &tabulation));
    assert(!lastmove_subtraction_aim(&tabulation, 49));
    assert(!lastmove_subtraction_run(&tabulation, ALL(values), 1000));
    assert(!lastmove_subtraction_progress(&tabulation, &totals));
    printf("subtraction" U U U "\n", totals.computed, totals.remaining, totals.sum_low);
    finish(49);
    assert(!lastmove_subtraction_sweep_init(moves, 3, LASTMOVE_NORMAL, 5000, ALL(values),
                                            &tabulation));
    finish(5000);
    assert(!lastmove_subtraction_window_init(&search, ALL(searched), HUGE_HEAP, ALL(values),
                                             &tabulation));
    finish(HUGE_HEAP);
    assert(!lastmove_subtraction_whole_init(&search, ALL(searched), ALL(values), &tabulation));
    heaps[1].table_size = finish(UINT64_MAX);

    assert(!lastmove_octal_init(0, ALL(digits), &octal));
    assert(!lastmove_octal_compute(&octal, ALL(workspace), 30, 30));
    assert(!lastmove_octal_table(&octal, ALL(workspace), ALL(kayles), &count));
    say_table(kayles, count, 27);
    assert(!lastmove_octal_prove(&octal, ALL(workspace), 1000, &period));
    assert(!lastmove_octal_computed(&octal, &number));
    printf("octal" U U U "\n", period.preperiod, period.period, number);
    assert(!lastmove_octal_table(&octal, ALL(workspace), ALL(kayles), &heaps[0].table_size));
    say_table(kayles, heaps[0].table_size, HUGE_HEAP);

    assert(!lastmove_range_table(5, LASTMOVE_NORMAL, ALL(five), &heaps[2].table_size));
    assert(!lastmove_sum_analyze(heaps, 4, &analysis));
    for (legal = 0; !lastmove_sum_nth_move(heaps, 4, legal, &move, &found) && found;) legal++;
    printf("sum %d" U U "\n", analysis.winner, analysis.grundy, legal);
    assert(!lastmove_sum_winning_moves(heaps, 4, &start, winning, 32, &count));
    for (size_t i = 0; i < count; i++) say_move("sum", winning[i]);
    assert(!lastmove_sum_choose(heaps, 4, 40, &seed, &move, &found));
    say_move("sum", move);
    return 0;
}
