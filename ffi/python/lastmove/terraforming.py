"""Terraforming: the fewest turns in which a solo player reaches a rating."""

from dataclasses import dataclass
from typing import Final

from ._c import call, lib
from ._inputs import Input, integer

__all__ = ["MAX_VALUE", "Corporation", "Plan", "Prices"]

MAX_VALUE: Final[int] = lib.LASTMOVE_TERRAFORMING_MAX_VALUE
"""The most that the money, the income, a price or the rating may be. The least is 1."""


@dataclass(frozen=True)
class Prices(Input):
    """What 1 more income costs, and 1 more rating."""

    upgrade: int
    point: int


@dataclass(frozen=True)
class Plan:
    """Upgrade whenever there is the money until `upgrades` are bought, and buy the points last."""

    turns: int
    """The fewest turns."""
    upgrades: int
    """The fewest upgrades with which that many turns are enough."""


@dataclass(frozen=True)
class Corporation(Input):
    """A player before the first turn.

    A turn pays the income, and then allows one upgrade and one point of rating to be bought.
    """

    money: int
    income: int
    prices: Prices

    def __post_init__(self) -> None:
        super().__post_init__()
        integer("money", self.money, 1, MAX_VALUE)
        integer("income", self.income, 1, MAX_VALUE)
        integer("prices.upgrade", self.prices.upgrade, 1, MAX_VALUE)
        integer("prices.point", self.prices.point, 1, MAX_VALUE)

    def reach(self, rating: int) -> Plan:
        """The fastest plan for a rating, from 0."""
        raw = call(
            "terraforming_reach",
            money=self.money,
            income=self.income,
            upgrade_price=self.prices.upgrade,
            point_price=self.prices.point,
            rating=integer("rating", rating, 1, MAX_VALUE),
        )
        return Plan(raw.turns, raw.upgrades)
