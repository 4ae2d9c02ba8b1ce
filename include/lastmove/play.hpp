// The vocabulary of the two-player games, and their opponent.
#ifndef LASTMOVE_PLAY_HPP
#define LASTMOVE_PLAY_HPP

#include "result.hpp"

namespace lastmove {

/// The first player is the one to move.
enum class Player : std::uint8_t { first = LASTMOVE_FIRST, second = LASTMOVE_SECOND };

/// A player with no legal move loses in normal play, and wins in misere play.
enum class Convention : std::uint8_t { normal = LASTMOVE_NORMAL, misere = LASTMOVE_MISERE };

/// Who wins a game played on one number, with which move and how soon.
struct Analysis {
    Player winner;
    /// The number after the best move, if there is a legal one.
    std::optional<std::uint64_t> next;
    std::uint64_t plies;
};

/// Who wins a game that gives no plies, and with which move.
template <class Move> struct Outcome {
    Player winner;
    std::optional<Move> winning_move;
};

/// Plays any game at a strength from 0 (at random) to 100 (perfectly). A seed repeats its games.
struct Opponent {
    std::uint32_t strength = 100;
    std::uint64_t seed = 0;
};

/// The legal moves of a position, for a range-based `for`. An invalid position has none.
template <class Position> class Moves {
  public:
    struct End {};

    class Iterator {
      public:
        explicit Iterator(const Position &position) noexcept : position_(&position) { fetch(); }
        typename Position::Move operator*() const noexcept { return *move_; }
        bool operator!=(End) const noexcept { return move_.has_value(); }
        Iterator &operator++() noexcept {
            ++index_;
            fetch();
            return *this;
        }

      private:
        void fetch() noexcept { move_ = position_->nth_move(index_).value_or(std::nullopt); }

        const Position *position_;
        std::uint64_t index_ = 0;
        std::optional<typename Position::Move> move_;
    };

    explicit Moves(const Position &position) noexcept : position_(position) {}
    [[nodiscard]] Iterator begin() const noexcept { return Iterator(position_); }
    [[nodiscard]] End end() const noexcept { return {}; }

  private:
    Position position_;
};

namespace detail {

inline Analysis analysis(const lastmove_analysis &raw) noexcept {
    return {static_cast<Player>(raw.winner), when(raw.has_move != 0, raw.next), raw.plies};
}

/// Calls an `is_legal` export. Its answer is a plain bool, since `if (result)` on a Result<bool>
/// would silently test the wrong thing. No move is legal in an invalid position.
template <class Export, class... Arguments>
bool is_legal(Export function, Arguments... arguments) noexcept {
    std::uint8_t legal = 0;
    return function(arguments..., &legal) == LASTMOVE_OK && legal != 0;
}

/// Calls an `nth_move` or `choose` export.
template <class Move, class Export, class... Arguments>
Result<std::optional<Move>> find_move(Export function, Arguments... arguments) noexcept {
    Move move{};
    std::uint8_t found = 0;
    return answer(function(arguments..., &move, &found), [&] { return when(found != 0, move); });
}

} // namespace detail
} // namespace lastmove

#endif
