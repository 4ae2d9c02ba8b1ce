"""Dominion: the last card to buy, for the best score in one turn with a stacked deck."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Final, TypeAlias

from ._c import call, ffi, lib, workspace
from ._inputs import Input, integer, wrong_type
from ._lists import some_entries

__all__ = [
    "MAX_ACTIONS",
    "MAX_CARDS",
    "MAX_DRAWS",
    "MAX_POINTS",
    "Act",
    "Card",
    "Point",
    "Purchase",
    "buy",
]

MAX_CARDS: Final[int] = lib.LASTMOVE_DOMINION_MAX_CARDS
"""The most cards in a deck, and in a shop."""
MAX_ACTIONS: Final[int] = lib.LASTMOVE_DOMINION_MAX_ACTIONS
MAX_DRAWS: Final[int] = lib.LASTMOVE_DOMINION_MAX_DRAWS
MAX_POINTS: Final[int] = lib.LASTMOVE_DOMINION_MAX_POINTS


@dataclass(frozen=True)
class Point(Input):
    """A card that scores while it is in hand."""

    points: int


@dataclass(frozen=True)
class Act(Input):
    """A card that is played for one action, and then grants actions and draws cards."""

    actions: int
    draws: int


Card: TypeAlias = Point | Act


@dataclass(frozen=True)
class Purchase:
    """The best card of a shop."""

    card: int
    """Its index in the shop; the first, if several are as good."""
    score: int
    """The highest score of the deck with it."""


def _card(name: str, card: Card) -> dict[str, int]:
    if isinstance(card, Point):
        points = integer(f"{name}.points", card.points, 0, MAX_POINTS)
        return {"kind": lib.LASTMOVE_DOMINION_POINT, "points": points}
    if isinstance(card, Act):
        actions = integer(f"{name}.actions", card.actions, 0, MAX_ACTIONS)
        draws = integer(f"{name}.draws", card.draws, 0, MAX_DRAWS)
        return {"kind": lib.LASTMOVE_DOMINION_ACT, "actions": actions, "draws": draws}
    raise wrong_type(name, "a Point or an Act", card)


def _cards(name: str, cards: Iterable[Card]) -> Any:
    raw = [_card(*entry) for entry in some_entries(name, cards, MAX_CARDS)]
    return ffi.new("lastmove_dominion_card[]", raw)


def buy(deck: Iterable[Card], shop: Iterable[Card]) -> Purchase:
    """The card of the shop to add to the deck. Neither may be empty.

    The turn starts with the top card and one action, and scores the point cards in hand at its end.
    """
    owned, offered = _cards("deck", deck), _cards("shop", shop)
    room = workspace("dominion_workspace_len", "uint32_t", cards=len(owned))
    raw = call("dominion_buy", deck=owned, shop=offered, workspace=room)
    return Purchase(raw.card, raw.score)
