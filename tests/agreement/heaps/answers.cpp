#include "../say.hpp"

using namespace lastmove;

constexpr std::uint64_t huge = 1000000000000000000;
constexpr std::uint32_t amounts[] = {2, 4, 7};

static Opponent opponent{40, 2026};
static subtraction::Search<7> search;
static subtraction::Tabulation<3, 50> tabulation;
static subtraction::Window<3, 7> window;
static octal::Search<200> octal_search;
static std::uint8_t set_bytes[tabulation.max_table_size], kayles_bytes[octal_search.max_table_size],
    range_bytes[range::table_size];

static void say_move(const char *game, heaps::Move move) {
    say(game, move.heap, move.take, move.split);
}

template <class Position> static int count_moves(const Position &position) {
    int count = 0;
    for (const auto move : position.moves()) count += position.is_legal(move);
    return count;
}

template <class Source>
static heaps::Table say_table(const Source &source, Span<std::uint8_t> room, std::uint64_t heap) {
    const auto table = must(source.table(room));
    assert(must(source.table_size()) == table.bytes().size());
    say("table", table.bytes().size(), must(table.grundy(heap)), must(table.winner(heap)),
        table.period() ? table.period()->period : 0);
    return table;
}

static void check_what_only_cpp_does() {
    assert(search.prove(1).status() == Status::bad_state);
    assert(search.init({8}).status() == Status::workspace_too_small);
    assert(heaps::Table::from_bytes({}).status() == Status::bad_table);
    assert(must(heaps::Table::nim().grundy(9)) == 9 &&
           must(heaps::Table::nim().winner(0)) == Player::second);
    assert(!heaps::Table::nim().period());
    assert(must(range::Position{3, 31}.play(2)).heap == 29);
    const heaps::Heap misere[] = {must(range::table(range_bytes, 3, Convention::misere)).heap(31)};
    assert(!must(heaps::Sum{misere}.analyze()).grundy);
    const heaps::Heap lone[] = {heaps::Table::nim().heap(5)};
    assert(must(heaps::Sum{lone}.analyze()).grundy == 5U);
}

static void closed_forms(Convention convention) {
    const std::uint64_t sizes[] = {1, 1, 6};
    const nim::Position position{sizes, convention};
    heaps::Move room[3];
    const auto analysis = must(position.analyze());
    const auto winning = must(position.winning_moves(room));
    assert(winning[0] == *analysis.winning_move);
    say("nim", analysis.winner, winning.size(), count_moves(position));
    say_move("nim", *analysis.winning_move);
    say_move("nim", *must(position.choose(opponent)));

    const range::Position count{3, 31, convention};
    say("range", *must(count.analyze()).winning_move, count_moves(count),
        *must(count.choose(opponent)));
}

static heaps::Table solve_subtraction() {
    must(search.init(amounts));
    assert(search.prove(20).status() == Status::unfinished);
    must(search.look_back());
    const auto found = must(search.prove(1000));
    say("subtraction", found.preperiod, found.period,
        must(search.normal_outcome_period()).preperiod, must(search.computed()));

    must(tabulation.init(amounts, 10));
    assert(tabulation.aim(50).status() == Status::workspace_too_small);
    must(tabulation.aim(49));
    must(tabulation.run(1000));
    const auto progress = must(tabulation.progress());
    say("subtraction", progress.computed, progress.remaining, progress.sum_low);
    say_table(tabulation, set_bytes, 49);
    must(window.init(amounts, 10));
    must(window.aim(5000));
    must(window.run(10000));
    assert(must(window.progress()).computed == 5001);
    say_table(window, set_bytes, 5000);
    must(window.init(search, huge));
    must(window.run(1000));
    say_table(window, set_bytes, huge);
    must(tabulation.init(search));
    must(tabulation.run(1000));
    return say_table(tabulation, set_bytes, ~0ULL);
}

static heaps::Table solve_kayles() {
    must(octal_search.init(0, {7, 7}));
    must(octal_search.compute(30, 30));
    say_table(octal_search, kayles_bytes, 27);
    const auto found = must(octal_search.prove(1000));
    say("octal", found.preperiod, found.period, must(octal_search.computed()));
    return say_table(octal_search, kayles_bytes, huge);
}

int main() {
    check_what_only_cpp_does();
    closed_forms(Convention::normal);
    closed_forms(Convention::misere);
    const auto set = solve_subtraction();
    const heaps::Heap parts[] = {solve_kayles().heap(20), set.heap(huge),
                                 must(range::table(range_bytes, 5)).heap(9),
                                 heaps::Table::nim().heap(4)};
    const heaps::Sum sum{parts};
    const auto analysis = must(sum.analyze());
    say("sum", analysis.winner, *analysis.grundy, count_moves(sum));
    for (const auto move : sum.winning_moves()) say_move("sum", move);
    say_move("sum", *must(sum.choose(opponent)));
}
