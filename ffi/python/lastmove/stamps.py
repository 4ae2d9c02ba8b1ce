"""The number game, or postage-stamp problem.

Two players take turns writing 1, 2, 3, ... as a sum of at most `most` stamps, repeats allowed. The
first total that cannot be made, the gap, loses for its owner. A set has up to 10,000 stamps in any
order, each from 1 to 1,000,000. A search is for one thread at a time.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, SupportsIndex

from ._c import call, ffi, lib, resume, workspace
from ._inputs import entries, integer
from ._play import Player
from ._state import Stateful

__all__ = ["Gap", "GapSearch", "Terms", "TermsSearch"]

_MAX_STAMP: int = lib.LASTMOVE_STAMPS_MAX_STAMP
_MAX_STAMPS: int = lib.LASTMOVE_STAMPS_MAX_STAMPS

_BUDGET = 100_000_000


@dataclass(frozen=True)
class Gap:
    """How the game ends."""

    total: int
    """The first total that cannot be made."""
    winner: Player
    """The first player has the odd totals, and so wins if the gap is even."""


@dataclass(frozen=True)
class Terms:
    """A sum with the fewest terms."""

    counts: tuple[int, ...]
    """How many of each stamp, in the order given."""
    count: int
    """How many terms in all."""


def _checked(stamps: Iterable[SupportsIndex]) -> list[int]:
    return [integer(*entry, 1, _MAX_STAMP) for entry in entries("stamps", stamps, 0, _MAX_STAMPS)]


class _Search(Stateful):
    def __init__(self, kind: str, stamps: list[int], **goal: int) -> None:
        self._name = f"stamps_{kind}"
        self._state = ffi.new(f"lastmove_{self._name}_search *")
        call(f"{self._name}_init", stamps=stamps, **goal, state=self._state)
        self._stamps = ffi.new("uint32_t[]", stamps)

    def _run(self, room: Any, budget: int | None, what: str, **outputs: Any) -> Any:
        given = {"state": self._state, "stamps": self._stamps, "workspace": room}
        return resume(lambda size: call(self._name, **given, budget=size, **outputs), budget, what)

    @property
    def computed(self) -> int:
        """How much budget has been spent, over all runs."""
        return int(call(f"{self._name}_computed", state=self._state))


class GapSearch(_Search):
    """A search for the gap. While it is unfinished, the gap is above `computed`."""

    def __init__(self, stamps: Iterable[SupportsIndex], most: int) -> None:
        values = _checked(stamps)
        super().__init__("gap", values, most=most)
        self._room = workspace("stamps_gap_workspace_len", "uint32_t", largest=max(values))

    def run(self, *, budget: int | None = _BUDGET) -> Gap:
        """Tries at most `budget` more totals, each in time linear in the number of stamps.

        None is no limit. After Unfinished or Ctrl-C, call it again to go on.
        """
        total, winner = self._run(self._room, budget, "the search for the gap")
        return Gap(total, Player(winner))


class TermsSearch(_Search):
    """A search for the fewest stamps that add up to a total, however many it takes."""

    def __init__(self, stamps: Iterable[SupportsIndex], total: int) -> None:
        values = _checked(stamps)
        super().__init__("terms", values, total=total)
        sizes = {"count": len(values), "largest": max(values)}
        self._room = workspace("stamps_terms_workspace_len", "uint32_t", **sizes)

    def run(self, *, budget: int | None = _BUDGET) -> Terms | None:
        """The sum, or None if it is proved that none exists. The budget is as in GapSearch.run."""
        counts = ffi.new("uint64_t[]", len(self._stamps))
        made = self._run(self._room, budget, "the search for the terms", counts=counts)
        return Terms(tuple(counts), sum(counts)) if made else None
