"""The check on a list of numbers that must all differ."""

from collections.abc import Iterable
from typing import SupportsIndex

from ._c import refusal
from ._errors import integer
from ._status import Status


def distinct(name: str, values: Iterable[SupportsIndex], low: int, high: int) -> list[int]:
    """The values as ints from low to high. A repeat is refused with both of its places."""
    places: dict[int, int] = {}
    for i, value in enumerate(values):
        number = integer(f"{name}[{i}]", value, low, high)
        if (first := places.setdefault(number, i)) != i:
            raise refusal(Status.DUPLICATE, f"{name}[{first}] and {name}[{i}] are both {number}")
    return list(places)
