#include "../say.hpp"

using namespace lastmove;

static void check_what_only_cpp_does() {
    std::array<Player, 2> players{};
    must(doubling::winners({5, 7}, players));
    assert(players[0] == Player::first && players[1] == Player::second);
    assert(stones::winners({1}, players).status() == Status::length_mismatch);
    assert(must(doubling::Position{25}.play(3)).x == 3);
    assert(stones::Position{5}.play(3).status() == Status::illegal_move);
}

int main() {
    check_what_only_cpp_does();
    Opponent opponent{40, 2026};
    for (const std::uint64_t number : {25ULL, 26ULL, 123456789123456789ULL, ~0ULL}) {
        const doubling::Position position{number, 2};
        const auto analysis = must(position.analyze());
        const auto line = must(position.line());
        int moves = 0;
        for (const auto move : position.moves()) moves += position.is_legal(move);
        say("doubling", must(doubling::winner(number)), *analysis.next, analysis.plies,
            line[line.size() - 1], must(doubling::intervals(number))[0].low, moves,
            *must(position.choose(opponent)));

        const stones::Position pile{number};
        const auto taken = must(pile.analyze());
        say("stones", stones::winner(number), *taken.next, taken.plies, pile.fewest_turns(),
            *must(pile.choose(opponent)));
    }
    say("doubling", doubling::winner(0).status());
}
