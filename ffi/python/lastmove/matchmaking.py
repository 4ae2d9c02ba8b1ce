"""Matchmaking: after each arrival, the largest group whose players all accept its size leaves."""

import threading
from dataclasses import dataclass
from typing import Any, Final

from ._c import call, ffi, lib, refusal, workspace
from ._inputs import integer
from ._state import Stateful
from ._status import Status

__all__ = ["MAX_PLAYERS", "Arrival", "Lobby"]

MAX_PLAYERS: Final[int] = lib.LASTMOVE_MATCHMAKING_MAX_PLAYERS
"""The largest capacity of a lobby."""


@dataclass(frozen=True)
class Arrival:
    """What came of an arrival."""

    number: int
    """The newcomer's number, from 1."""
    group: tuple[int, ...]
    """The rising numbers of the players who leave together. It is empty if the newcomer waits."""


class Lobby(Stateful):
    """A pool of waiting players. A refusal changes nothing, and threads may share a lobby."""

    def __init__(self, capacity: int) -> None:
        """An empty lobby that takes `capacity` arrivals in all, seated or not."""
        capacity = self._capacity = integer("capacity", capacity, 1, MAX_PLAYERS)
        self._arrivals = 0
        self._lock = threading.Lock()
        self._group = ffi.new("uint32_t[]", self._capacity)
        self._state = ffi.new("lastmove_matchmaking_lobby *")
        self._workspace = workspace("matchmaking_workspace_len", "uint32_t", players=capacity)
        call("matchmaking_init", players=capacity, workspace=self._workspace, state=self._state)

    def _inputs(self, fewest: int, most: int) -> dict[str, Any]:
        if self._arrivals == self._capacity:
            raise refusal(Status.CAPACITY_REACHED, f"capacity={self._capacity}")
        fewest = integer("fewest", fewest, 1, self._capacity)
        most = integer("most", most, fewest, self._capacity)
        return {"state": self._state, "workspace": self._workspace, "fewest": fewest, "most": most}

    def group_size(self, fewest: int, most: int) -> int:
        """The size of the group that this player would complete by arriving now, or 0."""
        with self._lock:
            return int(call("matchmaking_group_size", **self._inputs(fewest, most)))

    def arrive(self, fewest: int, most: int) -> Arrival:
        """Lets in a player who accepts groups of `fewest` to `most`, both from 1 to the capacity."""
        with self._lock:
            count = call("matchmaking_arrive", **self._inputs(fewest, most), group=self._group)
            self._arrivals += 1
            return Arrival(self._arrivals, tuple(self._group[0:count]))
