// Yacht Dice: the best score within reach when three dice are held and two are still to roll.
#ifndef LASTMOVE_YACHT_HPP
#define LASTMOVE_YACHT_HPP

#include "result.hpp"

namespace lastmove::yacht {

/// A line of the score card. One whose need is not met scores 0.
enum class Category : std::uint32_t {
    ones = LASTMOVE_YACHT_ONES,
    twos = LASTMOVE_YACHT_TWOS,
    threes = LASTMOVE_YACHT_THREES,
    fours = LASTMOVE_YACHT_FOURS,
    fives = LASTMOVE_YACHT_FIVES,
    sixes = LASTMOVE_YACHT_SIXES,
    four_of_a_kind = LASTMOVE_YACHT_FOUR_OF_A_KIND,
    full_house = LASTMOVE_YACHT_FULL_HOUSE,
    little_straight = LASTMOVE_YACHT_LITTLE_STRAIGHT,
    big_straight = LASTMOVE_YACHT_BIG_STRAIGHT,
    yacht = LASTMOVE_YACHT_YACHT,
    choice = LASTMOVE_YACHT_CHOICE,
};

/// The score card from top to bottom.
inline constexpr std::array<Category, 12> categories{
    Category::ones,           Category::twos,       Category::threes,
    Category::fours,          Category::fives,      Category::sixes,
    Category::four_of_a_kind, Category::full_house, Category::little_straight,
    Category::big_straight,   Category::yacht,      Category::choice,
};

/// The highest score of a turn, and a way to reach it.
struct Best {
    std::uint8_t score;
    Category category;
    /// The held dice as they were given, then the two to roll, the lower first.
    std::array<std::uint8_t, 5> dice;

    // The `==` of std::array is not constexpr before C++20.
    LASTMOVE_DETAIL_EQUALITY(Best, score, category, dice[0], dice[1], dice[2], dice[3], dice[4])
};

} // namespace lastmove::yacht

template <> inline constexpr bool lastmove::detail::has_list<lastmove::yacht::Best> = true;

namespace lastmove::yacht {

/// The highest score over every roll and every open category, of which there must be one. Ties go
/// to the category nearest the top of the card, then to the lowest roll.
inline Result<Best> best(std::array<std::uint8_t, 3> held, detail::Input<Category> open) noexcept {
    lastmove_yacht_turn turn{0, {held[0], held[1], held[2]}, {}};
    for (const auto category : open) turn.open |= static_cast<std::uint32_t>(category);
    lastmove_yacht_outcome raw{};
    return detail::answer(lastmove_yacht_best(&turn, &raw), [&] {
        return Best{raw.score,
                    static_cast<Category>(raw.category),
                    {raw.dice[0], raw.dice[1], raw.dice[2], raw.dice[3], raw.dice[4]}};
    });
}

} // namespace lastmove::yacht

#endif
