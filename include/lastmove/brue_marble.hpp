// Brue Marble: what a token collects as it follows one arrow a turn, while events are added.
#ifndef LASTMOVE_BRUE_MARBLE_HPP
#define LASTMOVE_BRUE_MARBLE_HPP

#include "result.hpp"

namespace lastmove::brue_marble {

inline constexpr std::uint32_t max_cells = LASTMOVE_BRUE_MARBLE_MAX_CELLS;
inline constexpr std::uint32_t max_turns = LASTMOVE_BRUE_MARBLE_MAX_TURNS;
inline constexpr std::uint32_t max_payout = LASTMOVE_BRUE_MARBLE_MAX_PAYOUT;

/// The neighbour that a cell points to.
enum class Arrow : std::uint8_t {
    up = LASTMOVE_BRUE_MARBLE_UP,
    up_right = LASTMOVE_BRUE_MARBLE_UP_RIGHT,
    right = LASTMOVE_BRUE_MARBLE_RIGHT,
    down_right = LASTMOVE_BRUE_MARBLE_DOWN_RIGHT,
    down = LASTMOVE_BRUE_MARBLE_DOWN,
    down_left = LASTMOVE_BRUE_MARBLE_DOWN_LEFT,
    left = LASTMOVE_BRUE_MARBLE_LEFT,
    up_left = LASTMOVE_BRUE_MARBLE_UP_LEFT,
};

/// Rows and columns count from 0 at the top left.
struct Cell {
    std::uint32_t row;
    std::uint32_t column;

    LASTMOVE_DETAIL_EQUALITY(Cell, row, column)
};

/// A board of up to `Cells` cells, and its events so far. It takes 52 bytes a cell, so make a large
/// one static. Until `init` succeeds the other calls give `bad_state`. A refusal changes nothing.
template <std::uint32_t Cells> class Game {
    static_assert(Cells >= 2 && Cells <= max_cells);

  public:
    /// Starts a game of `turns` turns with no events. The arrows go row by row, and none may point
    /// off the board. More than `Cells` cells give `workspace_too_small`.
    Result<> init(std::uint32_t rows, std::uint32_t columns, detail::Input<Arrow> arrows,
                  std::uint32_t turns) noexcept {
        return detail::done(lastmove_brue_marble_init(rows, columns, detail::bytes(arrows),
                                                      arrows.size(), turns, workspace_.data(),
                                                      workspace_.size(), &state_));
    }

    /// Adds an event: a token on `cell` right after the move of `turn`, from 1, collects `payout`.
    Result<> add(std::uint32_t turn, Cell cell, std::uint32_t payout) noexcept {
        return detail::done(lastmove_brue_marble_add(&state_, workspace_.data(), workspace_.size(),
                                                     turn, cell.row, cell.column, payout));
    }

    /// What a token that begins on `start` collects from the events so far.
    Result<std::uint64_t> score(Cell start) const noexcept {
        std::uint64_t total = 0;
        return detail::answer(lastmove_brue_marble_score(&state_, workspace_.data(),
                                                         workspace_.size(), start.row, start.column,
                                                         &total),
                              [&] { return total; });
    }

  private:
    lastmove_brue_marble_game state_{};
    std::array<std::uint32_t, LASTMOVE_BRUE_MARBLE_WORKSPACE_LEN(1, Cells)> workspace_{};
};

} // namespace lastmove::brue_marble

#endif
