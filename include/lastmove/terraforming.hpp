// Terraforming: the fewest turns in which a solo player reaches a rating.
#ifndef LASTMOVE_TERRAFORMING_HPP
#define LASTMOVE_TERRAFORMING_HPP

#include "result.hpp"

namespace lastmove::terraforming {

/// The most that the money, the income, a price or the rating may be. The least is 1.
inline constexpr std::uint32_t max_value = LASTMOVE_TERRAFORMING_MAX_VALUE;

/// What 1 more income costs, and 1 more rating.
struct Prices {
    std::uint32_t upgrade;
    std::uint32_t point;

    LASTMOVE_DETAIL_EQUALITY(Prices, upgrade, point)
};

/// Upgrade whenever there is the money, until `upgrades` are bought, and buy the points on the last
/// turns.
struct Plan {
    /// The fewest turns.
    std::uint64_t turns;
    /// The fewest upgrades with which that many turns are enough.
    std::uint32_t upgrades;

    LASTMOVE_DETAIL_EQUALITY(Plan, turns, upgrades)
};

/// A player before the first turn. A turn pays the income, and then allows one upgrade and one
/// point of rating to be bought.
struct Corporation {
    std::uint32_t money;
    std::uint32_t income;
    Prices prices;

    /// The fastest plan for a rating, from 0.
    Result<Plan> reach(std::uint32_t rating) const noexcept {
        lastmove_terraforming_plan raw{};
        const auto status =
            lastmove_terraforming_reach(money, income, prices.upgrade, prices.point, rating, &raw);
        return detail::answer(status, [&] { return Plan{raw.turns, raw.upgrades}; });
    }

    LASTMOVE_DETAIL_EQUALITY(Corporation, money, income, prices)
};

} // namespace lastmove::terraforming

#endif
