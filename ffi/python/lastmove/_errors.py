"""Refusals, and the check that every integer passes on its way to C."""

import operator
from typing import SupportsIndex

from ._status import Status

U64_MAX = 2**64 - 1


class Error(ValueError):
    """A question was refused. The message names the value at fault."""

    status: Status
    """The kind of cause."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(status, message)
        self.status = status

    def __str__(self) -> str:
        return str(self.args[1])


class Unfinished(Error):
    """A search spent its budget, or a table does not reach a heap."""


def integer(name: str, value: SupportsIndex, low: int = 0, high: int = U64_MAX) -> int:
    """The value as an int from low to high. Nothing is ever wrapped or truncated."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {value!r}") from None
    if not low <= number <= high:
        # Python refuses to print an integer of thousands of digits.
        shown = number if number.bit_length() < 256 else f"one of {number.bit_length()} bits"
        raise Error(Status.OUT_OF_RANGE, f"{name} must be from {low} to {high}, not {shown}")
    return number
