// Backgammon: a move after which no point holds exactly one checker.
#ifndef LASTMOVE_BACKGAMMON_SAFETY_HPP
#define LASTMOVE_BACKGAMMON_SAFETY_HPP

#include "result.hpp"

namespace lastmove::backgammon_safety {

/// The highest number of a point. The first is 0.
inline constexpr std::uint32_t max_point = LASTMOVE_BACKGAMMON_SAFETY_MAX_POINT;
/// The most checkers on a point before the move.
inline constexpr std::uint8_t max_checkers = LASTMOVE_BACKGAMMON_SAFETY_MAX_CHECKERS;

/// The move of one checker.
struct Move {
    std::uint32_t from_point;
    std::uint32_t to_point;

    LASTMOVE_DETAIL_EQUALITY(Move, from_point, to_point)
};

/// The safe move forward by `die` points that starts lowest, if any is safe. Point i holds
/// `checkers[i]`, and the die is from 1 to the number of the last point.
inline Result<std::optional<Move>> safe_move(detail::Input<std::uint8_t> checkers,
                                             std::uint32_t die) noexcept {
    lastmove_backgammon_safety_move raw{};
    std::uint8_t found = 0;
    return detail::answer(
        lastmove_backgammon_safety_safe_move(checkers.data(), checkers.size(), die, &raw, &found),
        [&] { return detail::when(found != 0, Move{raw.from_point, raw.to_point}); });
}

} // namespace lastmove::backgammon_safety

#endif
