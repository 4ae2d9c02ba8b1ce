"""The divisor duel: a player takes a point from each holder of a multiple of their number."""

from collections.abc import Iterable
from typing import Final, SupportsIndex

from ._c import call, ffi, lib, workspace
from ._inputs import entries
from ._lists import distinct

__all__ = ["MAX_NUMBER", "MAX_PLAYERS", "scores"]

MAX_PLAYERS: Final[int] = lib.LASTMOVE_DIVISOR_DUEL_MAX_PLAYERS
MAX_NUMBER: Final[int] = lib.LASTMOVE_DIVISOR_DUEL_MAX_NUMBER
_MIN_PLAYERS: int = lib.LASTMOVE_DIVISOR_DUEL_MIN_PLAYERS


def scores(numbers: Iterable[SupportsIndex]) -> list[int]:
    """The score of each number's holder. There must be two or more, positive and all different."""
    held = distinct(entries("numbers", numbers, _MIN_PLAYERS, MAX_PLAYERS), 1, MAX_NUMBER)
    room = workspace("divisor_duel_workspace_len", "uint8_t", largest=max(held))
    totals = ffi.new("int32_t[]", len(held))
    call("divisor_duel_scores", numbers=ffi.new("uint32_t[]", held), workspace=room, scores=totals)
    return list(totals)
