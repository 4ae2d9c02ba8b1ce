// Explains a doubling game, then lets a perfect opponent play it against a careless one.
#include <iostream>

#include <lastmove.hpp>

int main() {
    using lastmove::Player;
    lastmove::doubling::Position position{100};

    const auto intervals = lastmove::doubling::intervals(position.limit);
    if (!intervals) {
        std::cerr << "error: " << intervals.message() << '\n';
        return 1;
    }
    for (const auto &run : *intervals)
        std::cout << run.low << " to " << run.high
                  << (run.winner == Player::first ? " win\n" : " lose\n");

    lastmove::Opponent opponents[] = {{100, 1}, {30, 2}};
    const char *const names[] = {"first", "second"};
    for (int turn = 0;; turn = 1 - turn) {
        const auto next = position.choose(opponents[turn]).value_or(std::nullopt);
        if (!next) {
            std::cout << "The " << names[turn] << " player has no move and loses.\n";
            return 0;
        }
        std::cout << "The " << names[turn] << " player makes " << *next << ".\n";
        position.x = *next;
    }
}
