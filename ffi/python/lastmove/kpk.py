"""A chess endgame oracle: a king with a pawn, a rook or a queen against a bare king.

Squares are names from "a1" to "h8".
"""

from dataclasses import dataclass
from enum import Enum
from typing import Any, Final

from ._c import call, ffi, lib, refusal
from ._errors import Error
from ._inputs import Input, brief
from ._play import Player
from ._status import Status

__all__ = ["MAX_MOVES", "MAX_PLIES", "Color", "Mate", "Move", "Piece", "Position", "Promotion"]

MAX_MOVES: Final[int] = lib.LASTMOVE_KPK_MAX_MOVES
"""The most best moves of a position."""
MAX_PLIES: Final[int] = lib.LASTMOVE_KPK_MAX_PLIES
"""The longest mate."""

_SQUARES = [file + rank for rank in "12345678" for file in "abcdefgh"]


class Color(Enum):
    """White's pawn moves to higher ranks."""

    WHITE = lib.LASTMOVE_KPK_WHITE
    BLACK = lib.LASTMOVE_KPK_BLACK


class Piece(Enum):
    """What the strong side has besides its king."""

    PAWN = lib.LASTMOVE_KPK_PAWN
    ROOK = lib.LASTMOVE_KPK_ROOK
    QUEEN = lib.LASTMOVE_KPK_QUEEN


class Promotion(Enum):
    """What a pawn becomes."""

    KNIGHT = lib.LASTMOVE_KPK_KNIGHT
    BISHOP = lib.LASTMOVE_KPK_BISHOP
    ROOK = lib.LASTMOVE_KPK_ROOK
    QUEEN = lib.LASTMOVE_KPK_QUEEN


_LETTERS = {
    None: "",
    Promotion.KNIGHT: "n",
    Promotion.BISHOP: "b",
    Promotion.ROOK: "r",
    Promotion.QUEEN: "q",
}


@dataclass(frozen=True)
class Move(Input):
    """A chess move."""

    from_square: str
    to_square: str
    promotion: Promotion | None = None

    @property
    def uci(self) -> str:
        """The move as chess engines write it, such as "e2e4" or "c7c8r"."""
        return self.from_square + self.to_square + _LETTERS[self.promotion]


@dataclass(frozen=True)
class Mate:
    """A forced mate."""

    winner: Player
    """The first player is the side to move."""
    plies: int
    """The moves of both sides. It is 0 if the bare king is already mated."""
    moves: int
    """The moves of the winner alone, as in "mate in 3"."""


def _square(name: str, value: str) -> int:
    if value not in _SQUARES:
        message = f'{name} must be a square from "a1" to "h8", not {brief(value)}'
        raise Error(Status.OFF_GRID, message)
    return _SQUARES.index(value)


@dataclass(frozen=True, kw_only=True)
class Position(Input):
    """Three men on a board.

    An illegal position is refused: two men on a square, kings that touch, a pawn on the first or
    last rank, or a check on the side not to move.
    """

    strong_side: Color
    """The side that has the piece."""
    to_move: Color
    piece: Piece
    strong_king: str
    piece_square: str
    bare_king: str

    def __post_init__(self) -> None:
        super().__post_init__()
        self.mate()

    def _ask(self, verb: str, /, **more: Any) -> Any:
        squares = {
            "strong_king": self.strong_king,
            "piece_square": self.piece_square,
            "bare_king": self.bare_king,
        }
        position = {
            "strong_side": self.strong_side.value,
            "to_move": self.to_move.value,
            "piece": self.piece.value,
            **{name: _square(name, square) for name, square in squares.items()},
        }
        try:
            return call(f"kpk_{verb}", position=position, **more)
        except Error as error:
            raise refusal(error.status, repr(self)) from None

    def mate(self) -> Mate | None:
        """The mate with best play, or None in a draw."""
        raw = self._ask("mate")
        return Mate(Player(raw.winner), raw.plies, raw.moves) if raw.winner else None

    def best_moves(self) -> list[Move]:
        """Every move that shortens the mate by one ply, or keeps the draw.

        There are none only in checkmate and stalemate.
        """
        moves = ffi.new("lastmove_kpk_move[]", MAX_MOVES)
        return [
            Move(
                _SQUARES[raw.from_square],
                _SQUARES[raw.to_square],
                Promotion(raw.promotion) if raw.promotion else None,
            )
            for raw in moves[0 : self._ask("best_moves", moves=moves)]
        ]
