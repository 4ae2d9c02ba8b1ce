"""Sakura duel: how to survive known attacks, each taken wholly on aura or wholly on life."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Final

from ._c import call, ffi, lib, workspace
from ._errors import Error
from ._inputs import Input, instance, integer
from ._lists import some_entries
from ._status import Status

__all__ = ["MAX_ATTACKS", "MAX_AURA", "MAX_LIFE", "Attack", "Defense", "Side", "survive"]

MAX_ATTACKS: Final[int] = lib.LASTMOVE_SAKURA_DUEL_MAX_ATTACKS
MAX_AURA: Final[int] = lib.LASTMOVE_SAKURA_DUEL_MAX_AURA
"""The most aura, and the most damage to it."""
MAX_LIFE: Final[int] = lib.LASTMOVE_SAKURA_DUEL_MAX_LIFE
"""The most life, and the most damage to it."""


class Side(Enum):
    """Where an attack is taken."""

    AURA = lib.LASTMOVE_SAKURA_DUEL_AURA
    LIFE = lib.LASTMOVE_SAKURA_DUEL_LIFE


@dataclass(frozen=True)
class Attack(Input):
    """The damage on each side that an attack has; it needs at least one, and 0 counts.

    With both, it may be taken on aura only if the aura covers it. With only an aura side, it takes
    what aura there is.
    """

    aura: int | None = None
    life: int | None = None


@dataclass(frozen=True)
class Defense:
    """What is left after the last attack, and where to take each one."""

    aura: int
    life: int
    sides: tuple[Side, ...]


def _damage(name: str, damage: int | None, most: int) -> int:
    return (
        int(lib.LASTMOVE_SAKURA_DUEL_NO_SIDE) if damage is None else integer(name, damage, 0, most)
    )


def _attack(name: str, attack: Attack) -> dict[str, int]:
    instance(name, attack, Attack)
    if attack.aura is None and attack.life is None:
        raise Error(Status.OUT_OF_RANGE, f"{name} must have an aura or a life side")
    return {
        "aura": _damage(f"{name}.aura", attack.aura, MAX_AURA),
        "life": _damage(f"{name}.life", attack.life, MAX_LIFE),
    }


def survive(aura: int, life: int, attacks: Iterable[Attack]) -> Defense | None:
    """The defense that keeps the most life and then the most aura, or None if life must fall to 0.

    There must be at least one attack.
    """
    aura, life = integer("aura", aura, 0, MAX_AURA), integer("life", life, 1, MAX_LIFE)
    given = [_attack(*entry) for entry in some_entries("attacks", attacks, MAX_ATTACKS)]
    room = workspace("sakura_duel_workspace_len", "uint32_t", attacks=len(given), life=life)
    sides = ffi.new("uint8_t[]", len(given))
    raw = call(
        "sakura_duel_survive", aura=aura, life=life, attacks=given, workspace=room, sides=sides
    )
    return Defense(raw.aura, raw.life, tuple(map(Side, sides))) if raw.survives else None
