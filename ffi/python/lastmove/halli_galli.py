"""Halli Galli: the bell is rung if the pieces of some fruit add up to exactly five."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Final

from ._c import call, ffi, lib
from ._errors import integer

__all__ = ["MAX_CARDS", "Card", "Fruit", "bell"]

MAX_CARDS: Final[int] = lib.LASTMOVE_HALLI_GALLI_MAX_CARDS
_MAX_PIECES: int = lib.LASTMOVE_HALLI_GALLI_MAX_PIECES


class Fruit(IntEnum):
    """What a card shows."""

    STRAWBERRY = lib.LASTMOVE_HALLI_GALLI_STRAWBERRY
    BANANA = lib.LASTMOVE_HALLI_GALLI_BANANA
    LIME = lib.LASTMOVE_HALLI_GALLI_LIME
    PLUM = lib.LASTMOVE_HALLI_GALLI_PLUM


@dataclass(frozen=True)
class Card:
    """From 1 to 5 pieces of one fruit."""

    fruit: Fruit
    pieces: int


def _card(name: str, card: Card) -> tuple[int, int]:
    if not isinstance(card, Card):
        raise TypeError(f"{name} must be a Card, not {card!r}")
    if not isinstance(card.fruit, Fruit):
        raise TypeError(f"{name}.fruit must be a Fruit, not {card.fruit!r}")
    return card.fruit, integer(f"{name}.pieces", card.pieces, 1, _MAX_PIECES)


def bell(cards: Iterable[Card]) -> bool:
    """Whether to ring for these face-up cards, which may be none."""
    table = [_card(f"cards[{i}]", card) for i, card in enumerate(cards)]
    integer("len(cards)", len(table), 0, MAX_CARDS)
    return bool(call("halli_galli_bell", cards=ffi.new("lastmove_halli_galli_card[]", table)))
