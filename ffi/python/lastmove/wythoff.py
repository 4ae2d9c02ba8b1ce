"""Wythoff's game: take any amount from one heap, or the same from both. The last token wins."""

from dataclasses import dataclass

from ._pair import PairGame

__all__ = ["Position"]


@dataclass(frozen=True)
class Position(PairGame):
    """The heaps a and b. A move is the pair that it leaves.

    The winning move takes from a if that wins, else from b, else from both.
    """

    _prefix = "wythoff"
