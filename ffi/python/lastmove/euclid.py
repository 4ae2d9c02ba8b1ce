"""Euclid: subtract a multiple of the smaller number from the larger. Making a zero wins."""

from dataclasses import dataclass

from ._pair import PairGame

__all__ = ["Position"]


@dataclass(frozen=True)
class Position(PairGame):
    """The numbers a and b. A move is the pair that it leaves. With a zero, the mover has lost."""

    _prefix = "euclid"
