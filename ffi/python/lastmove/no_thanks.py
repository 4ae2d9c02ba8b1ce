"""No Thanks!: a hand scores the lowest card of each run of consecutive values."""

from collections.abc import Iterable
from typing import Final, SupportsIndex

from ._c import call, lib
from ._inputs import entries
from ._lists import distinct

__all__ = ["MAX_CARD", "MAX_CARDS", "MIN_CARD", "score"]

MIN_CARD: Final[int] = lib.LASTMOVE_NO_THANKS_MIN_CARD
MAX_CARD: Final[int] = lib.LASTMOVE_NO_THANKS_MAX_CARD
MAX_CARDS: Final[int] = lib.LASTMOVE_NO_THANKS_MAX_CARDS
"""The size of the whole deck, which has one card of each value."""


def score(cards: Iterable[SupportsIndex]) -> int:
    """The points of a hand, without chips. It may be empty and in any order, with no repeats."""
    # A card too many is a repeat, which ends the reading.
    hand = distinct(entries("cards", cards), MIN_CARD, MAX_CARD)
    return int(call("no_thanks_score", cards=hand))
