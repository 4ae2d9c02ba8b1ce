"""The checks on lists whose refusals have a status of their own."""

from collections.abc import Iterable, Iterator
from typing import SupportsIndex, TypeVar

from ._c import refusal
from ._inputs import U64_MAX, entries, integer
from ._status import Status

T = TypeVar("T")


def some_entries(name: str, values: Iterable[T], most: int = U64_MAX) -> Iterator[tuple[str, T]]:
    """As `entries`, of a set that must not be empty."""
    entry = None
    for entry in entries(name, values, 0, most):
        yield entry
    if entry is None:
        raise refusal(Status.EMPTY_SET, f"{name}=[]")


def distinct(named: Iterable[tuple[str, SupportsIndex]], low: int, high: int) -> list[int]:
    """The named values as ints from low to high. A repeat is refused with both of its places."""
    places: dict[int, str] = {}
    for place, value in named:
        number = integer(place, value, low, high)
        if (first := places.setdefault(number, place)) != place:
            raise refusal(Status.DUPLICATE, f"{first} and {place} are both {number}")
    return list(places)
