#include "../say.hpp"

using namespace lastmove;

static void ask_hands() {
    using halli_galli::Fruit;
    const std::uint8_t hand[] = {30, 9, 8, 35, 3, 29};
    const halli_galli::Card table[] = {{Fruit::lime, 1},   {Fruit::plum, 4},
                                       {Fruit::lime, 4},   {Fruit::lime, 5},
                                       {Fruit::banana, 1}, {Fruit::strawberry, 5}};
    for (std::size_t count = 0; count <= 6; count++) {
        say("no_thanks", must(no_thanks::score({hand, count})));
        say("halli_galli", must(halli_galli::bell({table, count})).ring);
    }
    assert(must(no_thanks::score({})) == 0);
    assert(no_thanks::score({4, 4}).status() == Status::duplicate);
    assert(halli_galli::bell({{Fruit::lime, 6}}).status() == Status::out_of_range);
}

static void ask_crazy_time() {
    using crazy_time::Kind;
    const crazy_time::Card cards[] = {{Kind::hourglass, 6},
                                      {Kind::watch, 12},
                                      {Kind::hourglass, 11},
                                      {Kind::clock, 10},
                                      {Kind::clock, 4}};
    crazy_time::Game game;
    for (const auto card : cards) {
        assert(game.play({Kind::hourglass, 13}).status() == Status::out_of_range);
        const auto call = must(game.play(card));
        say("crazy_time", call.hour, call.slap);
    }
}

static void ask_dominion() {
    using dominion::Card;
    static dominion::Solver<4> solver;
    const Card deck[] = {Card::point(6), Card::point(3), Card::point(2), Card::act(0, 2),
                         Card::act(1, 1)};
    for (std::size_t count = 1; count <= 4; count++) {
        const auto purchase =
            must(solver.buy({deck, count}, {Card::point(1), Card::point(8), Card::act(1, 3)}));
        say("dominion", purchase.card, purchase.score);
    }
    assert(solver.buy(deck, deck).status() == Status::workspace_too_small);
    assert(solver.buy({deck, 1}, {}).status() == Status::empty_set);
}

static void ask_sakura_duel() {
    using sakura_duel::Attack, sakura_duel::Side;
    static sakura_duel::Solver<4, 5> solver;
    static constexpr Attack attacks[] = {{1, 2}, {4, 9}, {std::nullopt, 1}, {2, std::nullopt}};
    static_assert(!attacks[2].aura() && *attacks[2].life() == 1);
    std::array<Side, 4> sides{};
    for (const std::uint32_t aura : {3, 4, 9}) {
        if (const auto defence = must(solver.survive(aura, 5, attacks, sides))) {
            say("sakura_duel", defence->aura, defence->life);
            for (const auto side : sides) say("sakura_duel", side == Side::life);
        } else {
            say("sakura_duel");
        }
    }
    assert(solver.survive(4, 6, {attacks, 1}, sides).status() == Status::workspace_too_small);
    assert(solver.survive(4, 5, attacks, {sides.data(), 3}).status() == Status::output_too_small);
    assert(solver.survive(4, 5, {Attack{UINT32_MAX, 1}}, sides).status() == Status::out_of_range);
    assert(solver.survive(4, 5, {Attack{}}, sides).status() == Status::out_of_range);
}

static void ask_divisor_duel() {
    static divisor_duel::Solver<60> solver;
    std::array<std::int32_t, 5> scores{};
    must(solver.scores({10, 5, 7, 60, 1}, scores));
    assert(solver.scores({1, 61}, scores).status() == Status::workspace_too_small);
    for (const auto score : scores) say("divisor_duel", score);
}

static void ask_terraforming() {
    const terraforming::Corporation corporation{7, 2, {11, 40}};
    for (const std::uint32_t rating : {1, 30, 100000}) {
        const auto plan = must(corporation.reach(rating));
        say("terraforming", plan.turns, plan.upgrades);
    }
    assert(corporation.reach(terraforming::max_value + 1).status() == Status::out_of_range);
}

int main() {
    ask_hands();
    ask_crazy_time();
    ask_dominion();
    ask_sakura_duel();
    ask_divisor_duel();
    ask_terraforming();
}
