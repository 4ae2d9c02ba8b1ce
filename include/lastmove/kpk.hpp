// A chess endgame oracle: a king with a pawn, a rook or a queen against a bare king.
#ifndef LASTMOVE_KPK_HPP
#define LASTMOVE_KPK_HPP

#include "play.hpp"

namespace lastmove::kpk {

/// The most best moves of a position.
inline constexpr std::size_t max_moves = LASTMOVE_KPK_MAX_MOVES;
/// The longest mate.
inline constexpr std::uint8_t max_plies = LASTMOVE_KPK_MAX_PLIES;

/// From 0 for a1 and 1 for b1 to 63 for h8.
enum class Square : std::uint8_t {
    a1,
    b1,
    c1,
    d1,
    e1,
    f1,
    g1,
    h1,
    a2,
    b2,
    c2,
    d2,
    e2,
    f2,
    g2,
    h2,
    a3,
    b3,
    c3,
    d3,
    e3,
    f3,
    g3,
    h3,
    a4,
    b4,
    c4,
    d4,
    e4,
    f4,
    g4,
    h4,
    a5,
    b5,
    c5,
    d5,
    e5,
    f5,
    g5,
    h5,
    a6,
    b6,
    c6,
    d6,
    e6,
    f6,
    g6,
    h6,
    a7,
    b7,
    c7,
    d7,
    e7,
    f7,
    g7,
    h7,
    a8,
    b8,
    c8,
    d8,
    e8,
    f8,
    g8,
    h8,
};

enum class Color : std::uint8_t { white = LASTMOVE_KPK_WHITE, black = LASTMOVE_KPK_BLACK };

/// What the strong side has besides its king.
enum class Piece : std::uint8_t {
    pawn = LASTMOVE_KPK_PAWN,
    rook = LASTMOVE_KPK_ROOK,
    queen = LASTMOVE_KPK_QUEEN
};

/// What a pawn becomes.
enum class Promotion : std::uint8_t {
    knight = LASTMOVE_KPK_KNIGHT,
    bishop = LASTMOVE_KPK_BISHOP,
    rook = LASTMOVE_KPK_ROOK,
    queen = LASTMOVE_KPK_QUEEN,
};

struct Move {
    Square from_square;
    Square to_square;
    std::optional<Promotion> promotion;

    LASTMOVE_DETAIL_EQUALITY(Move, from_square, to_square, promotion)
};

/// A forced mate.
struct Mate {
    /// The first player is the side to move.
    Player winner;
    /// The moves of both sides. It is 0 if the bare king is already mated.
    std::uint8_t plies;
    /// The moves of the winner alone, as in "mate in 3".
    std::uint8_t moves;

    LASTMOVE_DETAIL_EQUALITY(Mate, winner, plies, moves)
};

/// Three men on a board. An illegal position is refused: two men on a square, kings that touch, a
/// pawn on the first or last rank, or a check on the side not to move.
struct Position {
    /// The side that has the piece.
    Color strong_side;
    Color to_move;
    Piece piece;
    Square strong_king;
    Square piece_square;
    Square bare_king;

    /// The mate with best play, or nothing in a draw.
    Result<std::optional<Mate>> mate() const noexcept {
        const auto position = to_c();
        lastmove_kpk_outcome raw{};
        return detail::answer(lastmove_kpk_mate(&position, &raw), [&] {
            return detail::when(raw.winner != 0,
                                Mate{static_cast<Player>(raw.winner), raw.plies, raw.moves});
        });
    }

    /// Every move that shortens the mate by one ply, or keeps the draw. There are none only in
    /// checkmate and stalemate.
    Result<List<Move, max_moves>> best_moves() const noexcept {
        const auto position = to_c();
        std::array<lastmove_kpk_move, max_moves> raw{};
        List<Move, max_moves> best;
        return detail::answer(
            lastmove_kpk_best_moves(&position, raw.data(), raw.size(), &best.count), [&] {
                for (std::size_t i = 0; i < best.count; i++)
                    best.items[i] = {static_cast<Square>(raw[i].from_square),
                                     static_cast<Square>(raw[i].to_square),
                                     detail::when(raw[i].promotion != 0,
                                                  static_cast<Promotion>(raw[i].promotion))};
                return best;
            });
    }

  private:
    lastmove_kpk_position to_c() const noexcept {
        const auto code = [](auto value) { return static_cast<std::uint8_t>(value); };
        return {code(strong_side),  code(to_move),   code(piece), code(strong_king),
                code(piece_square), code(bare_king), {}};
    }

    LASTMOVE_DETAIL_EQUALITY(Position, strong_side, to_move, piece, strong_king, piece_square,
                             bare_king)
};

} // namespace lastmove::kpk

#endif
