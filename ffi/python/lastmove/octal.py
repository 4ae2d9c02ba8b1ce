"""Octal games: a move takes tokens from a heap, and may split the rest in two.

A code is "0.", "4." or ".", then up to 32 digits. Digit k is the sum of 1, 2 and 4 if taking k
tokens may leave no heap, one heap and two. A leading 4 allows a split that takes nothing.
"""

import re

from . import _heaps
from ._c import call, ffi, refusal, resume, room_for, workspace
from ._errors import Error, Unfinished
from ._inputs import brief, integer, wrong_type
from ._state import Stateful
from ._status import Status
from .heaps import Period, Table

__all__ = ["Search", "solve", "tabulate"]

_BUDGET = 1_000_000


class Search(Stateful):
    """A search through a game's Grundy values, whose memory grows by 4 bytes a value or more.

    It keeps its progress after Unfinished and Ctrl-C. Use it from one thread at a time.
    """

    def __init__(self, code: str) -> None:
        if not isinstance(code, str):
            raise wrong_type("code", 'a string such as "0.77"', code)
        shown = f"code={brief(code)}"
        if not (parts := re.fullmatch(r"([0-9]?)\.([0-9]*)", code)) or code == ".":
            raise Error(Status.BAD_DIGIT, f'a code is "0.", "4." or ".", then digits: {shown}')
        self._what = f"the period of {code}"
        self._state = ffi.new("lastmove_octal_search *")
        self._workspace = workspace("octal_workspace_len", "uint8_t", values=1024)
        leading, digits = int(parts[1] or 0), bytes(map(int, parts[2]))
        try:
            call("octal_init", leading=leading, digits=digits, state=self._state)
        except Error as error:
            raise refusal(error.status, shown) from None

    @property
    def computed(self) -> int:
        """How many values are known: those of the heaps below this."""
        return int(call("octal_computed", state=self._state))

    def _reserve(self, values: int) -> None:
        self._workspace = _heaps.grown(self._workspace, call("octal_workspace_len", values=values))

    def prove(self, *, budget: int | None = _BUDGET) -> Period:
        """The period, or Unfinished after `budget` more values. None is no limit."""

        def step(size: int) -> Period:
            goal = self.computed + size
            while True:
                self._reserve(self.computed + 1)
                state, left = self._state, goal - self.computed
                try:
                    raw = call("octal_prove", state=state, workspace=self._workspace, budget=left)
                    return _heaps.period(raw)
                except Unfinished:
                    # A call also stops early when the workspace fills.
                    if self.computed == goal:
                        raise

        return resume(step, budget, self._what)

    def compute(self, count: int) -> None:
        """Goes on until the first `count` values are known. It seeks no period."""
        count = integer("count", count)
        with room_for(f"count={count}"):
            self._reserve(count)
        inputs = {"state": self._state, "workspace": self._workspace, "values": count}
        resume(lambda size: call("octal_compute", **inputs, budget=size), None, "the values")

    def table(self) -> Table:
        """Every heap once the period is proved, and until then the heaps computed."""
        return Table(_heaps.table_bytes("octal", self._state, self._workspace))


def solve(code: str, *, budget: int | None = _BUDGET) -> Table:
    """The table of every heap, or Unfinished if `budget` values prove no period."""
    search = Search(code)
    search.prove(budget=budget)
    return search.table()


def tabulate(code: str, count: int) -> Table:
    """The table of the first `count` heaps, with no period."""
    search = Search(code)
    search.compute(count)
    return search.table()
