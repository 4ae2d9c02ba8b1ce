#include "../say.hpp"

using namespace lastmove;

static brue_marble::Game<9> game;
static matchmaking::Lobby<6> lobby;
static darts::Table table;
static orange_juice::Solver<5> solver;

static void marble() {
    using A = brue_marble::Arrow;
    assert(game.score({0, 0}).status() == Status::bad_state);
    must(game.init(3, 3,
                   {A::down_right, A::left, A::down_left, A::down, A::right, A::up_left,
                    A::up_right, A::up, A::left},
                   100));
    for (std::uint32_t turn = 1; turn <= 60; turn++)
        must(game.add(turn, {turn % 2, turn % 3}, brue_marble::max_payout - turn));

    std::array<A, 10> too_many{};
    too_many.fill(A::left);
    too_many[0] = A::right;
    assert(game.init(1, 10, too_many, 5).status() == Status::workspace_too_small);
    assert(game.init(1, 2, {A::left, A::left}, 5).status() == Status::off_grid);
    for (std::uint32_t i = 0; i < 9; i++) say("brue_marble", must(game.score({i / 3, i % 3})));
}

static void arrivals() {
    assert(lobby.arrive(1, 7).status() == Status::out_of_range);
    const std::uint32_t accepts[][2] = {{3, 4}, {1, 1}, {2, 3}, {1, 6}};
    for (const auto &[fewest, most] : accepts) {
        const auto size = must(lobby.group_size(fewest, most));
        const auto arrival = must(lobby.arrive(fewest, most));
        say("matchmaking", size, arrival.number);
        for (const auto number : arrival.group) say("matchmaking", number);
    }
}

static void ending(const kpk::Position &position) {
    if (const auto mate = must(position.mate())) say("kpk", mate->winner, mate->plies, mate->moves);
    for (const auto &best : must(position.best_moves()))
        say("kpk", best.from_square, best.to_square, best.promotion == kpk::Promotion::rook);
}

static void throws() {
    assert(table.aim(40, 1).status() == Status::bad_state);
    must(table.solve({40, 11, 50, 7, 20, 80, 6, 70, 30}));
    const std::uint32_t positions[][2] = {{100, 2}, {50, 1}, {169, 3}, {41, 3}, {75, 2}};
    for (const auto &[score, left] : positions)
        if (const auto aim = must(table.aim(score, left)))
            say("darts", score, aim->target.ring, aim->target.number, aim->chance);
}

static void duel() {
    assert(solver.solve({1}, {6}).status() == Status::workspace_too_small);
    assert(solver.solve({1}, {101}).status() == Status::out_of_range);
    const auto odds = must(solver.solve({5, 1, -1, 2}, {4, 2, 0, -2}));
    for (const double figure : {odds.first_wins, odds.mean_strikes, odds.strikes_deviation})
        say("orange_juice", static_cast<std::uint64_t>(figure * 1e9));
}

static void turn(Span<const yacht::Category> open) {
    const auto best = must(yacht::best({3, 5, 4}, open));
    say("yacht", best.score, best.category, best.dice[0], best.dice[3], best.dice[4]);
}

int main() {
    using kpk::Color, kpk::Piece, kpk::Square;
    for (std::uint32_t die = 1; die <= 4; die++)
        if (const auto safe = must(backgammon_safety::safe_move({2, 3, 0, 1, 2}, die)))
            say("backgammon_safety", die, safe->from_point, safe->to_point);
    marble();
    arrivals();
    ending({Color::white, Color::white, Piece::pawn, Square::c6, Square::c7, Square::a7});
    ending({Color::black, Color::white, Piece::rook, Square::a8, Square::b2, Square::a1});
    ending({Color::black, Color::white, Piece::queen, Square::a8, Square::g4, Square::d2});
    throws();
    duel();
    for (const auto &category : yacht::categories) turn({&category, 1});
    turn(yacht::categories);
}
