"""Brue Marble: what a token collects as it follows one arrow a turn, while events are added."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from typing import Any, Final

from ._c import call, ffi, lib, refusal, workspace
from ._errors import Error
from ._inputs import Input, entries, instance, integer
from ._state import Stateful
from ._status import Status

__all__ = ["MAX_CELLS", "MAX_PAYOUT", "MAX_TURNS", "Arrow", "Cell", "Game"]

MAX_CELLS: Final[int] = lib.LASTMOVE_BRUE_MARBLE_MAX_CELLS
MAX_TURNS: Final[int] = lib.LASTMOVE_BRUE_MARBLE_MAX_TURNS
MAX_PAYOUT: Final[int] = lib.LASTMOVE_BRUE_MARBLE_MAX_PAYOUT


class Arrow(Enum):
    """The neighbour that a cell points to."""

    UP = lib.LASTMOVE_BRUE_MARBLE_UP
    UP_RIGHT = lib.LASTMOVE_BRUE_MARBLE_UP_RIGHT
    RIGHT = lib.LASTMOVE_BRUE_MARBLE_RIGHT
    DOWN_RIGHT = lib.LASTMOVE_BRUE_MARBLE_DOWN_RIGHT
    DOWN = lib.LASTMOVE_BRUE_MARBLE_DOWN
    DOWN_LEFT = lib.LASTMOVE_BRUE_MARBLE_DOWN_LEFT
    LEFT = lib.LASTMOVE_BRUE_MARBLE_LEFT
    UP_LEFT = lib.LASTMOVE_BRUE_MARBLE_UP_LEFT


@dataclass(frozen=True)
class Cell(Input):
    """Rows and columns count from 0 at the top left."""

    row: int
    column: int


def _codes(board: Iterable[Iterable[Arrow]]) -> list[bytes]:
    rows: list[bytes] = []
    cells = 0
    for place, row in entries("board", board, 0, MAX_CELLS):
        arrows = islice(entries(place, row), MAX_CELLS + 1 - cells)
        rows.append(bytes(instance(*entry, Arrow)._value_ for entry in arrows))
        if (cells := cells + len(rows[-1])) > MAX_CELLS:
            message = f"the number of cells must be from 2 to {MAX_CELLS}, not {cells} or more"
            raise Error(Status.OUT_OF_RANGE, message)
        if len(rows[-1]) != len(rows[0]):
            lengths = f"{place} has {len(rows[-1])} arrows, and board[0] has {len(rows[0])}"
            raise refusal(Status.LENGTH_MISMATCH, lengths)
    integer("the number of cells", cells, 2, MAX_CELLS)
    return rows


def _strays(rows: list[bytes]) -> Iterator[str]:
    """Names the arrows that leave the board, since C does not say which it refused."""
    for r, row in enumerate(rows):
        for c, code in enumerate(row):
            edges = {
                "UP": r == 0,
                "DOWN": r == len(rows) - 1,
                "LEFT": c == 0,
                "RIGHT": c == len(row) - 1,
            }
            if any(edges[way] for way in Arrow(code).name.split("_")):
                yield f"board[{r}][{c}]={Arrow(code).name}"


class Game(Stateful):
    """A board and its events so far. A refusal changes nothing, and threads may share a game."""

    def __init__(self, board: Iterable[Iterable[Arrow]], turns: int) -> None:
        """Starts a game of `turns` turns on these rows of arrows. None may point off the board."""
        self._turns = integer("turns", turns, 1, MAX_TURNS)
        rows = _codes(board)
        size = self._size = {"rows": len(rows), "columns": len(rows[0])}
        self._lock = threading.Lock()
        self._state = ffi.new("lastmove_brue_marble_game *")
        self._workspace = workspace("brue_marble_workspace_len", "uint32_t", **size)
        try:
            call(
                "brue_marble_init",
                **size,
                arrows=b"".join(rows),
                turns=self._turns,
                workspace=self._workspace,
                state=self._state,
            )
        except Error as error:
            if error.status != Status.OFF_GRID:
                raise
            raise refusal(error.status, next(_strays(rows))) from None

    def _ask(self, verb: str, /, **inputs: int) -> Any:
        try:
            with self._lock:
                return call(
                    f"brue_marble_{verb}", state=self._state, workspace=self._workspace, **inputs
                )
        except Error as error:
            if error.status != Status.OFF_GRID:
                raise
            place = "row={row}, column={column}, on a board of {rows} by {columns}"
            raise refusal(error.status, place.format(**inputs, **self._size)) from None

    def add(self, turn: int, cell: Cell, payout: int) -> None:
        """Adds an event: a token on `cell` right after the move of `turn`, from 1, is paid."""
        turn = integer("turn", turn, 1, self._turns)
        instance("cell", cell, Cell)
        payout = integer("payout", payout, 0, MAX_PAYOUT)
        self._ask("add", turn=turn, row=cell.row, column=cell.column, payout=payout)

    def score(self, start: Cell) -> int:
        """What a token that begins on `start` collects from the events so far."""
        instance("start", start, Cell)
        return int(self._ask("score", row=start.row, column=start.column))
