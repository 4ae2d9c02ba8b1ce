"""Nim: a move takes any amount from one heap."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, SupportsIndex

from . import _heaps
from ._c import ffi
from ._heaps import Analysis, Move
from ._inputs import entries, instance, integer
from ._play import Convention, convention_to_c

__all__ = ["Position"]


@dataclass(frozen=True, init=False)
class Position(_heaps.HeapGame):
    """Any number of heaps, in either convention."""

    heaps: tuple[int, ...]
    convention: Convention

    _prefix = "nim"

    def __init__(
        self, heaps: Iterable[SupportsIndex], convention: Convention = Convention.NORMAL
    ) -> None:
        sizes = tuple(integer(*entry) for entry in entries("heaps", heaps))
        object.__setattr__(self, "heaps", sizes)
        object.__setattr__(self, "convention", instance("convention", convention, Convention))

    def _inputs(self) -> dict[str, Any]:
        heaps = ffi.new("uint64_t[]", self.heaps)
        return {"heaps": heaps, "convention": convention_to_c(self.convention)}

    def analyze(self) -> Analysis[Move]:
        """The winner, the first winning move and the Grundy value."""
        return _heaps.analysis(self._ask("analyze"), self.convention, _heaps.move)

    def winning_moves(self) -> list[Move]:
        """Every winning move, in order. A heap has at most one."""
        room = ffi.new("lastmove_heap_move[]", len(self.heaps))
        return [_heaps.move(raw) for raw in room[0 : self._ask("winning_moves", moves=room)]]

    def play(self, move: Move) -> "Position":
        """The position after a legal move. An emptied heap keeps its place."""
        self._require_legal(move)
        heaps = list(self.heaps)
        heaps[move.heap] -= move.take
        return Position(heaps, self.convention)
