// Darts: where to aim to reach exactly 0 in this round, with a last dart in a double.
#ifndef LASTMOVE_DARTS_HPP
#define LASTMOVE_DARTS_HPP

#include "result.hpp"

namespace lastmove::darts {

inline constexpr std::uint32_t max_score = LASTMOVE_DARTS_MAX_SCORE;
inline constexpr std::uint32_t max_darts = LASTMOVE_DARTS_MAX_DARTS;
/// The chance of a sure finish: chances are in millionths.
inline constexpr std::uint32_t certain = LASTMOVE_DARTS_CERTAIN;
/// The number of the bull.
inline constexpr std::uint8_t bull = LASTMOVE_DARTS_BULL;

/// Where a player's darts land, in percent.
struct Percentages {
    /// A dart aimed at a triple hits it.
    std::uint8_t triple_hit;
    /// It hits a neighbour. The rest land in the single of the sector aimed at.
    std::uint8_t triple_adjacent;
    /// A dart aimed at a double hits it.
    std::uint8_t double_hit;
    /// It hits a neighbour.
    std::uint8_t double_adjacent;
    /// It lands in the single of the sector aimed at. The rest miss the board.
    std::uint8_t double_to_single;
    /// A dart aimed at a single hits it.
    std::uint8_t single_hit;
    /// It hits a neighbour. The rest land in the double of the sector aimed at.
    std::uint8_t single_adjacent;
    /// A dart aimed at the single bull hits it. The rest land in the double bull.
    std::uint8_t single_bull_hit;
    /// A dart aimed at the double bull hits it. The rest land in the single bull.
    std::uint8_t double_bull_hit;

    LASTMOVE_DETAIL_EQUALITY(Percentages, triple_hit, triple_adjacent, double_hit, double_adjacent,
                             double_to_single, single_hit, single_adjacent, single_bull_hit,
                             double_bull_hit)
};

/// What a target's number is multiplied by. The underscore avoids the keyword.
enum class Ring : std::uint8_t {
    single = LASTMOVE_DARTS_SINGLE,
    double_ = LASTMOVE_DARTS_DOUBLE,
    triple = LASTMOVE_DARTS_TRIPLE
};

struct Target {
    Ring ring;
    /// A sector from 1 to 20, or `bull`.
    std::uint8_t number;

    LASTMOVE_DETAIL_EQUALITY(Target, ring, number)
};

/// The best throw of a position that can be finished.
struct Aim {
    Target target;
    /// The exact chance of finishing in this round, from 1 to `certain`.
    std::uint32_t chance;

    LASTMOVE_DETAIL_EQUALITY(Aim, target, chance)
};

/// The best aim of one player in every position. Until it is solved, `aim` gives `bad_state`.
struct Table {
    /// A constant table made from a copy of these can sit in flash.
    std::array<std::uint32_t, LASTMOVE_DARTS_WORKSPACE_LEN> cells{};

    /// Fills the table for this player, in about 170,000 steps.
    Result<> solve(const Percentages &percentages) noexcept {
        const lastmove_darts_accuracy raw{
            percentages.triple_hit,      percentages.triple_adjacent,  percentages.double_hit,
            percentages.double_adjacent, percentages.double_to_single, percentages.single_hit,
            percentages.single_adjacent, percentages.single_bull_hit,  percentages.double_bull_hit};
        return detail::done(lastmove_darts_solve(&raw, cells.data(), cells.size()));
    }

    /// Where to aim with `score` points and `darts` darts left, or nothing if no aim can finish.
    Result<std::optional<Aim>> aim(std::uint32_t score, std::uint32_t darts) const noexcept {
        lastmove_darts_throw raw{};
        return detail::answer(
            lastmove_darts_aim(cells.data(), cells.size(), score, darts, &raw), [&] {
                return detail::when(raw.chance != 0,
                                    Aim{{static_cast<Ring>(raw.ring), raw.number}, raw.chance});
            });
    }
};

} // namespace lastmove::darts

#endif
