"""Crazy Time: the hour to call for each card, and whether to slap the table."""

from dataclasses import dataclass
from enum import Enum

from ._c import call, ffi, lib
from ._inputs import Input, instance, integer
from ._state import Stateful

__all__ = ["Call", "Card", "Game", "Kind"]

_MAX_HOUR: int = lib.LASTMOVE_CRAZY_TIME_MAX_HOUR


class Kind(Enum):
    """The timepiece on a card."""

    CLOCK = lib.LASTMOVE_CRAZY_TIME_CLOCK
    WATCH = lib.LASTMOVE_CRAZY_TIME_WATCH
    HOURGLASS = lib.LASTMOVE_CRAZY_TIME_HOURGLASS


@dataclass(frozen=True)
class Card(Input):
    """A timepiece that shows an hour from 1 to 12."""

    kind: Kind
    hour: int


@dataclass(frozen=True)
class Call:
    """The hour called for a card, and whether to slap the table."""

    hour: int
    slap: bool


class Game(Stateful):
    """The hours are called round a clock face, from 1 forward.

    A card that shows the hour called is slapped, and an hourglass reverses the count. A card that
    would do both does neither.
    """

    def __init__(self) -> None:
        self._state = ffi.new("lastmove_crazy_time_game *")
        call("crazy_time_init", state=self._state)

    def play(self, card: Card) -> Call:
        """Turns over a card. A refused one leaves the game as it was."""
        instance("card", card, Card)
        hour = integer("card.hour", card.hour, 1, _MAX_HOUR)
        raw = call("crazy_time_play", state=self._state, kind=card.kind.value, hour=hour)
        return Call(raw.hour, bool(raw.slap))
