// The divisor duel: a player takes a point from each holder of a multiple of their number.
#ifndef LASTMOVE_DIVISOR_DUEL_HPP
#define LASTMOVE_DIVISOR_DUEL_HPP

#include "result.hpp"

namespace lastmove::divisor_duel {

inline constexpr std::size_t max_players = LASTMOVE_DIVISOR_DUEL_MAX_PLAYERS;
inline constexpr std::uint32_t max_number = LASTMOVE_DIVISOR_DUEL_MAX_NUMBER;

/// Holds the workspace for numbers up to `Largest`, at a byte each.
template <std::uint32_t Largest> class Solver {
    static_assert(Largest >= 1 && Largest <= max_number);

  public:
    /// Sets `totals[i]` to the score of the holder of `numbers[i]`. There must be two or more
    /// numbers, positive and all different. One past the capacity is `workspace_too_small`.
    Result<> scores(detail::Input<std::uint32_t> numbers, Span<std::int32_t> totals) noexcept {
        return detail::done(lastmove_divisor_duel_scores(numbers.data(), numbers.size(),
                                                         workspace_.data(), workspace_.size(),
                                                         totals.data(), totals.size()));
    }

  private:
    std::array<std::uint8_t, LASTMOVE_DIVISOR_DUEL_WORKSPACE_LEN(Largest)> workspace_{};
};

} // namespace lastmove::divisor_duel

#endif
