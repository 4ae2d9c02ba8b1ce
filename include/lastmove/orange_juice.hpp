// The dice duel of 100% Orange Juice: two fighters strike in turn until one has no hit points.
#ifndef LASTMOVE_ORANGE_JUICE_HPP
#define LASTMOVE_ORANGE_JUICE_HPP

#include "result.hpp"

namespace lastmove::orange_juice {

inline constexpr std::uint32_t max_hit_points = LASTMOVE_ORANGE_JUICE_MAX_HIT_POINTS;
/// The highest attack, defense or evasion. The lowest is its negative.
inline constexpr std::int32_t max_modifier = LASTMOVE_ORANGE_JUICE_MAX_MODIFIER;

/// Hit points from 1, and what is added to the die of a strike, a block and an evasion.
struct Fighter {
    std::uint32_t hit_points;
    std::int32_t attack = 0;
    std::int32_t defense = 0;
    std::int32_t evasion = 0;

    LASTMOVE_DETAIL_EQUALITY(Fighter, hit_points, attack, defense, evasion)
};

/// How a duel goes. Each figure is exact but for the rounding of doubles.
struct Odds {
    /// The chance that the first fighter wins, from 0 to 1.
    double first_wins;
    /// The mean number of strikes by both fighters, counting the dodged ones and the last.
    double mean_strikes;
    /// The standard deviation of that number.
    double strikes_deviation;

    LASTMOVE_DETAIL_EQUALITY(Odds, first_wins, mean_strikes, strikes_deviation)
};

/// Room to solve duels between fighters of up to `HitPoints` each: 720 bytes at 5, and 19,392 at
/// 100.
template <std::uint32_t HitPoints = max_hit_points> class Solver {
    static_assert(HitPoints >= 1 && HitPoints <= max_hit_points);

  public:
    /// The odds when `first` strikes first. More than `HitPoints` give `workspace_too_small`.
    Result<Odds> solve(const Fighter &first, const Fighter &second) noexcept {
        const auto one = to_c(first), other = to_c(second);
        // A lopsided duel past the capacity might fit. With no room, C refuses it after its other
        // checks.
        const bool fits = first.hit_points <= HitPoints && second.hit_points <= HitPoints;
        lastmove_orange_juice_odds raw{};
        return detail::answer(
            lastmove_orange_juice_solve(&one, &other, workspace_.data(),
                                        fits ? workspace_.size() : 0, &raw),
            [&] { return Odds{raw.first_wins, raw.mean_strikes, raw.strikes_deviation}; });
    }

  private:
    static lastmove_orange_juice_fighter to_c(const Fighter &fighter) noexcept {
        return {fighter.hit_points, fighter.attack, fighter.defense, fighter.evasion};
    }

    std::array<double, LASTMOVE_ORANGE_JUICE_WORKSPACE_LEN(HitPoints, HitPoints)> workspace_{};
};

} // namespace lastmove::orange_juice

#endif
