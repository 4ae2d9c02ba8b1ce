"""Halli Galli: the bell is rung if the pieces of some fruit add up to exactly five."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Final

from ._c import call, ffi, lib
from ._inputs import Input, entries, instance, integer

__all__ = ["MAX_CARDS", "Card", "Fruit", "bell"]

MAX_CARDS: Final[int] = lib.LASTMOVE_HALLI_GALLI_MAX_CARDS
_MAX_PIECES: int = lib.LASTMOVE_HALLI_GALLI_MAX_PIECES


class Fruit(Enum):
    """What a card shows."""

    STRAWBERRY = lib.LASTMOVE_HALLI_GALLI_STRAWBERRY
    BANANA = lib.LASTMOVE_HALLI_GALLI_BANANA
    LIME = lib.LASTMOVE_HALLI_GALLI_LIME
    PLUM = lib.LASTMOVE_HALLI_GALLI_PLUM


@dataclass(frozen=True)
class Card(Input):
    """From 1 to 5 pieces of one fruit."""

    fruit: Fruit
    pieces: int


def _card(name: str, card: Card) -> tuple[int, int]:
    instance(name, card, Card)
    return card.fruit.value, integer(f"{name}.pieces", card.pieces, 1, _MAX_PIECES)


def bell(cards: Iterable[Card]) -> bool:
    """Whether to ring for these face-up cards, which may be none."""
    table = [_card(*entry) for entry in entries("cards", cards, 0, MAX_CARDS)]
    return bool(call("halli_galli_bell", cards=ffi.new("lastmove_halli_galli_card[]", table)))
