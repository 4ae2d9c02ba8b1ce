"""The vocabulary of the two-player games, and their opponent."""

import itertools
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import Any, ClassVar, Generic, SupportsIndex, TypeVar, overload

from ._c import call, ffi, refusal
from ._errors import Error, integer
from ._status import Status

Move = TypeVar("Move")


class Player(Enum):
    """The first player is the one to move."""

    FIRST = 1
    SECOND = 2


class Convention(IntEnum):
    """A player with no legal move loses in normal play, and wins in misère play."""

    NORMAL = 0
    MISERE = 1


@dataclass(frozen=True)
class Analysis:
    """Who wins a game played on one number, with which move and how soon."""

    winner: Player
    next: int | None
    """The number after the best move, or None if there is no legal move."""
    plies: int


def analysis(raw: Any) -> Analysis:
    return Analysis(Player(raw.winner), raw.next if raw.has_move else None, raw.plies)


@dataclass(frozen=True)
class Outcome(Generic[Move]):
    """Who wins a game that gives no plies, and with which move."""

    winner: Player
    winning_move: Move | None


@dataclass
class Opponent:
    """Plays any game at a strength from 0 (at random) to 100 (perfectly).

    The same seed gives the same game as in every other language. Each choice moves it on.
    """

    strength: int = 100
    seed: int = field(default_factory=lambda: secrets.randbits(64))

    def __post_init__(self) -> None:
        integer("strength", self.strength, 0, 100)
        integer("seed", self.seed)


class Game(ABC, Generic[Move]):
    """A position in which the mover has a choice. Only this package's positions subclass it."""

    _prefix: ClassVar[str]

    @abstractmethod
    def _inputs(self) -> dict[str, Any]:
        """The position, as the C functions take it."""

    def _move_to_c(self, move: Move) -> dict[str, Any]:
        return {"move": move}

    def _move_from_c(self, raw: Any) -> Move:
        return raw  # type: ignore[no-any-return]

    def _ask(self, verb: str, /, **more: Any) -> Any:
        return call(f"{self._prefix}_{verb}", **self._inputs(), **more)

    def _require_legal(self, move: Move) -> None:
        if not self.is_legal(move):
            raise refusal(Status.ILLEGAL_MOVE, f"{move!r} in {self!r}")

    def is_legal(self, move: Move) -> bool:
        """Whether the rules allow a move."""
        return bool(self._ask("is_legal", **self._move_to_c(move)))

    def moves(self) -> Iterator[Move]:
        """Every legal move, in order, without storing them."""
        for index in itertools.count():
            raw, found = self._ask("nth_move", index=index)
            if not found:
                return
            yield self._move_from_c(raw)

    def choose(self, opponent: Opponent) -> Move | None:
        """The opponent's move, or None if there is no legal one."""
        seed = ffi.new("uint64_t *", integer("seed", opponent.seed))
        raw, found = self._ask("choose", strength=opponent.strength, seed=seed)
        opponent.seed = seed[0]
        return self._move_from_c(raw) if found else None


class Winners(Sequence[Player]):
    """The answers of a batch, a byte each. It equals any sequence of the same players."""

    def __init__(self, codes: bytearray) -> None:
        self._codes = codes

    @property
    def codes(self) -> memoryview:
        """The players' values, 1 or 2. `numpy.asarray` takes it without a copy."""
        return memoryview(self._codes).toreadonly()

    def __len__(self) -> int:
        return len(self._codes)

    @overload
    def __getitem__(self, index: int) -> Player: ...
    @overload
    def __getitem__(self, index: slice) -> "Winners": ...
    def __getitem__(self, index: int | slice) -> "Player | Winners":
        picked = self._codes[index]
        return Player(picked) if isinstance(picked, int) else Winners(picked)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        more = f" and {len(self) - 8} more" if len(self) > 8 else ""
        return f"<Winners: {', '.join(player.name for player in self[:8])}{more}>"


def _borrow_u64s(values: Any) -> Any:
    """The memory of a flat, aligned buffer of native u64s, or None for anything else."""
    try:
        view = memoryview(values)
    except (TypeError, ValueError):
        return None
    is_u64 = view.itemsize == 8 and view.format.lstrip("@=") in ("Q", "L", "N")
    if not (is_u64 and view.ndim == 1 and view.c_contiguous):
        return None
    array = ffi.from_buffer("uint64_t[]", view)
    return array if int(ffi.cast("uintptr_t", array)) % ffi.alignof("uint64_t") == 0 else None


def batch(function: str, name: str, values: Iterable[SupportsIndex]) -> Winners:
    if (array := _borrow_u64s(values)) is None:
        numbers = [integer(f"{name}[{i}]", value) for i, value in enumerate(values)]
        array = ffi.new("uint64_t[]", numbers)
    codes = bytearray(len(array))
    try:
        call(function, values=array, winners=ffi.from_buffer("uint8_t[]", codes))
    except Error as error:
        index = codes.index(0)
        raise refusal(error.status, f"{name}[{index}]={array[index]}") from None
    return Winners(codes)
