"""Yacht Dice: the best score within reach when three dice are held and two are still to roll."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Final, SupportsIndex

from ._c import call, lib
from ._inputs import entries, instance, integer
from ._lists import some_entries

__all__ = ["CATEGORIES", "Best", "Category", "best"]


class Category(Enum):
    """A line of the score card. One whose need is not met scores 0."""

    ONES = lib.LASTMOVE_YACHT_ONES
    TWOS = lib.LASTMOVE_YACHT_TWOS
    THREES = lib.LASTMOVE_YACHT_THREES
    FOURS = lib.LASTMOVE_YACHT_FOURS
    FIVES = lib.LASTMOVE_YACHT_FIVES
    SIXES = lib.LASTMOVE_YACHT_SIXES
    FOUR_OF_A_KIND = lib.LASTMOVE_YACHT_FOUR_OF_A_KIND
    FULL_HOUSE = lib.LASTMOVE_YACHT_FULL_HOUSE
    LITTLE_STRAIGHT = lib.LASTMOVE_YACHT_LITTLE_STRAIGHT
    BIG_STRAIGHT = lib.LASTMOVE_YACHT_BIG_STRAIGHT
    YACHT = lib.LASTMOVE_YACHT_YACHT
    CHOICE = lib.LASTMOVE_YACHT_CHOICE


CATEGORIES: Final[tuple[Category, ...]] = tuple(Category)
"""The score card from top to bottom."""


@dataclass(frozen=True)
class Best:
    """The highest score of a turn, and a way to reach it."""

    score: int
    category: Category
    dice: tuple[int, ...]
    """The held dice as they were given, then the two to roll, the lower first."""


def best(held: Iterable[SupportsIndex], open: Iterable[Category]) -> Best:
    """The highest score over every roll and every open category, of which there must be one.

    Ties go to the category nearest the top of the card, then to the lowest roll.
    """
    dice = [integer(*entry, 1, 6) for entry in entries("held", held, 3, 3)]
    bits = sum({instance(*entry, Category).value for entry in some_entries("open", open)})
    raw = call("yacht_best", turn={"open": bits, "held": dice})
    return Best(raw.score, Category(raw.category), tuple(raw.dice))
